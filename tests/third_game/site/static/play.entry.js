import { h, lobby, page, recordGame, Table } from "../../kit.js";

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
