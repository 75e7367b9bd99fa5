// Finding and making elements, and fetching the site's own files.

/** @template {Element} T @param {string} selector @param {new () => T} kind @returns {T} */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} selector */
export const part = (selector) => find(selector, HTMLElement);

/** Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children @returns {HTMLElementTagNameMap[Tag]} */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** "no-legend" becomes "No legend". @param {string} name */
export const inWords = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

/** Shows a value, unless the user is typing there.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} value */
export function update(field, value) {
  if (field !== document.activeElement) field.value = value;
}

/** Marks the one button of a group whose value this is.
 * @param {HTMLElement} group @param {string} value */
export function choose(group, value) {
  for (const button of group.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", `${button.value === value}`);
  }
}

/** @param {string} folder @param {string[]} names @returns {Promise<Record<string, ArrayBuffer>>} */
export async function fetchAll(folder, names) {
  const fetchOne = async (/** @type {string} */ name) => {
    const response = await fetch(folder + name).catch(() => undefined);
    if (!response?.ok)
      throw new Error(`${folder}${name} could not be loaded; check the connection`);
    return [name, await response.arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(names.map(fetchOne)));
}
