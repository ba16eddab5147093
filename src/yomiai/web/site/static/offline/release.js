// In the service worker: the release that it came with. site/edition.py writes that at its top.

/**
 * @typedef {object} Release
 * @property {string} id
 * @property {boolean} static
 * @property {string} statics the address that its files are under
 * @property {Record<string, number>} pages the bytes of each, by path
 * @property {Record<string, number>} files the same, by name
 * @property {string[]} offlineFiles those that the offline page needs
 * @property {boolean} playable whether it has the device's runtime
 */
/** @typedef {{key: string, source: string, bytes: number, isPage: boolean}} Item */

/** @type {Release} */
export const release = /** @type {any} */ (self).release;

/** The site's sub-path, with no slash at its end. */
export const root = new URL(".", location.href).pathname.slice(0, -1);

/** Where a page is stored. @param {string} path */
export const pageKey = (path) => `${root}/kept${path}`;

/** @param {string} path @returns {Item} */
export function pageItem(path) {
  // The query gets past any cache between here and a static site.
  const source = release.static
    ? `${root}${path.replace(/\/?$/, "/")}?release=${release.id}`
    : `${root}/kept/${release.id}${path}`;
  return { key: pageKey(path), source, bytes: release.pages[path], isPage: true };
}

/** @param {string} name @returns {Item} */
export function fileItem(name) {
  const key = release.statics + name;
  return { key, source: key, bytes: release.files[name], isPage: false };
}

export const everything = [
  ...Object.keys(release.files).map(fileItem),
  ...Object.keys(release.pages).map(pageItem),
];
