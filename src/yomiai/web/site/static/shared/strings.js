import { page } from "./page.js";

/**
 * A string in the page's language. Numbers get their thousands separators, and `n` picks a
 * plural's form.
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 */
export function t(key, params = {}) {
  const forms = [page.strings[key] ?? key].flat();
  const text = forms[forms.length > 1 && params.n !== 1 ? 1 : 0];
  return text.replace(
    /\{(\w+)\}/g,
    (hole, name) => params[name]?.toLocaleString(page.lang) ?? hole,
  );
}

/** Whether an `import()` failed. Browsers word that differently, and give it no type of its own.
 * @param {unknown} problem */
export const notLoaded = (problem) =>
  problem instanceof TypeError && /imported module|module script/.test(problem.message);

/** What to tell the player about anything that was thrown. @param {any} problem */
export function errorText(problem) {
  const key = `error.${notLoaded(problem) ? "not_loaded" : problem?.code}`;
  return key in page.strings ? t(key, problem.details) : t("error.unexpected");
}
