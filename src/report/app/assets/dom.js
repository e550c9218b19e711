// Finds elements, and puts what the server has written in its place.

/** @typedef {[name: string, html: string][]} Parts */

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const one = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);

/**
 * An input, a text area, a list or a button. They share all that is used of them.
 * @type {(name: string, within?: ParentNode) => HTMLInputElement}
 */
export const control = (name, within = document) =>
  /** @type {HTMLInputElement} */ (one(`[name=${name}]`, within));

/** @type {(name: string) => HTMLElement} */
export const phrase = (name) => one(`#phrases [data-name=${name}]`);

/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/**
 * Only a part that has changed is made anew, so the rest keeps its focus and its scrolling.
 * @type {(container: HTMLElement, parts: Parts) => HTMLElement[]} gives those
 */
export function showParts(container, parts) {
  const shown = parts.filter(([, html]) => html);
  for (const old of all(":scope > *", container)) {
    if (!shown.some(([name]) => name === old.dataset.part)) old.remove();
  }
  return shown.flatMap(([name, html], place) => {
    const old = container.querySelector(`:scope > [data-part=${name}]`);
    if (old && written.get(old) === html) return [];
    const part = document.createElement("div");
    part.dataset.part = name;
    // The server has escaped every text of the user's, and the page's policy runs no inline script.
    part.innerHTML = html;
    written.set(part, html);
    if (old?.querySelector("details[open]"))
      part.querySelector("details")?.setAttribute("open", "");
    old?.remove();
    container.insertBefore(part, container.children[place] ?? null);
    all("code.flag", part).forEach(linkToItsControl);
    return [part];
  });
}

/** @param {HTMLElement} flag as a terminal takes it */
function linkToItsControl(flag) {
  const words = `${flag.textContent?.replace("=", " ")} `;
  const target = all("[data-flags]").find((it) =>
    it.dataset.flags?.split("|").some((name) => words.startsWith(`${name} `)),
  );
  if (!target) return;
  const [link, label] = [document.createElement("a"), target.dataset.label ?? ""];
  Object.assign(link, { href: "#", textContent: `“${label}”` });
  link.addEventListener("click", (event) => {
    event.preventDefault();
    for (const details of all("details").filter((it) => it.contains(target))) {
      details.setAttribute("open", "");
    }
    target.scrollIntoView({ block: "center" });
    if (target instanceof HTMLButtonElement) target.click();
    else (one("textarea", target) ?? target).focus();
  });
  flag.replaceWith(link);
  if (link.nextSibling instanceof Text) fitTheParticle(label, link.nextSibling);
}

/**
 * A Korean particle has one form after a consonant and another after a vowel.
 * @type {(word: string, rest: Text) => void}
 */
function fitTheParticle(word, rest) {
  const [object, means] = word.normalize("NFD").match(/[\u11a8-\u11c2]$/)
    ? ["을", "으로"]
    : ["를", "로"];
  rest.data = rest.data.replace(/^[을를]/, object).replace(/^으?로/, means);
}
