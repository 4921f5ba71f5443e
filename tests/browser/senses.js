// What someone with a keyboard and a screen reader can tell of the table on a page.

const LIVE = '[role="status"], [aria-live]';
const KEYS = { radio: "ArrowDown", "select-one": "ArrowDown", checkbox: "Space" };
const table = document.querySelector("mythcore-game");
const heard = [];
let wanted;

// A screen reader tells of a change within a live region, but not of a region that has just come.
const present = () => [...table.querySelectorAll(LIVE)].filter((each) => each.checkVisibility());
let regions = present();
new MutationObserver((changes) => {
  const changed = regions.filter((each) => changes.some(({ target }) => each.contains(target)));
  heard.push(...changed.map((each) => each.textContent));
  regions = present();
}).observe(table, { subtree: true, childList: true, characterData: true });

function nextKey() {
  const now = document.activeElement;
  if (now === wanted) return KEYS[now.type] ?? "Enter";
  return now.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "Tab"
    : "Shift+Tab";
}

function faultOfTheFocus(tabbed) {
  const now = document.activeElement;
  if (!table.contains(now) || !now.checkVisibility() || now.disabled) return "lost";
  if (!tabbed) return "";
  const { left, top, width, height } = now.getClientRects()[0];
  const over = document.elementFromPoint(left + width / 2, top + height / 2);
  const covered = !over || (over.closest(".mc-commit, .md-header") && !now.contains(over));
  return covered ? `out of sight, on ${now.outerHTML}` : "";
}

window.senses = {
  table,
  heard,
  aimAt(control) {
    wanted = control;
    return nextKey();
  },
  async after(key) {
    while (table.hasAttribute("data-busy")) await table.answered;
    return [faultOfTheFocus(key.includes("Tab")), nextKey()];
  },
};
