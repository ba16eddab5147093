// Checks that the CPU chose before the player did, trusting nothing but what this page saw.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { weightsOf } from "../plays.js";

/** @import { Dive } from "../types.js" */
/** @typedef {"honest" | "unseen" | "hash" | "play" | "reading" | "forecast"} Verdict the last four are failures */

/** Not by `crypto.subtle`, which is missing over plain HTTP. @param {string} text */
const hash = (text) => bytesToHex(sha256(utf8ToBytes(text)));

/**
 * @param {string | undefined} seal the hash seen before dropping
 * @param {Dive} dive
 * @param {number} side the CPU's
 * @param {string} [forecastSeal] the rival's other hash, seen with the first
 * @returns {Verdict}
 */
export function verdict(seal, { opened, plays, shown, reader, guess }, side, forecastSeal) {
  if (!seal) return "unseen";
  const secret = opened[side];
  if (!secret || hash(`${secret.salt}:${secret.choice}`) !== seal) return "hash";
  if (forecastSeal || guess) {
    if (!guess || hash(`${secret.salt}:${guess.forecast}`) !== forecastSeal) return "forecast";
    const told = guess.forecast === `${guess.play}@${guess.percent}`;
    if (!told || guess.right !== (guess.play === plays[1 - side])) return "forecast";
  }
  if (!secret.choice.includes("=")) return secret.choice === plays[side] ? "honest" : "play";
  const heavier = Math.max(...weightsOf(plays[1 - side]));
  if (reader !== side || !shown?.includes(heavier)) return "reading";
  const rows = secret.choice.split(" ").filter((row) => row.startsWith(`${shown.join()}=`));
  return rows.join() === `${shown.join()}=${plays[side]}` ? "honest" : "play";
}

/** @param {Verdict} result */
export const failed = (result) => result !== "honest" && result !== "unseen";
