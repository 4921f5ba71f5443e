// The site's one script. It outlives each page, because instant navigation swaps only the content.

import { watchBackButton } from "./back-button.js";
import { colourBrowserBar } from "./browser-bar.js";
import { watchCopying } from "./copy.js";
import { imitatePopovers } from "./definition-fallback.js";
import { Emblems } from "./emblems.js";
import { Filter } from "./filter.js";
import { watchDiagramLinks } from "./follow-link.js";
import { watchTerms } from "./glossary.js";
import { GoOn } from "./go-on.js";
import { Lab } from "./lab.js";
import { keepOffline, OfflineStatus } from "./offline.js";
import { watchPrinting } from "./print.js";
import { SavedPage } from "./saved-page.js";
import { watchSearch } from "./search.js";
import { Table } from "./table.js";
import { prepareWarmStart } from "./warm-start.js";
import { Widget } from "./widget.js";

customElements.define("mythcore-emblems", Emblems);
customElements.define("mythcore-widget", Widget);
customElements.define("mythcore-game", Table);
customElements.define("mythcore-lab", Lab);
customElements.define("mythcore-saved", SavedPage);
customElements.define("mythcore-offline", OfflineStatus);
customElements.define("mythcore-go-on", GoOn);
customElements.define("mythcore-filter", Filter);

// An inline script in the page's head holds any taps that came before this one had loaded.
dispatchEvent(new Event("mythcore-defined"));

if ("togglePopover" in HTMLElement.prototype) watchTerms();
else imitatePopovers();
watchBackButton();
watchDiagramLinks();
if (document.querySelector(".md-header [data-opens-search]"))
  if (document.querySelector(".md-header [data-opens-search]"))
    // Someone else's site has no index of ours, and its own search needs the shortcuts.
    watchSearch();
colourBrowserBar();
watchPrinting();
watchCopying();
prepareWarmStart();
keepOffline();
