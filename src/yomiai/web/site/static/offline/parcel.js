// The records inside a link, to take them where this page's storage does not reach: from a frame
// to a tab, or from a site's old address to its new one. A fragment is never sent to any host.

import { BadFile, formatFile, ledger, notes, PARCEL_MARK } from "#kit";

/** Firefox opens no address of over 1 MiB, and base64 adds a third. */
const MOST_BYTES = 700_000;
const GZIP_BEGINS = "\x1f\x8b";

/** As records/room.js tells them. @param {import("../records/notes.js").Note} note */
const isAnalysis = ({ id }) => id.startsWith("analysis:");

export const hasRecords = () => ledger().entries.size + notes().length > 0;

/** @param {Blob} blob @param {GenericTransformStream} stream */
const through = (blob, stream) => new Response(blob.stream().pipeThrough(stream)).blob();

/** @param {import("../records/notes.js").Note[]} some */
async function packed(some) {
  const file = new Blob([formatFile([...ledger().entries.values()], some)]);
  // It came with iOS 16.4.
  return "CompressionStream" in window ? through(file, new CompressionStream("gzip")) : file;
}

/** The fragment for a link, or nothing if there are no records. */
export async function parcel() {
  if (!hasRecords()) return "";
  const all = notes();
  const precious = all.filter((note) => !isAnalysis(note));
  // Only analyses can be worked out again, so only they give way, the oldest first.
  let analyses = all.filter(isAnalysis);
  let file = await packed(all);
  while (file.size > MOST_BYTES && analyses.length) {
    analyses = analyses.slice(Math.ceil(analyses.length / 2));
    file = await packed([...precious, ...analyses]);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return PARCEL_MARK + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} fragment @returns {Promise<Blob>} a file of records @throws {BadFile} */
export async function unwrap(fragment) {
  try {
    const text = atob(fragment.slice(PARCEL_MARK.length));
    const file = new Blob([Uint8Array.from(text, (unit) => unit.charCodeAt(0))]);
    return text.startsWith(GZIP_BEGINS)
      ? await through(file, new DecompressionStream("gzip"))
      : file;
  } catch {
    throw new BadFile("damaged");
  }
}
