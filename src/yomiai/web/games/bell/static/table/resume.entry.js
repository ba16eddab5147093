// A Salvage Bell table, opened by its own address.

import { errorText, h, page, Table, t, url } from "#kit";
import { sitAt } from "./sitting.js";
import "../summary.js";

const container = /** @type {HTMLElement} */ (document.getElementById("bell"));

Table.open(page.tableId ?? "").then(
  (table) => sitAt(table, container),
  (error) => {
    const again = h("a", { class: "button primary", href: url("/bell") }, t("bell.menu.new"));
    const cause = h("p", { class: "notice bad", role: "alert" }, errorText(error));
    document.body.classList.remove("playing");
    container.replaceChildren(
      h("div", { class: "column" }, h("h1", {}, t("bell.name")), cause, again),
    );
  },
);
