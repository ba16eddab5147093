// The page of a table that already exists.

import { byId, errorText, h, linkButton, page, Table, t, url } from "#kit";
import { playTable } from "./screen.js";

const container = byId("million");

Table.open(String(page.tableId)).then(
  (table) => playTable(table, container),
  (problem) =>
    container.replaceChildren(
      h(
        "div",
        { class: "column" },
        h("p", { class: "notice bad", role: "alert" }, errorText(problem)),
        linkButton(t("common.new_game"), url("/million"), "primary"),
      ),
    ),
);
