// Keeps a form and its stored work alike: each change is saved at once, and a change that another tab
// or the followed file has made is taken over.

import { Fault, call } from "./api.js";

export class Storage {
  /** The stored one that the form's work was made from. Null before the first is loaded. */
  revision = /** @type {string | null} */ (null);
  #form;
  #changes = 0;
  #savedChanges = 0;
  #isSaving = false;

  /**
   * @param {string} id
   * @param {import("./form.js").Form} form
   */
  constructor(id, form) {
    this.id = id;
    this.#form = form;
    this.#showId();
  }

  get isSaved() {
    return this.#savedChanges === this.#changes;
  }

  /** A change that comes while one is on its way is sent after it. */
  async save() {
    this.#changes += 1;
    if (this.#isSaving) return;
    this.#isSaving = true;
    const first = this.id;
    try {
      while (!this.isSaved) await this.#send();
    } finally {
      this.#isSaving = false;
    }
    if (this.id !== first) throw Fault.saying("forked");
  }

  async #send() {
    const [changes, revision] = [this.#changes, this.revision ?? ""];
    try {
      ({ id: this.id, revision: this.revision } = await call("save", {
        id: this.id,
        revision,
        work: this.#form.work,
      }));
    } catch (fault) {
      // The change after it may have mended that.
      if (changes === this.#changes) throw fault;
      return;
    }
    this.#savedChanges = changes;
    this.#showId();
  }

  /** @returns {Promise<boolean>} whether the form has changed */
  async load() {
    if (!this.isSaved) return false;
    const changes = this.#changes;
    const { work, revision } = await call("load", { id: this.id, revision: this.revision });
    if (!work || changes !== this.#changes) return false;
    [this.#form.work, this.revision] = [work, revision];
    return true;
  }

  /** So that a reload brings this work again. */
  #showId() {
    const address = addressWith("work", this.id);
    if (address !== location.href) history.replaceState(null, "", address);
  }
}

/** @type {(name: string, value: string | null) => string} */
export function addressWith(name, value) {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  return address.href;
}
