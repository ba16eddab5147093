// Records as a file: the format in docs/records.md.

import { isEntry, isNote, VERSION } from "./entry.js";

/** @import { Entry, Note } from "./entry.js" */

const FORMAT = "yomiai-records";
// More than a browser's storage can hold, even after Notepad has doubled it into UTF-16.
const MAX_MEGABYTES = 10;

/** Why a file cannot be imported: `records.bad.CODE`, with `details` as its parameters. */
export class BadFile extends Error {
  /** @param {string} code @param {Record<string, number>} [details] */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** In ASCII, so that a name survives an editor that saves as Shift_JIS. @param {object} thing */
const json = (thing) =>
  JSON.stringify(thing).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** One a line, oldest first. @param {{at: number}[]} things */
const list = (things) =>
  `[\n${[...things]
    .sort((a, b) => a.at - b.at)
    .map(json)
    .join(",\n")}\n]`;

/** @param {Entry[]} entries @param {Note[]} notes */
export function formatFile(entries, notes) {
  const more = notes.length ? `,"notes":${list(notes)}` : "";
  return `{"format":"${FORMAT}","version":${VERSION},"games":${list(entries)}${more}}\n`;
}

/** @param {Blob} file @returns {Promise<{games: Entry[], notes: Note[]}>} @throws {BadFile} */
export async function parseFile(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new BadFile("too_large", { limit: MAX_MEGABYTES });
  const text = (await textOf(file)).trim();
  if (!text) throw new BadFile("empty");
  let parsed;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new BadFile(text.includes(`"${FORMAT}"`) ? "damaged" : "not_records");
  }
  if (parsed?.format !== FORMAT) throw new BadFile("not_records");
  if (parsed.version > VERSION) throw new BadFile("newer");
  if (parsed.version !== VERSION || !Array.isArray(parsed.games)) throw new BadFile("damaged");
  const broken = parsed.games.findIndex((/** @type {unknown} */ entry) => !isEntry(entry));
  if (broken >= 0) throw new BadFile("entry", { number: broken + 1 });
  const { games, notes = [] } = parsed;
  if (!Array.isArray(notes) || !notes.every(isNote)) throw new BadFile("damaged");
  return { games, notes };
}

/** As UTF-8, unless it begins with UTF-16's byte order mark. @param {Blob} file */
async function textOf(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new BadFile("unreadable");
  });
  const mark = new Uint8Array(bytes).subarray(0, 2).join();
  return new TextDecoder({ "255,254": "utf-16le", "254,255": "utf-16be" }[mark]).decode(bytes);
}
