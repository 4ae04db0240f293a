// Puts the chosen table and deck on every page. It is a plain script that the page waits for,
// and not a module, so that no other table is ever painted first.

{
  /** @param {Partial<import("./js/model/record/settings.js").Choices>} look */
  const wear = ({ theme = "green", back = "demon", motion = "normal", ...deck }) => {
    const page = document.documentElement;
    Object.assign(page.dataset, { theme, back, motion });
    page.classList.toggle("large-print", deck.largePrint === true);
    page.classList.toggle("colour-blind", deck.colourBlind === true);
    const panel = getComputedStyle(page).getPropertyValue("--panel");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", panel);
  };

  const wearStored = () => {
    try {
      wear(JSON.parse(localStorage["canfield.settings"]));
    } catch {
      // Nothing is stored, or it cannot be read. The game says so; here the default will do.
    }
  };

  wearStored();
  addEventListener("storage", ({ key }) => key === "canfield.settings" && wearStored());
  addEventListener("pageshow", ({ persisted }) => persisted && wearStored());
  addEventListener("look", (event) => wear(/** @type {CustomEvent} */ (event).detail));
}
