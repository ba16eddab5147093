// The places that a page's template leaves for its script.

import { byId, h } from "#kit";

/** @import { Child } from "#site/ui/dom.js" */

/** Replace all that a place holds. Unlike `draw`, it leaves no old listener behind.
 * @param {string | Element} place or its id @param {Child[]} children */
export function put(place, ...children) {
  const element = typeof place === "string" ? byId(place) : place;
  element.replaceChildren(...h("div", null, children).childNodes);
}
