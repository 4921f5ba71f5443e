// Follows an address as a tap on an ordinary link would. The theme's instant navigation, which keeps
// the engine running, sees neither a change of `location` nor a link inside an SVG.

import { element } from "./element.js";

/** @param {string} href */
export function followLink(href) {
  const link = element("a", { href });
  document.body.append(link);
  link.click();
  link.remove();
}

/** @param {MouseEvent} click */
export function opensElsewhere({ ctrlKey, metaKey, shiftKey, altKey }) {
  return ctrlKey || metaKey || shiftKey || altKey;
}

export function watchDiagramLinks() {
  document.addEventListener("click", (click) => {
    const link = click.target instanceof Element && click.target.closest("a");
    if (!(link instanceof SVGAElement) || opensElsewhere(click)) return;
    click.preventDefault();
    followLink(link.href.baseVal);
  });
}
