// A Salvage Bell table, opened by its own address.

import { byId, errorText, h, linkButton, page, Table, t, url } from "#kit";
import { sitAt } from "./sitting.js";
import "../summary.js";

const container = byId("bell");

Table.open(page.tableId ?? "").then(
  (table) => sitAt(table, container),
  (error) => {
    const again = linkButton(t("bell.menu.new"), url("/bell"), "primary");
    const cause = h("p", { class: "notice bad", role: "alert" }, errorText(error));
    document.body.classList.remove("playing");
    container.replaceChildren(
      h("div", { class: "column" }, h("h1", {}, t("bell.name")), cause, again),
    );
  },
);
