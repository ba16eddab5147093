// The entry to /bell and to a Salvage Bell table's own address.

import { h } from "../../../shared/dom.js";
import { page, url } from "../../../shared/page.js";
import { errorText, t } from "../../../shared/strings.js";
import { Table } from "../../../shared/table.js";
import { offerGames } from "./start.js";
import "../summary.js";

const container = /** @type {HTMLElement} */ (document.getElementById("bell"));
// Not waited for, so that a table can be opened while the rest is still on its way.
const screen = import("./screen.js");

/** @param {Table} table */
async function sitAt(table) {
  if (table.view.online) {
    const { lobby, accompany } = await import("../../../shared/friends.js");
    document.body.classList.remove("playing");
    await lobby(table, container, { about: h("p", {}, t("bell.tagline")) });
    accompany(table);
  }
  const rival = table.view.seats.some(({ level }) => level === "rival");
  const extras = rival ? await (await import("../rival/table.js")).extras() : {};
  (await screen).playTable(table, container, extras);
}

if (page.tableId) {
  Table.open(page.tableId).then(sitAt, (error) => {
    const again = h("a", { class: "button primary", href: url("/bell") }, t("bell.menu.new"));
    const cause = h("p", { class: "notice bad", role: "alert" }, errorText(error));
    document.body.classList.remove("playing");
    container.replaceChildren(
      h("div", { class: "column" }, h("h1", {}, t("bell.name")), cause, again),
    );
  });
} else {
  offerGames(container, sitAt);
}
