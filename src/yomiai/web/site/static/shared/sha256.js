// SHA-256 (FIPS 180-4), because `crypto.subtle` is missing over plain HTTP.

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** The first 32 bits of a root's fraction. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** The hash of a text's UTF-8 bytes, in lower-case hexadecimal. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, 8 * bytes.length);

  let hash = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  const schedule = new Int32Array(64);
  for (let block = 0; block < padded.length; block += 64) {
    let state = hash;
    for (let n = 0; n < 64; n++) {
      if (n < 16) schedule[n] = message.getInt32(block + 4 * n);
      else {
        const [x, y] = [schedule[n - 15], schedule[n - 2]];
        const mixed =
          (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
        schedule[n] = schedule[n - 16] + schedule[n - 7] + mixed;
      }
      const [a, b, c, d, e, f, g, h] = state;
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority =
        (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + ROUND_CONSTANTS[n] + schedule[n];
      state = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
    }
    hash = hash.map((word, n) => (word + state[n]) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
