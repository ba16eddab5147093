// The page of a table that already exists.

import { errorText, h, page, Table, t, url } from "#kit";
import { playTable } from "./screen.js";

const container = /** @type {HTMLElement} */ (document.getElementById("million"));

Table.open(String(page.tableId)).then(
  (table) => playTable(table, container),
  (problem) =>
    container.replaceChildren(
      h(
        "div",
        { class: "column" },
        h("p", { class: "notice bad", role: "alert" }, errorText(problem)),
        h("a", { class: "button primary", href: url("/million") }, t("common.new_game")),
      ),
    ),
);
