// Reading a play's notation.

/** @param {string | null} play such as `5`, `8+9` or `-`. A blank has no weights either. */
export const weightsOf = (play) => (play?.match(/\d/g) ?? []).map(Number);
