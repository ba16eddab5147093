// Writing amounts of points.

/** With a true minus sign, which is easier to see than a hyphen. @param {string} text */
const withMinus = (text) => text.replace("-", "−");

/** @param {string} lang */
export function amountsIn(lang) {
  /** @type {Intl.NumberFormat | undefined} made late, as a page's first one is slow to make */
  let compact;

  /** @param {number} amount */
  const points = (amount) => withMinus(amount.toLocaleString(lang));

  /** As 500K or 50万 where that is shorter. It never rounds. @param {number} amount */
  function brief(amount) {
    compact ??= new Intl.NumberFormat(lang === "en" ? "en-US" : lang, {
      notation: "compact",
      maximumSignificantDigits: 16,
    });
    const [short, full] = [withMinus(compact.format(amount)), points(amount)];
    return short.length < full.length ? short : full;
  }

  /** In full while it fits a button. @param {number} amount */
  const price = (amount) => (amount < 1e8 ? points(amount) : brief(amount));

  return { points, brief, price };
}
