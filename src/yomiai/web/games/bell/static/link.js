// What a page starts from. The server puts that in the page; a page from a file has to ask.

import { button, byId, errorText, h, page, request, t } from "#kit";

const main = byId("main");

/** Show something else in place of the page. It never resolves, so the page's script stops there.
 * @param {Node} content @returns {Promise<never>} */
export function showInstead(content) {
  main.replaceChildren(content);
  return new Promise(() => {});
}

/** A copy of one of the page's templates. @param {string} id */
export const fromTemplate = (id) =>
  document.importNode(
    /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content,
    true,
  );

/** See `open_link` in games/bell/questions.py. @param {string} name @returns {Promise<any>} */
export async function readLink(name) {
  if (page.link) return page.link;
  const body = { page: name, query: location.search, seed: Math.floor(Math.random() * 1e9) };
  main.setAttribute("aria-busy", "true");
  try {
    return await request("POST", "/api/bell/link", { body });
  } catch (error) {
    const why = h("p", { class: "notice bad", role: "alert" }, errorText(error));
    const again = button(t("common.reload"), () => location.reload(), "primary");
    return showInstead(h("div", { class: "column" }, why, again));
  } finally {
    main.removeAttribute("aria-busy");
  }
}
