import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { verdict } from "../../src/yomiai/web/games/bell/static/table/seal-check.js";

const sealOf = (text) => createHash("sha256").update(`ab:${text}`).digest("hex");

/** The CPU, on side 1, sealed `choice` and now says that it had sealed `opened`. */
function check(choice, plays, { shown, opened = choice, guess, forecast } = {}) {
  const secret = { salt: "ab", choice: opened };
  const dive = { opened: [null, secret], plays, shown, reader: shown && 1, guess };
  return verdict(choice && sealOf(choice), dive, 1, forecast && sealOf(forecast));
}

test("each way of cheating with a play has its verdict", () => {
  assert.equal(check("5", ["4", "5"]), "honest");
  assert.equal(check("3", ["4", "5"], { opened: "5" }), "hash");
  assert.equal(check("3", ["4", "5"]), "play");
  assert.equal(check(undefined, ["4", "5"], { opened: "5" }), "unseen");
});

test("a CPU with a chart must follow its sealed table", () => {
  const table = "1,2=3 1,3=8+9 2,3=4";
  assert.equal(check(table, ["3", "8+9"], { shown: [1, 3] }), "honest");
  assert.equal(check(table, ["3", "4"], { shown: [1, 3] }), "play");
  assert.equal(check(table, ["3", "3"], { shown: [1, 2] }), "reading");
  assert.equal(check(`${table} 1,3=4`, ["3", "4"], { shown: [1, 3] }), "play");
});

test("the rival's forecast is the one that it sealed, and is scored truly", () => {
  const guess = { forecast: "4@60", play: "4", percent: 60, right: true };
  assert.equal(check("5", ["4", "5"], { guess, forecast: "4@60" }), "honest");
  assert.equal(check("5", ["4", "5"], { guess, forecast: "3@60" }), "forecast");
  assert.equal(check("5", ["3", "5"], { guess, forecast: "4@60" }), "forecast");
  assert.equal(check("5", ["4", "5"], { forecast: "4@60" }), "forecast");
});
