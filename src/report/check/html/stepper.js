// Steps through a trace. Without this script the page has the source and the table.

/**
 * @typedef {{headings: string[], rows: string[][], isLabelled: boolean, goesOn: boolean[]}} Grid
 * @typedef {[name: number, value: number, before: number]} Variable
 * @typedef {[line: number, event: number, calls: number, printed: number, Variable[]]} Step
 */

/** @type {(tag: string, contents: (Node | string)[], isChanged?: boolean) => HTMLElement} */
function element(tag, contents, isChanged = false) {
  const made = document.createElement(tag);
  made.append(...contents);
  made.classList.toggle("changed", isChanged);
  return made;
}

/** @type {(grid: Grid, before: string | Grid | undefined) => HTMLElement} */
function cells({ headings, rows, isLabelled, goesOn }, before) {
  const old = typeof before === "object" ? before : undefined;
  /** @type {(text: string, isThere?: boolean) => HTMLElement[]} */
  const heading = (text, isThere = true) => (isThere ? [element("th", [text])] : []);
  const body = rows.map((row, down) => {
    const made = row.map((text, across) => {
      // A list that was cut shorter went on as its last cell does.
      const oldRow = old?.rows[down] ?? (old?.goesOn[1] ? old.rows.at(-1) : undefined);
      const place = old?.headings.indexOf(headings[across]) ?? -1;
      const was = place < 0 && old?.goesOn[0] ? oldRow?.at(-1) : oldRow?.[place];
      return element("td", [text], text !== (was ?? ""));
    });
    const label = heading(`${down}`, isLabelled);
    return element("tr", [...label, ...made, ...heading("…", goesOn[0])]);
  });
  const top = [...heading("", isLabelled), ...headings.flatMap((it) => heading(it))];
  const bottom = element("tr", heading("⋮", goesOn[1]));
  const table = element("table", [element("tr", top), ...body, bottom]);
  table.className = "cells";
  return table;
}

/**
 * Scrolls only the box, and never the page.
 * @type {(box: HTMLElement, inner: Element) => void}
 */
function reveal(box, inner) {
  const [outer, own] = [box.getBoundingClientRect(), inner.getBoundingClientRect()];
  if (own.top < outer.top + 2 * own.height || own.bottom > outer.bottom - own.height) {
    box.scrollTop += own.top - outer.top - outer.height / 2;
  }
}

/** @param {HTMLElement} root holds the trace, and hears the arrow keys */
export function stepThrough(root) {
  if (!root.querySelector("script.steps")) return;
  /** @type {(selector: string) => HTMLElement} */
  const one = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);

  /** @type {{steps: Step[], parts: (string | Grid)[]}} */
  const { steps, parts } = JSON.parse(one("script.steps").textContent ?? "");
  const slider = /** @type {HTMLInputElement} */ (one(".stepper input"));
  const stepButtons = all(".stepper button");
  const source = one(".source");
  const rows = all("tr[data-first]");
  let current = 0;

  /** @param {Variable} variable */
  function entry([name, value, before]) {
    const [part, isChanged] = [parts[value], value !== before];
    const shown =
      typeof part === "string" ? element("code", [part], isChanged) : cells(part, parts[before]);
    return [element("dt", [`${parts[name]}`], isChanged), element("dd", [shown])];
  }

  /** @param {string} action the name of a button */
  function target(action) {
    const wanted = { first: 0, previous: current - 1, next: current + 1 }[action] ?? steps.length;
    return Math.max(0, Math.min(wanted, steps.length - 1));
  }

  /** @param {number} index */
  function showStep(index) {
    current = Math.min(index, steps.length - 1);
    const [line, event, calls, , variables] = steps[current];
    slider.value = `${current}`;
    one(".status").textContent = `${current + 1} / ${steps.length} · ${parts[event]}`;
    one(".calls").textContent = `${parts[calls]}`;
    one(".variables").replaceChildren(...variables.flatMap(entry));
    for (const value of all(".variables dd")) {
      const cell = value.querySelector("td.changed")?.getBoundingClientRect();
      if (cell) value.scrollLeft = cell.right - value.getBoundingClientRect().right + cell.width;
    }
    const printed = steps.slice(0, current + 1).map((step) => `${parts[step[3]]}`);
    const latest = printed.pop() ?? "";
    one(".printed").replaceChildren(printed.join(""), element("span", [latest], true));
    one(".printed").scrollTop = one(".printed").scrollHeight;
    [...source.children].forEach((own, at) => own.classList.toggle("current", at + 1 === line));
    if (source.children[line - 1]) reveal(source, source.children[line - 1]);
    for (const row of rows) {
      const isCurrent = Number(row.dataset.first) <= current && current <= Number(row.dataset.last);
      row.classList.toggle("current", isCurrent);
      if (isCurrent) reveal(one(".rows"), row);
    }
    for (const note of all(".note")) {
      note.classList.toggle("current", Number(note.dataset.step) === current);
    }
    // Not `disabled`, which would take the keyboard's focus away from the button just pressed.
    for (const button of stepButtons) {
      const isIdle = target(button.getAttribute("name") ?? "") === current;
      button.setAttribute("aria-disabled", `${isIdle}`);
    }
  }

  for (const button of stepButtons) {
    button.addEventListener("click", () => showStep(target(button.getAttribute("name") ?? "")));
  }
  for (const link of [...rows, ...all(".note")]) {
    link.addEventListener("click", () => showStep(Number(link.dataset.last ?? link.dataset.step)));
  }
  slider.addEventListener("input", () => showStep(slider.valueAsNumber));
  root.addEventListener("keydown", (event) => {
    const action = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    // A box that is too wide is scrolled by those keys.
    const box = event.target;
    if (box instanceof HTMLElement && box.tabIndex === 0 && box.scrollWidth > box.clientWidth)
      return;
    event.preventDefault();
    showStep(target(action));
  });
  for (const hidden of all("[hidden]")) hidden.hidden = false;
  root.classList.add("live");
  showStep(slider.valueAsNumber);
}
