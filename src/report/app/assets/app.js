// Gives each button its work, and keeps the page up to date for as long as banrye runs.

import { Fault, Gone, alert, attempt, call } from "./api.js";
import { all, control, one, phrase } from "./dom.js";
import { Form } from "./form.js";
import { Job } from "./job.js";
import { Storage, addressWith } from "./storage.js";

/** How long typing must pause before the problem is read again. */
const PAUSE = 250;
/** A request may also fail since the computer has slept, or changed its network. */
const RETRY = 2000;

const [main, bar, result] = [one("main"), one("#bar"), one("#result")];
const works = /** @type {HTMLSelectElement} */ (one("#works"));
const form = new Form(changed);
const storage = new Storage(main.dataset.work ?? "", form);
const check = new Job(() => storage.id, bar, one(".parts", result));
const [doctor, collection] = ["doctor", "collection"].map(
  (name) => new Job(() => name, one(`#${name}`), one(`#${name} .parts`)),
);
let [timer, asked] = [0, 0];
/** The edit that was applied, until the code changes again. */
let applied = /** @type {DOMStringMap | null} */ (null);

function changed() {
  alert(bar);
  attempt(bar, () => storage.save());
  clearTimeout(timer);
  timer = window.setTimeout(understand, PAUSE);
  refresh();
}

function refresh() {
  one("#welcome").hidden = !form.isEmpty;
  control("undo").hidden = applied?.after !== form.solution.editor.text;
  const isStale = Boolean(check.revision) && check.revision !== storage.revision && storage.isSaved;
  one(".stale").hidden = !isStale;
  form.solution.editor.highlight(
    isStale ? [] : all(".hint[open][data-line]").map((it) => Number(it.dataset.line)),
  );
}

function understand() {
  const own = ++asked;
  return attempt(bar, async () => {
    const understood = await call("understand", { id: storage.id, work: form.work });
    if (own !== asked) return;
    form.show(understood);
    // It has gone on as a copy.
    if (works.value !== storage.id) works.add(new Option("", storage.id, true, true), 0);
    works.selectedOptions[0].textContent = understood.title || phrase("untitled").textContent;
  });
}

/** @param {{input: string, expected: string} | null} own */
async function start(own) {
  // Else a work that was only ever loaded might differ from the stored one, and its result seem stale.
  attempt(bar, () => storage.save());
  await call("check", { id: storage.id, work: form.work, own });
  check.revision = "";
  if (!one("#description").hasAttribute("open")) one("#understood").removeAttribute("open");
  result.classList.add("begun");
  result.scrollIntoView({ block: "start" });
}

/** @param {string} text */
function setCode(text) {
  form.solution.editor.text = text;
  changed();
}

/** @type {Record<string, (button: HTMLInputElement) => unknown>} */
const actions = {
  new: () => location.assign(addressWith("work", main.dataset.unused ?? "")),
  locale: ({ value }) => location.assign(addressWith("locale", value)),
  check: () => start(null),
  try: () => start({ input: control("input").value, expected: control("expected").value }),
  async example() {
    form.work = (await call("example")).work;
    changed();
    control("check").focus();
    await start(null);
  },
  apply({ dataset }) {
    if (form.solution.editor.text !== dataset.before) throw Fault.saying("changed");
    applied = { ...dataset };
    setCode(dataset.after ?? "");
    control("check").focus();
  },
  undo() {
    setCode(applied?.before ?? "");
    form.solution.editor.focus();
  },
  async copy(button) {
    await navigator.clipboard.writeText(button.dataset.text ?? "");
    const label = (button.dataset.label ??= button.textContent ?? "");
    button.textContent = phrase("copied").textContent;
    button.addEventListener("blur", () => (button.textContent = label), { once: true });
  },
  async show({ value }) {
    const dialog = /** @type {HTMLDialogElement} */ (one(`#${value}`));
    alert(dialog);
    control("folder").value ||= (works.selectedOptions[0].textContent ?? "").replace(
      /[^\p{L}\p{N}]+/gu,
      "-",
    );
    dialog.showModal();
    if (value === "setup" && doctor.isOver) await call("doctor").then(() => doctor.hearItOut());
  },
  close: (button) => button.closest("dialog")?.close(),
  async delete() {
    await call("delete", { id: storage.id });
    location.replace(addressWith("work", null));
  },
  async export() {
    const { said } = await call("export", {
      id: storage.id,
      work: form.work,
      folder: control("folder").value,
    });
    alert(one("#export"), said);
  },
  async collect() {
    await call("collect", { address: control("address").value });
    await collection.hearItOut();
    await understand();
  },
};

/** @param {HTMLInputElement} source a button or a form */
function act(source) {
  const [action, within] = [actions[source.name], source.closest("dialog") ?? bar];
  if (!action) return;
  alert(within);
  attempt(within, () => action(source));
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) act(/** @type {any} */ (target));
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  act(/** @type {any} */ (event.target));
});
document.addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    act(control(one("#own").contains(document.activeElement) ? "try" : "check"));
  },
  { capture: true },
);
// Else a check would wait for it.
one("#setup").addEventListener("close", () => doctor.stop());
result.addEventListener("toggle", refresh, { capture: true });
works.addEventListener("change", () => location.assign(addressWith("work", works.value)));
addEventListener("beforeunload", (event) => storage.isSaved || event.preventDefault());

/** One round of news. A check that has ended may have learned the problem's constraints. */
async function keepUp() {
  const isLoaded = await storage.load().catch((fault) => {
    if (fault instanceof Gone) throw fault;
    alert(bar, fault.message);
  });
  main.inert = false;
  if (isLoaded) {
    refresh();
    understand();
  }
  const [wasOver, revision] = [check.isOver, check.revision];
  await check.hear();
  if (check.isOver && (!wasOver || revision !== check.revision)) understand();
  refresh();
}

for (let isGone = false; ;) {
  try {
    await keepUp();
    if (isGone) changed();
    isGone = false;
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    alert(bar, fault.message);
    isGone = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}
