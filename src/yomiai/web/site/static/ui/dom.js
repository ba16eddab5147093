// Building elements.

import { plain } from "./strings.js";

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {Child[]} Children */
/**
 * Attributes by name. `onclick` and the like take a function, and `style` an object
 * (`{"--x": 3}`). `true` sets a bare attribute, and `false`, null and undefined set none, except
 * that `aria-*` spells out "true" and "false".
 * @typedef {Record<string, any> | null} Attributes
 */

const AS_TYPED = { translate: "no" };

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes | undefined} attributes @param {Children} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value == null) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2).toLowerCase(), value);
    else if (name === "style") {
      for (const key in value) element.style.setProperty(key, value[key]);
    } else if (name.startsWith("aria-")) element.setAttribute(name, plain(`${value}`));
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children) {
    if (Array.isArray(child)) fill(element, null, child);
    else if (child instanceof Node) element.append(child);
    else if (child || child === 0) addText(element, String(child));
  }
  return element;
}

/** Each name that `named` has marked goes in a `bdi` that is not to be translated.
 * @param {HTMLElement | SVGElement} element @param {string} text */
function addText(element, text) {
  const parts = text.split(/\u2068(.*?)\u2069/);
  if (parts.length === 1 || element instanceof SVGElement) return element.append(text);
  const nodes = parts
    .map((part, n) => (n % 2 ? h("bdi", AS_TYPED, part) : part))
    .filter((node) => node !== "");
  // A sentence stays one box, or a flex container would lay its parts out side by side.
  if (nodes.length > 1) element.append(h("span", null, nodes));
  else if (element.localName === "bdi") fill(element, AS_TYPED, [parts[1]]);
  else element.append(...nodes);
}

/** Like setting `textContent`, for text that may hold a name.
 * @param {HTMLElement} element @param {string} text */
export function write(element, text) {
  element.replaceChildren();
  addText(element, text);
}

/**
 * An HTML element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Children} children
 */
export const h = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Children} children
 */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A decorative line icon, from a path in a 24 × 24 box. @param {string} d */
export const icon = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));

/** An element that the page's template is known to hold. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child} label @param {((event: MouseEvent) => unknown) | null} onclick
 * @param {string} [look] more classes @param {Attributes} [more] */
export const button = (label, onclick, look = "", more = null) =>
  h("button", { type: "button", class: `button ${look}`, onclick, ...more }, label);

/** A link that looks like a button. @param {Child} label @param {string} href @param {string} [look] */
export const linkButton = (label, href, look = "") =>
  h("a", { class: `button ${look}`, href }, label);

/** A × that closes or removes something.
 * @param {string} label @param {() => unknown} onclick @param {Attributes} [more] */
export const crossButton = (label, onclick, more = null) =>
  h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, onclick, ...more },
    icon("M7 7l10 10M17 7 7 17"),
  );
