/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds an element's children only if the facts behind them have changed, so that focus and
 * running animations survive a view that changes something else.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => (Node | string)[]} build
 */
export function redraw(element, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  element.replaceChildren(...build());
}
