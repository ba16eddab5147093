import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { betterOf } from "#site/records/entry.js";
import { formatFile, parseFile } from "#site/records/file.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const VERSION_1 = read("../browser/records/records-v1.json");
const GAMES = JSON.parse(VERSION_1).games;

const parse = (content) => parseFile(new Blob([content]));
const fileOf = (games, more) =>
  JSON.stringify({ format: "yomiai-records", version: 1, games, ...more });

test("a file that Notepad has saved again is read", async () => {
  const text = `${JSON.stringify(JSON.parse(VERSION_1), null, 2)}\n\n`.replaceAll("\n", "\r\n");
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  for (const content of [text, `\ufeff${text}`, utf16(), utf16().swap16()]) {
    assert.deepEqual(await parse(content), { games: GAMES, notes: [] });
  }
});

test("an export is ASCII, so a name survives being saved as Shift_JIS", async () => {
  const games = [{ ...GAMES[0], against: "shared", outcome: null, winner: "ソラ表🐟" }];
  const notes = [{ game: "bell", id: "メモ", at: 1 }];
  const exported = formatFile(games, notes);
  assert.match(exported, /^[ -~\n]+$/);
  assert.deepEqual(await parse(exported), { games, notes });
});

test("a wrong file names its cause", async () => {
  for (const [content, code, details = {}] of [
    [" \r\n", "empty"],
    [Buffer.from("89504e470d0a1a0a00ff", "hex"), "not_records"],
    ["null", "not_records"],
    ['{"games": []}', "not_records"],
    [VERSION_1.slice(0, 900), "damaged"],
    [fileOf({}), "damaged"],
    [fileOf(GAMES, { notes: [{ game: "bell" }] }), "damaged"],
    [fileOf([...GAMES, null]), "entry", { number: 19 }],
    [fileOf([{ ...GAMES[8], scores: ["9", 1] }]), "entry", { number: 1 }],
    [fileOf(GAMES, { version: 2 }), "newer"],
    [" ".repeat(10 * 2 ** 20 + 1), "too_large", { limit: 10 }],
  ]) {
    await assert.rejects(parse(content), { code, details });
    for (const lang of ["en", "ja"]) {
      const strings = read(`../../src/yomiai/web/site/locales/${lang}/records.po`);
      assert.ok(strings.includes(`msgid "records.bad.${code}"`), `${lang} has words for ${code}`);
    }
  }
});

test("of two accounts of one game, the better stays whichever came first", () => {
  const won = GAMES[8];
  const begun = { ...won, outcome: null, scores: null };
  const lost = { ...won, outcome: "loss", scores: [3, 23] };
  for (const worse of [begun, lost]) {
    assert.equal(betterOf(won, worse), won);
    assert.deepEqual(betterOf(worse, won), won);
  }
});
