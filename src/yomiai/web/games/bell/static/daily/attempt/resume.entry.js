// A daily table, opened by its own address.

import { errorText, h, page, request, Table, t, url } from "#kit";
import { Clock } from "../days/clock.js";
import { playDaily } from "./game.js";

try {
  const table = await Table.open(page.tableId ?? "");
  const puzzle = await request("GET", `/api/bell/daily?date=${table.view.daily.date}`);
  // An older release may have set another puzzle for that day. Its table plays on with that one.
  const { cargo, daily } = table.view;
  const own = { cargo, captain: daily.captain, best: daily.best, grade: 0, star_margins: [] };
  const played = cargo === puzzle.cargo ? puzzle : { ...puzzle, ...own };
  playDaily(table, played, new Clock(puzzle));
} catch (error) {
  const today = h("a", { href: url("/daily") }, t("daily.to_today"));
  const notice = h("p", { class: "notice bad", role: "alert" }, errorText(error), " ", today);
  document.getElementById("main")?.replaceChildren(h("div", { class: "column" }, notice));
}
