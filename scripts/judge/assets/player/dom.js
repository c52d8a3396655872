// Builds the page's elements. Text goes in only as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}

/** @param {string} caption @param {(string | number)[]} values Each takes the place of a `{}`. */
export function worded(caption, ...values) {
  const texts = values.map((value) => (typeof value === "number" ? grouped(value) : value));
  return caption.replace(/\{\}/g, () => texts.shift() ?? "");
}

/** @param {Record<string, string>} captions Gives each element the words that page.html names for it. */
export function writeCaptions(captions) {
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const [text, label] = ["data-text", "data-label"].map((name) => captions[element.getAttribute(name) ?? ""]);
    if (text) element.textContent = text;
    if (label) element.setAttribute(element instanceof HTMLButtonElement ? "title" : "aria-label", label);
  }
}

/**
 * Scrolls a box, and never the page, until the element is in sight.
 * @param {Element} box
 * @param {Element} element
 */
export function reveal(box, element) {
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right) {
    box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
}
