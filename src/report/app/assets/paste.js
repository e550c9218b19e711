// A browser's plain copy of 2<sup>20</sup> is 220. Its HTML copy still tells where the exponent was.

/** How much of the text before an exponent is looked for. */
const CONTEXT = 8;

/**
 * A pattern for the text, whatever white space it has.
 * @type {(text: string) => string}
 */
const loosely = (text) =>
  [...text.replace(/\s/g, "")].map((it) => `\\u{${it.codePointAt(0)?.toString(16)}}\\s*`).join("");

/**
 * All or none, since the server restores 104 to 10^4 only on a page that has no power.
 * @type {(plain: string, html: string) => string}
 */
function withExponents(plain, html) {
  // A parsed document runs nothing and loads nothing.
  const copy = new DOMParser().parseFromString(html, "text/html");
  const range = copy.createRange();
  let [text, done] = ["", 0];
  for (const raised of copy.querySelectorAll("sup")) {
    const exponent = raised.textContent?.trim() ?? "";
    range.setStart(raised.closest("p, li, td, th, div, pre") ?? copy.body, 0);
    range.setEndBefore(raised);
    const before = range.toString().trim().slice(-CONTEXT);
    if (!before || /^(st|nd|rd|th|)$/.test(exponent)) continue;
    const pattern = new RegExp(`(?<=${loosely(before)})${loosely(exponent)}?`, "gu");
    pattern.lastIndex = done;
    const found = pattern.exec(plain);
    if (!found) return plain;
    text += `${plain.slice(done, found.index)}^${/^\w+$/.test(exponent) ? exponent : `(${exponent})`}`;
    done = pattern.lastIndex;
  }
  return text + plain.slice(done);
}

/** @param {HTMLInputElement} field */
export function keepExponents(field) {
  field.addEventListener("paste", (event) => {
    const [plain, html] = ["plain", "html"].map(
      (it) => event.clipboardData?.getData(`text/${it}`) ?? "",
    );
    const text = html.includes("<sup") ? withExponents(plain, html) : plain;
    if (text === plain) return;
    event.preventDefault();
    field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.dispatchEvent(new Event("input"));
  });
}
