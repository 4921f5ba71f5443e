// Runs first in each page of a portable copy, and stands in for the server that it lacks.

import { rewriteLinks } from "site/link-rewriter.js";
import { loadScript } from "site/load-script.js";

/**
 * The build writes this above the script, and runtime.js adds `runtime`.
 * @type {{script: string, worker: string, runtime?: unknown,
 *   readPage?: (page: string) => Promise<string>}}
 */
const portable = Reflect.get(window, "mythcorePortable");
const top = new URL("../../", portable.script).href;

// Every worker is an engine, whose script and runtime cannot be fetched from a file.
window.Worker = class extends Worker {
  /**
   * @param {string | URL} _url
   * @param {WorkerOptions} [options]
   */
  constructor(_url, options) {
    super(portable.worker, options);
    loadRuntime().then((runtime) => this.postMessage({ kind: "runtime", runtime }));
  }
};

/** Loads runtime.js, which holds Pyodide and the engine. Returns nothing if that fails. */
async function loadRuntime() {
  if (portable.runtime) return portable.runtime;
  await loadScript(new URL("runtime.js", portable.script).href);
  return portable.runtime;
}

// A rule's panel cannot fetch a page, so each page's content is also in a script beside it.
portable.readPage = async (page) =>
  Reflect.get(await loadScript(`${top}${page}/article.js`), "article") ?? "";

// The engine and the search link to folders, which would open as lists of files.
rewriteLinks((link) => {
  if (link.href.startsWith(top) && link.pathname.endsWith("/")) link.pathname += "index.html";
});
