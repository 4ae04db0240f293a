// A page that a cache has held may name files that the host has dropped. A reload brings the new one.

addEventListener(
  "error",
  ({ target }) => {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const isOurs = target instanceof Element && target.matches('script[src^="assets/"]');
    if (isOurs && arrival?.type !== "reload") location.reload();
  },
  { capture: true },
);
