// Sends the player to the page of their own language. It stands at the top of every page, so that
// no other language is painted first, and nothing is fetched for one.

{
  const FOR_THIS_TAB = "canfield.language";
  const page = document.documentElement;
  const editions = /** @type {HTMLLinkElement[]} */ ([
    ...document.querySelectorAll("link[hreflang]"),
  ]);
  const address = new URL(location.href);

  /** @param {unknown[]} tags in order of preference: `de-AT` finds `de` */
  const editionFor = (...tags) =>
    tags
      .flatMap((tag) => [String(tag).toLowerCase(), String(tag).toLowerCase().split("-")[0]])
      .map((tag) =>
        editions.find(({ hreflang }) => `${hreflang}-`.toLowerCase().startsWith(`${tag}-`)),
      )
      .find(Boolean);

  /** @param {() => unknown} use storage, which may be switched off or hold anything */
  const trying = (use) => {
    try {
      return use();
    } catch {}
  };

  if (address.searchParams.has("lang")) trying(() => sessionStorage.removeItem(FOR_THIS_TAB));
  const usual = editionFor(
    trying(() => sessionStorage[FOR_THIS_TAB]),
    trying(() => JSON.parse(localStorage["canfield.settings"]).language),
    ...navigator.languages,
    "en",
  );
  // All languages share the game's address, so that a link opens in its reader's own.
  const isGame = "table" in page.dataset;
  const isDoorway = isGame && editionFor(page.lang) === editionFor("en");
  const wanted = editionFor(
    address.searchParams.get("lang"),
    isDoorway ? usual?.hreflang : page.lang,
  );

  if (wanted && wanted.hreflang !== page.lang) {
    stop();
    location.replace(wanted.href + address.search + address.hash);
  } else if (isGame) {
    if (wanted !== usual) trying(() => sessionStorage.setItem(FOR_THIS_TAB, page.lang));
    if (!isDoorway)
      history.replaceState(history.state, "", editionFor("en")?.href + address.search);
  }
}
