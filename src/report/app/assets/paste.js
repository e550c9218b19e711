// A browser's plain copy of 2<sup>20</sup> is 220. Its HTML copy still tells where the exponent was.

/** How much of the text before an exponent is looked for. */
const CONTEXT = 8;

/** @type {(plain: string, html: string) => string} */
function withExponents(plain, html) {
  // A parsed document runs nothing and loads nothing.
  const copy = new DOMParser().parseFromString(html, "text/html");
  const range = copy.createRange();
  let [done, rest] = ["", plain];
  for (const raised of copy.querySelectorAll("sup")) {
    const exponent = raised.textContent?.trim() ?? "";
    range.setStart(copy.body, 0);
    range.setEndBefore(raised);
    const base = /\S*$/.exec(range.toString().slice(-CONTEXT))?.[0] ?? "";
    const at = rest.indexOf(base + exponent);
    if (!base || !exponent || at < 0 || /^(st|nd|rd|th)$/.test(exponent)) continue;
    done += `${rest.slice(0, at)}${base}^${/^\w+$/.test(exponent) ? exponent : `(${exponent})`}`;
    rest = rest.slice(at + base.length + exponent.length);
  }
  return done + rest;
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
