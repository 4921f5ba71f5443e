// Rewrites links as they are drawn, for an embedded widget or a portable copy, where the rules'
// pages are not at the addresses that the engine writes.

/** @param {(link: HTMLAnchorElement) => void} rewrite Called when a link appears or changes. */
export function rewriteLinks(rewrite) {
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      for (const node of type === "attributes" ? [target] : addedNodes) {
        if (node instanceof HTMLAnchorElement) rewrite(node);
        else if (node instanceof Element) linksIn(node).forEach(rewrite);
      }
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["href"] });
}

/** @param {Element} part A diagram's links are left out: the build writes those. */
function linksIn(part) {
  return [...part.querySelectorAll("a")].filter((link) => link instanceof HTMLAnchorElement);
}
