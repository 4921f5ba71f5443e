// Tells a screen reader what a table's own live regions cannot: one that has only just been drawn
// is never read out, and the title of the next move is not in one.

const LIVE = '[role="status"], [aria-live]';
const TITLE = ".mc-stage:not([aria-live])";

export class Announcer {
  element = Object.assign(document.createElement("p"), { className: "mc-unseen" });

  constructor() {
    this.element.setAttribute("aria-live", "polite");
  }

  /**
   * Note a form before it is drawn again. Call what this returns afterwards.
   * @param {HTMLElement} form
   */
  watch(form) {
    const regions = new Set(form.querySelectorAll(LIVE));
    const title = form.querySelector(TITLE)?.textContent;
    // What it last said may be a secret of whoever held the device.
    this.element.textContent = "";
    return () => {
      const news = [...form.querySelectorAll(`${LIVE}, ${TITLE}`)].filter((each) =>
        each.matches(TITLE) ? each.textContent !== title : !regions.has(each),
      );
      // biome-ignore lint/performance/useDomNodeTextContent: paragraphs must not run together.
      const words = news.map((each) => /** @type {HTMLElement} */ (each).innerText);
      this.element.textContent = words.join("\n");
    };
  }
}
