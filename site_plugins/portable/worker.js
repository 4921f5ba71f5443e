// The engine's worker in a portable copy. It can read no file, so the page sends it the runtime.

import { answerOrders, RuntimeFileError } from "site/answering.js";
import { unpack } from "site/gzip.js";
import { startPython } from "site/python.js";

/** @type {Promise<Record<string, string> | undefined>} Each file packed, as a data URL. */
const sent = new Promise((resolve) => {
  addEventListener("message", ({ data }) => data.kind === "runtime" && resolve(data.runtime));
});

answerOrders(async (_retrying, report) => {
  const runtime = await sent;
  if (!runtime) throw new RuntimeFileError("One of its files is missing or damaged.");
  report({ kind: "progress", fraction: 1 });

  /** @param {string} part */
  const bytes = async (part) => unpack(await fetch(runtime[part]));
  /** @param {string} part */
  const script = async (part) =>
    import(URL.createObjectURL(new Blob([await bytes(part)], { type: "text/javascript" })));
  return startPython({
    loader: await script("loader"),
    glue: await script("glue"),
    wasm: new Response(await bytes("wasm"), { headers: { "Content-Type": "application/wasm" } }),
    stdlib: await bytes("stdlib"),
    wheel: await bytes("wheel"),
    lock: runtime.lock,
  });
});
