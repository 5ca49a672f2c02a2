// The single keys that reach the bar, the map and the fight.

const press = (id) => byId(id)?.checkVisibility() && byId(id).click();

const SHORTCUTS = new Map([
  ["t", () => all(".bar > :is(a, button):not([hidden])")[0]?.focus()],
  ["c", () => press("bar-contents")],
  ["m", () => (isVisitingMap() ? goBack() : press("bar-map"))],
  ["b", goBack],
  ["f", () => press("bar-fight")],
  ["n", () => press("fight-next")],
]);

const isVisitingMap = () => trail.at(-1)?.isForMap && document.activeElement.closest(".map");

addEventListener("keydown", (event) => {
  const act = SHORTCUTS.get(event.key?.toLowerCase());
  // A field for a number has no use for letters, so N can follow straight on from a wound.
  const isTyping = event.target.matches?.("select, input:not([type=checkbox], [inputmode=numeric])");
  if (isTyping && event.key === "Escape") focusOn(event.target.parentElement);
  const isCovered = document.querySelector("dialog[open], .handout:target");
  if (!act || isTyping || isCovered || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
});
