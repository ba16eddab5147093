// The fields that games add to an entry in the records, and checks for them.

/**
 * A field that a game adds to an entry in the records. One that nobody defines is stored as it is.
 * @typedef {object} Field
 * @property {(value: any) => boolean} valid
 * @property {(value: any) => number[]} [merits] what makes one account of a game better than
 *   another; it is also asked about `undefined`
 */

/** @type {Map<string, Field>} */
export const fields = new Map();

/** @param {string} name @param {Field} field */
export const defineField = (name, field) => void fields.set(name, field);

/** @param {unknown} value @param {RegExp} form */
export const spelt = (value, form) => typeof value === "string" && form.test(value);

/** @param {any} value @param {number} least @param {number} most */
export const within = (value, least, most) =>
  Number.isInteger(value) && value >= least && value <= most;
