// The script for someone else's site, which has our widgets but not our pages.

import "./main.js";
import { engine } from "./engine.js";
import { rewriteLinks } from "./link-rewriter.js";
import { keepSiteOffline } from "./offline.js";
import { forgetOtherRuntimes } from "./runtime.js";
import { root } from "./site.js";

// If the site names no `rules_url`, a citation has nowhere to lead, and becomes plain text.
rewriteLinks((link) => {
  if (link.protocol === "nowhere:") link.removeAttribute("href");
});

if (document.querySelector("meta[name=mythcore-offline]")) {
  const top = new URL("../", root).href;
  keepSiteOffline(top);
  leaveIfWithdrawn(top).catch(() => {});
} else {
  engine.addEventListener("change", () => {
    if (engine.state === "ready") forgetOtherRuntimes();
  });
}

/**
 * If the site turns `offline` off again, a browser would go on showing its saved copy for ever.
 * @param {string} top
 */
async function leaveIfWithdrawn(top) {
  const registration = await navigator.serviceWorker.getRegistration(top);
  if (registration?.scope !== top) return;
  const { status } = await fetch(`${top}sw.js`, { method: "HEAD", cache: "no-store" });
  if (status === 404) await registration.unregister();
}
