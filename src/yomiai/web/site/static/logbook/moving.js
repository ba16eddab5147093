// Moving the records to another browser: as a file, through the share sheet, or by copy and paste.

import {
  BadFile,
  copyFrom,
  formatFile,
  h,
  ledger,
  merge,
  mergeNotes,
  notes,
  parseFile,
  recordsChanged,
  serverNow,
  sheet,
  t,
} from "#kit";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const entries = () => [...ledger().entries.values()];
/** As the logbook counts them: a game that was only begun moves too, but is not a game played. */
const played = () => entries().filter(({ scores }) => scores).length;

/** Named by the player's own date. @param {string} kind @param {string} ending */
const fileName = (kind, ending) =>
  `yomiai-${kind}-${serverNow().toLocaleDateString("sv")}.${ending}`;

/** @param {string} kind @param {string} text */
export function download(kind, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: fileName(kind, "json") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
function report(text, bad = false) {
  part("report").replaceChildren(h("p", { class: bad ? "notice bad" : "notice" }, text));
  part("report").scrollIntoView({ block: "nearest" });
}

/** Save all the records as a file. */
export const saveRecords = () => download("records", formatFile(entries(), notes()));

/**
 * Add a file's records, all or none.
 * @param {Awaited<ReturnType<typeof parseFile>>} file
 * @returns {{games: number, changed: boolean}} how many finished games are new
 * @throws {BadFile}
 */
export function addRecords({ games, notes }) {
  recordsChanged();
  const before = played();
  const noted = mergeNotes(notes);
  const changed = noted && merge(games);
  if (changed === null) {
    noted?.undo();
    throw new BadFile("no_room");
  }
  return { games: played() - before, changed: Boolean(changed || noted?.added) };
}

/** @param {Blob} file @param {() => void} onAdded @throws {BadFile} */
async function add(file, onAdded) {
  const { games: n, changed } = addRecords(await parseFile(file));
  // First, since the page grows above the report.
  onAdded();
  if (n) report(t("records.imported", { n }));
  else report(t(changed ? "records.updated" : "records.nothing_new"));
}

/** @param {unknown} error */
function refusal(error) {
  if (!(error instanceof BadFile)) throw error;
  return t("records.bad", { why: t(`records.bad.${error.code}`, error.details) });
}

/** @param {(text: string, n: number) => unknown} send */
const exporting = (send) => () =>
  entries().length || notes().length
    ? send(formatFile(entries(), notes()), played())
    : report(t("records.nothing_to_export"));

/** A browser never says whether it saved a download. @param {string} text @param {number} n */
function toFile(text, n) {
  download("records", text);
  report(t("records.exported", { n }));
}

/** Share sheets take a text file, but not a JSON one. @param {string} text */
const shareable = (text) => ({
  files: [new File([text], fileName("records", "txt"), { type: "text/plain" })],
});

/** @param {string} text @param {number} n */
const toShareSheet = (text, n) =>
  navigator.share(shareable(text)).then(
    () => report(t("records.shared", { n })),
    ({ name }) => name === "AbortError" || report(t("records.not_shared"), true),
  );

/** @param {Record<string, unknown>} look @param {string} [text] */
const textBox = (look, text) =>
  h("textarea", { class: "records-text", rows: 5, spellcheck: "false", ...look }, text);

/** @param {string} text @param {number} n */
function toClipboard(text, n) {
  const box = textBox({ readonly: true, "aria-label": t("records.as_text") }, text);
  const copy = { type: "button", class: "button primary wide", onclick: () => copyFrom(box) };
  sheet({
    title: t("records.copy"),
    body: [
      h("p", null, t("records.copy_how", { n })),
      box,
      h("button", copy, t("common.share.copy")),
    ],
  });
}

/** Remembered while the sheet is closed, until it has been added. */
let pasted = "";

/** @param {() => void} onAdded */
function fromClipboard(onAdded) {
  const problem = h("div", { role: "alert" });
  const oninput = () => {
    pasted = box.value;
    problem.replaceChildren();
  };
  const box = textBox({ "aria-label": t("records.as_text"), oninput }, pasted);
  async function onclick() {
    try {
      await add(new Blob([box.value]), onAdded);
      pasted = "";
      dialog.close();
      part("report").scrollIntoView({ block: "nearest" });
    } catch (error) {
      problem.replaceChildren(h("p", { class: "notice bad" }, refusal(error)));
    }
  }
  const button = h(
    "button",
    { type: "button", class: "button primary wide", onclick },
    t("records.add"),
  );
  const body = [h("p", null, t("records.paste_how")), box, problem, button];
  const dialog = sheet({ title: t("records.paste"), body });
  box.focus();
}

/** @param {() => void} onAdded */
export function offerMoving(onAdded) {
  const picker = /** @type {HTMLInputElement} */ (part("file"));
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await add(file, onAdded).catch((error) => report(refusal(error), true));
    picker.value = "";
  });
  part("import").addEventListener("click", () => picker.click());
  part("paste").addEventListener("click", () => fromClipboard(onAdded));
  part("export").addEventListener("click", exporting(toFile));
  part("copy").addEventListener("click", exporting(toClipboard));
  part("share").addEventListener("click", exporting(toShareSheet));
  if (location.hash === "#paste") fromClipboard(onAdded);
  part("share").hidden = !navigator.canShare?.(shareable(""));
}
