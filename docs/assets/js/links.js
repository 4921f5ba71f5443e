// For a copy whose pages are not where the engine's links say they are.

/** @param {(link: HTMLAnchorElement) => void} mend Given each link as it appears or changes. */
export function mendLinks(mend) {
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      for (const node of type === "attributes" ? [target] : addedNodes) {
        if (node instanceof HTMLAnchorElement) mend(node);
        else if (node instanceof Element) node.querySelectorAll("a").forEach(mend);
      }
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["href"] });
}
