/**
 * Run a classic script, which a page can do even on `file://`.
 * Give the script's element once it has run, or has failed to load.
 * @param {string} src
 */
export async function loadScript(src) {
  const script = Object.assign(document.createElement("script"), { src });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  return script;
}
