import assert from "node:assert/strict";
import { test } from "node:test";
import { amountsIn } from "../../src/yomiai/web/games/million/static/amounts.js";

const [en, ja] = ["en", "ja"].map(amountsIn);
const UNITS = { K: 1e3, M: 1e6, B: 1e9, 万: 1e4, 億: 1e8 };

function readBack(text) {
  const figures = Number(text.replace("−", "-").replace(/[^\d.-]/g, ""));
  return Math.round(figures * (UNITS[text.at(-1)] ?? 1));
}

test("a round amount is shortened", () => {
  assert.deepEqual([500_000, -1_000_000].map(en.brief), ["500K", "−1M"]);
  assert.deepEqual([500_000, -1_000_000].map(ja.brief), ["50万", "−100万"]);
});

test("no amount is rounded", () => {
  for (const amount of [0, 1001, 10_001, 999_999, 1_234_500, -999_999_999, 1_000_000_001]) {
    for (const { brief } of [en, ja]) assert.equal(readBack(brief(amount)), amount);
  }
});

test("a price is in full while it fits a button", () => {
  assert.deepEqual([50_000_000, 100_000_000].map(ja.price), ["50,000,000", "1億"]);
});
