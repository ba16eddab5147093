// The rival's strings and styles, which no page carries until it meets the rival.

import { loadStrings } from "../../../shared/api.js";
import { h } from "../../../shared/dom.js";

const styled = new Promise((done) => {
  const href = new URL("rival.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
});

export const loaded = Promise.all([styled, loadStrings("rival")]);
