// Storage for a frame that is refused the browser's own, as in Chrome's private windows.
// A window's name outlasts a reload and a link, so it holds until the blog's page is closed.

const MARK = "yomiai ";

/** @returns {Record<string, string>} */
const all = () => (window.name.startsWith(MARK) ? JSON.parse(window.name.slice(MARK.length)) : {});

/** @param {Record<string, string | undefined>} change */
function update(change) {
  window.name = MARK + JSON.stringify({ ...all(), ...change });
}

function refused() {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

/** What stands in for `localStorage` in such a frame. Anywhere else it is null. */
export const frameMemory =
  window !== top && refused()
    ? {
        keys: () => Object.keys(all()),
        /** @param {string} key */
        getItem: (key) => all()[key] ?? null,
        /** @param {string} key @param {string} text */
        setItem: (key, text) => update({ [key]: text }),
        /** @param {string} key */
        removeItem: (key) => update({ [key]: undefined }),
      }
    : null;
