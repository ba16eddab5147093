import { h } from "../../shared/dom.js";
import { lobby } from "../../shared/friends.js";
import { page } from "../../shared/page.js";
import { recordGame } from "../../shared/records.js";
import { Table } from "../../shared/table.js";

const container = document.getElementById("pebbles");
const table = await (page.tableId
  ? Table.open(page.tableId)
  : Table.create({ game: "pebbles", seats: ["you", "open"] }));
await lobby(table, container, {});
table.follow((view) => {
  recordGame(view);
  const takes = view.legal.map((n) => h("button", { onclick: () => table.act(n) }, `Take ${n}`));
  container.replaceChildren(h("p", null, view.over ? "Over" : view.record), ...takes);
});
