// A daily table, opened by its own address.

import { errorText, h, page, request, Table, t, url } from "#kit";
import { Clock } from "./clock.js";
import { playDaily } from "./game.js";

try {
  const table = await Table.open(page.tableId ?? "");
  const puzzle = await request("GET", `/api/bell/daily?date=${table.view.daily.date}`);
  // A table begun before an upgrade may hold a puzzle that its day no longer has. It keeps its own.
  const { cargo, daily } = table.view;
  const own = { cargo, captain: daily.captain, best: daily.best, grade: 0, star_margins: [] };
  const played = cargo === puzzle.cargo ? puzzle : { ...puzzle, ...own };
  playDaily(table, played, new Clock(puzzle));
} catch (error) {
  const today = h("a", { href: url("/daily") }, t("daily.to_today"));
  const notice = h("p", { class: "notice bad", role: "alert" }, errorText(error), " ", today);
  document.getElementById("main")?.replaceChildren(h("div", { class: "column" }, notice));
}
