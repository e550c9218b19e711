// The controls that hold a work, and what is shown beside them of how it was understood.

import { all, control, one, showParts } from "./dom.js";
import { DESCRIPTION, Editor } from "./editor.js";
import { keepExponents } from "./paste.js";

/**
 * @typedef {{text: string, language: string}} Code
 * @typedef {{solution: Code, references: Code[], description: string, [field: string]: any}} Work
 * @typedef {{name: string, extensions: string[]} | null} Language
 * @typedef {object} Understood
 * @property {import("./dom.js").Parts | null} parts
 * @property {import("./dom.js").Parts} beside
 * @property {string | null} description
 * @property {import("./monaco.js").Marker[]} marks
 * @property {Language[]} languages the solution's, and then each reference's
 * @property {string | null} judge
 * @property {string | null} example
 */

const TEXTS = ["problem", "page", "judge", "order", "float", "time_limit", "memory_limit"];
const SWITCHES = ["ignores_case", "is_patient"];

/** @type {(list: HTMLElement, detected?: string | null) => void} */
function showDetected(list, detected) {
  const option = one("option", list);
  option.textContent = [option.dataset.lead, detected].filter(Boolean).join(": ");
}

/** An editor, and the list of languages above it. */
class CodeBox {
  /**
   * @param {HTMLElement} box
   * @param {() => void} onChange
   */
  constructor(box, onChange) {
    this.box = box;
    this.editor = new Editor(one(".editor", box), onChange);
    this.language = control("lang", box);
    this.language.addEventListener("input", onChange);
  }

  /** @returns {Code} */
  get code() {
    return { text: this.editor.text, language: this.language.value };
  }

  set code({ text, language }) {
    this.editor.text = text;
    this.language.value = language;
  }

  /** @param {Language} language */
  show(language) {
    showDetected(this.language, this.language.value ? null : language?.name);
    this.editor.colour(language?.extensions ?? []);
  }
}

export class Form {
  #onChange;
  /** @type {CodeBox[]} */
  #references = [];
  #description;
  /** Until then its editor only shows banrye's own. */
  #isCorrected = false;

  /** @param {() => void} onChange hears of the user's changes only */
  constructor(onChange) {
    this.#onChange = onChange;
    this.solution = new CodeBox(one("#solution"), onChange);
    /** @param {boolean} isCorrected */
    const describe = (isCorrected) => {
      this.#isCorrected = isCorrected;
      onChange();
    };
    this.#description = new Editor(one("#description .editor"), () => describe(true), DESCRIPTION);
    keepExponents(control("page"));
    control("redraft").addEventListener("click", () => describe(false));
    control("add").addEventListener("click", () => this.#addReference().editor.focus());
    for (const name of [...TEXTS, ...SWITCHES]) control(name).addEventListener("input", onChange);
  }

  /** @returns {Work} */
  get work() {
    return {
      ...Object.fromEntries(TEXTS.map((name) => [name, control(name).value])),
      ...Object.fromEntries(SWITCHES.map((name) => [name, control(name).checked])),
      description: this.#isCorrected ? this.#description.text : "",
      solution: this.solution.code,
      references: this.#references.map((it) => it.code),
    };
  }

  set work(work) {
    for (const name of TEXTS) control(name).value = work[name];
    for (const name of SWITCHES) control(name).checked = work[name];
    this.#isCorrected = work.description !== "";
    if (this.#isCorrected) this.#description.text = work.description;
    this.solution.code = work.solution;
    const codes = work.references.length > 0 ? work.references : [{ text: "", language: "" }];
    this.#references.slice(codes.length).forEach((it) => this.#removeReference(it));
    codes.forEach((code, at) => ((this.#references[at] ?? this.#addReference()).code = code));
  }

  get isEmpty() {
    const { page, problem, solution, references } = this.work;
    return ![page, problem, solution.text, ...references.map((it) => it.text)].some(Boolean);
  }

  /** @param {Understood} understood */
  show({ parts, beside, description, marks, languages, judge, example }) {
    if (parts) showParts(one("#understood > .parts"), parts);
    const [news] = showParts(one("#description .parts"), beside);
    if (news?.querySelector(".fault")) one("#description").setAttribute("open", "");
    one("#description").hidden = example === null && description === null && !this.#isCorrected;
    if (!this.#isCorrected) this.#description.text = description ?? "";
    this.#description.mark(marks);
    [this.solution, ...this.#references].forEach((box, at) => box.show(languages[at]));
    showDetected(control("judge"), control("judge").value ? null : judge);
    control("input").placeholder = example ?? "";
  }

  #addReference() {
    const template = /** @type {HTMLTemplateElement} */ (one("#references template"));
    template.before(template.content.cloneNode(true));
    const reference = new CodeBox(all(".reference")[this.#references.length], this.#onChange);
    control("remove", reference.box).addEventListener("click", () => {
      this.#removeReference(reference);
      control("add").focus();
      this.#onChange();
    });
    this.#references.push(reference);
    this.#countReferences();
    return reference;
  }

  /** @param {CodeBox} reference */
  #removeReference(reference) {
    this.#references = this.#references.filter((it) => it !== reference);
    reference.editor.dispose();
    reference.box.remove();
    this.#countReferences();
  }

  #countReferences() {
    const count = this.#references.length;
    control("add").disabled = count >= Number(one("main").dataset.mostReferences);
    this.#references.forEach(({ box }, at) => {
      one("span", box).textContent = `accepted-${at + 1}`;
      control("remove", box).hidden = count === 1;
    });
  }
}
