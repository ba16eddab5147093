// The places that a page's template leaves for its script.

import { h } from "#kit";

/** @import { Child } from "#site/ui/dom.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Replace what a place holds. @param {string | Element} place or its id @param {Child[]} children */
export function put(place, ...children) {
  const element = typeof place === "string" ? byId(place) : place;
  element.replaceChildren(...h("div", null, children).childNodes);
}
