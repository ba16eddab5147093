// Storage for a frame that is refused the browser's own, as in Chrome's private windows.
// A window's name outlasts a reload and a link, so it holds until the blog's page is closed.

/**
 * What stands in for `localStorage` in such a frame. Anywhere else it is null.
 * Plain scripts bundle this too, and share their top-level names: so it has no other, and they
 * call it as they start.
 */
export function frameMemory() {
  try {
    if (window === top || localStorage) return null;
  } catch {
    // This is the refusal.
  }
  const mark = "yomiai ";
  /** @returns {Record<string, string>} */
  const all = () =>
    window.name.startsWith(mark) ? JSON.parse(window.name.slice(mark.length)) : {};
  /** @param {string} key @param {string} [text] */
  const setItem = (key, text) => {
    window.name = mark + JSON.stringify({ ...all(), [key]: text });
  };
  return {
    keys: () => Object.keys(all()),
    getItem: (/** @type {string} */ key) => all()[key] ?? null,
    setItem,
    removeItem: (/** @type {string} */ key) => setItem(key),
  };
}
