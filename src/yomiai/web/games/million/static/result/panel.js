import { h, t } from "#kit";

/** One titled part of a game's story. @param {string} name @param {import("#site/ui/dom.js").Children} body */
export const panel = (name, ...body) =>
  h("section", { class: "panel" }, h("h2", null, t(`million.result.${name}`)), body);
