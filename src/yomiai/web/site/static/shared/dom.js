// Building elements, and the three ways of telling the player something.

import { errorText, notLoaded, plain, t } from "./strings.js";
import "./input.js";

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

/**
 * Waits until what is being built is on the screen, for work that must not hold that up.
 * A hidden page paints nothing, so the wait has an end of its own.
 * @returns {Promise<unknown>}
 */
export const afterPaint = () =>
  new Promise((resolve) => {
    // Its first report comes just after the next frame.
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(document.documentElement);
    setTimeout(resolve, document.hidden ? 0 : 1000);
  });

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

/**
 * A live region of the page, or of the topmost sheet, since all behind a sheet is inert.
 * @param {string} name
 */
function region(name) {
  const top = [...document.querySelectorAll("dialog.sheet[open]")].pop() ?? document.body;
  return top.querySelector(`:scope > .${name}`) ?? top;
}

/** Say something to screen readers only. @param {string} text */
export function announce(text) {
  const line = h("p", null, text);
  region("announcer").append(line);
  setTimeout(() => line.remove(), 20_000);
}

/** Show a note for a few seconds. Screen readers read it too. @param {string} text */
export function toast(text) {
  const toasts = region("toasts");
  for (const old of toasts.children) if (old.textContent === plain(text)) old.remove();
  const note = h("p", { class: "toast" }, text);
  toasts.append(note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}

/**
 * Open a modal dialog. Its button, Escape or `.close()` removes it. So does a tap outside, unless
 * it holds a form, whose typing would be lost.
 * @param {{title: string, body: Child, onClose?: () => void}} content
 */
export function sheet({ title, body, onClose }) {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-label": title },
    h(
      "div",
      { class: "sheet-top" },
      h("h2", null, title),
      h(
        "button",
        { type: "button", class: "icon-button", "aria-label": t("common.close"), onclick: close },
        icon("M6 6l12 12M18 6 6 18"),
      ),
    ),
    h("div", { class: "sheet-body", tabindex: 0 }, body),
    h("div", { class: "toasts", "aria-live": "polite" }),
    h("div", { class: "announcer visually-hidden", "aria-live": "polite" }),
  );
  const holdsWork = () => dialog.querySelector("form, textarea:not([readonly])");
  dialog.addEventListener("click", (event) => event.target === dialog && !holdsWork() && close());
  // A game's shortcuts must not play behind the sheet.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A browser never tries a failed import again, but a fresh page does.
 * @param {Event} event @param {unknown} problem */
function offerReload(event, problem) {
  if (!notLoaded(problem)) return;
  event.preventDefault();
  if (document.getElementById("reload")) return;
  const button = { id: "reload", class: "button primary", onclick: () => location.reload() };
  const body = [h("p", null, errorText(problem)), h("button", button, t("common.reload"))];
  sheet({ title: t("common.not_loaded"), body });
}
addEventListener("unhandledrejection", (event) => offerReload(event, event.reason));
addEventListener("error", (event) => offerReload(event, event.error));
