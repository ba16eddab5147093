// Drawing a part of the page again from its state.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** Each child's markup as it was built, before a player opened it or typed in it.
 * @type {WeakMap<Node, string>} */
const built = new WeakMap();

/** @param {Child} child @returns {Node[]} */
const nodesOf = (child) =>
  Array.isArray(child)
    ? child.flatMap(nodesOf)
    : child instanceof Node
      ? [child]
      : [...h("div", null, child).childNodes];

/**
 * Make `children` the content of `place`. A child that comes out as it did last time is left
 * alone, with its animations, its typing and its first listeners, so a listener should read the
 * state when it fires. Children that look alike but do different things need an attribute that
 * differs. If the focused control is replaced, the one with its `data-key` takes over.
 * @param {Element} place @param {Child[]} children
 * @returns {boolean} whether anything changed
 */
export function draw(place, ...children) {
  const focused = place.contains(document.activeElement) ? document.activeElement : null;
  const before = [...place.childNodes];
  /** @type {Set<Node>} */
  const spare = new Set(before);
  const after = nodesOf(children).map((node) => {
    const markup = node instanceof Element ? node.outerHTML : `${node.textContent}`;
    const same = spare.has(node) ? node : [...spare].find((old) => built.get(old) === markup);
    if (same) spare.delete(same);
    else built.set(node, markup);
    return same ?? node;
  });
  for (const old of spare) place.removeChild(old);
  after.forEach((node, n) => {
    if (place.childNodes[n] !== node) place.insertBefore(node, place.childNodes[n] ?? null);
  });
  if (focused && focused !== document.activeElement) focusAgain(place, focused);
  return before.length !== after.length || after.some((node, n) => node !== before[n]);
}

/** @param {Element} place @param {Element} focused */
function focusAgain(place, focused) {
  const key = focused.getAttribute("data-key");
  const heir = focused.isConnected
    ? focused
    : key !== null && place.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement)
    heir.focus({ preventScroll: true });
}
