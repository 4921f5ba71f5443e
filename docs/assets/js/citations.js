// Finds the rule that a tap on a game's screen asks to read.

import { opensElsewhere } from "./follow-link.js";
import { ruleAt } from "./rule-pages.js";

const CONTROLS = "a[href], button, input, label, select, summary, textarea, [role=button]";
const ACTS = "[data-action], [data-picks], [data-choice], [name], button:not([type=button])";
const LEAVES = ".mc-home, .mc-submit, [data-leaves], [target], [download]";

/**
 * @param {MouseEvent} click
 * @param {string} top The address of the site of rules.
 * @returns {{rule: string, source: Element} | undefined}
 */
export function citedBy(click, top) {
  const { target } = click;
  if (!(target instanceof Element) || !target.closest(".mc-table-top")) return undefined;
  if (opensElsewhere(click)) return undefined;

  const control = target.closest(CONTROLS);
  if (control instanceof HTMLAnchorElement) {
    const rule = control.matches(LEAVES) ? undefined : ruleAt(control.href, top);
    return rule ? { rule, source: control } : undefined;
  }
  const source = target.closest("[data-cites]");
  const rule = source?.getAttribute("data-cites");
  const onlyCites = !control || (control === source && !control.matches(ACTS));
  return source && rule && onlyCites ? { rule, source } : undefined;
}

/**
 * In a site with no rules to show, nothing may look as if it led to one.
 * @param {Element} table
 */
export function dropCitations(table) {
  for (const source of table.querySelectorAll("[data-cites]")) {
    source.removeAttribute("data-cites");
    if (source.matches("button") && !source.matches(ACTS)) source.toggleAttribute("disabled", true);
  }
}
