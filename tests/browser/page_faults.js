// Faults of a page's layout, on a screen and on paper. Each function gives a list of words.

const content = () => document.querySelector(".md-content__inner");
const shown = (selector) =>
  [...content().querySelectorAll(selector)].filter((each) => each.checkVisibility());
const named = (fault) => (element) => `${fault}: ${element.outerHTML.slice(0, 120)}`;
const PROSE = ":scope > :is(h1, h2, h3, p, ul, ol, dl, .admonition, details, .mc-data, .mc-case)";
const FOR_A_SCREEN = ".asked, :has(> .mc-jump, > .mc-go)";

function sideways() {
  // A hand of cards is meant to slide.
  const scrollers = shown(":not(.mc-fan)").filter(
    (each) =>
      each.scrollWidth > each.clientWidth + 1 &&
      ["auto", "scroll"].includes(getComputedStyle(each).overflowX),
  );
  const { scrollWidth, clientWidth } = document.documentElement;
  const widest = shown("*").findLast((each) => each.getBoundingClientRect().right > clientWidth);
  const fault = `is ${scrollWidth} px wide, and not ${clientWidth}`;
  const page = scrollWidth > clientWidth ? [named(fault)(widest ?? document.body)] : [];
  return [...page, ...scrollers.map(named("scrolls sideways"))];
}

/** The build guesses how wide a diagram's words are, so this measures them. */
function inDiagrams() {
  const boxOf = (each) => each.getBoundingClientRect();
  const spills = (text) => {
    if (!text.textContent.trim()) return false;
    const frame = text.parentElement.querySelector(":scope > rect");
    const holder = frame && text.parentElement.matches("g") ? frame : text.ownerSVGElement;
    // The space that ends each line is not drawn, but is measured.
    return boxOf(text).left < boxOf(holder).left - 3 || boxOf(text).right > boxOf(holder).right + 3;
  };
  return shown(".mc-diagram text").filter(spills).map(named("spills out of its box"));
}

/** Sheets, cards and quick references print alone, within margins of their own. */
function onPaper(pageHeight) {
  if (content().querySelector(".mc-paper, .mc-proofs, .mc-one-page")) return [];
  const prose = [...content().querySelectorAll(PROSE)].filter((p) => !p.matches(FOR_A_SCREEN));
  const isPale = (each) => getComputedStyle(each).color.match(/\d+/g)[1] > 128;
  const isTall = (each) => each.getBoundingClientRect().height > pageHeight;
  const strays = (each) => getComputedStyle(each).breakAfter !== "avoid";
  const chrome = [...document.querySelectorAll(".md-header, .md-tabs, .md-sidebar, .md-footer")];
  return [
    ...sideways(),
    ...prose.filter((each) => !each.checkVisibility()).map(named("is left out")),
    ...prose.filter(isPale).map(named("is too pale for white paper")),
    ...shown(":scope > :is(h2, h3)").filter(strays).map(named("may end a page")),
    ...shown("mythcore-widget").filter(isTall).map(named("is taller than a page")),
    ...shown(".mc-submit, [data-steps], [type=search]").map(named("is no use on paper")),
    ...chrome.filter((each) => each.checkVisibility()).map(named("is printed")),
  ];
}

window.faults = { sideways, inDiagrams, onPaper };
