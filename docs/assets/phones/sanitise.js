// Makes a host's HTML safe to show. The security policy alone would let a <meta> refresh through.

import DOMPurify from "dompurify";

const OPTIONS = {
  ALLOWED_TAGS:
    `a b bdi br button code dd details div dl dt em fieldset h2 h3 h4 i input label legend
    li nav ol option p progress s select small span strong summary table tbody td textarea th thead
    tr ul circle g line path polygon polyline rect svg text tspan`.split(/\s+/),
  FORBID_ATTR: ["download", "popover", "popovertarget", "src", "autocomplete"],
  RETURN_DOM_FRAGMENT: /** @type {const} */ (true),
};
/** A page of this site, named from its top. */
const OWN_PAGE = /^\.\/[\w/-]*(#[\w.-]*)?$/;
const FIELD_TYPES = ["text", "radio", "checkbox", "hidden", "button", "submit"];

DOMPurify.addHook("uponSanitizeAttribute", (_element, attribute) => {
  const { attrName: name, attrValue: value } = attribute;
  if (name.endsWith("href")) attribute.keepAttr = OWN_PAGE.test(value);
  if (name === "type") attribute.keepAttr = FIELD_TYPES.includes(value);
});

/** @param {string} html */
export function sanitised(html) {
  return [...(DOMPurify.sanitize(html, OPTIONS)?.childNodes ?? [])];
}
