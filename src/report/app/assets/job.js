// Shows a job of the server's: its progress, a button to stop it, and its parts as they come.

import { call } from "./api.js";
import { control, one, showParts } from "./dom.js";
import { stepThrough } from "./stepper.js";

export class Job {
  isOver = true;
  /** That of the work which was checked. */
  revision = "";
  #seen = 0;
  #name;
  #bar;
  #parts;

  /**
   * @param {() => string} name
   * @param {HTMLElement} bar
   * @param {HTMLElement} parts
   */
  constructor(name, bar, parts) {
    this.#name = name;
    this.#bar = bar;
    this.#parts = parts;
    control("stop", bar).addEventListener("click", () => this.stop());
  }

  /** If banrye is gone, so is the job. */
  stop() {
    call("stop", { job: this.#name() }).catch(() => {});
  }

  /** Waits a moment for news. The server stops a job of which no one asks. */
  async hear() {
    const news = await call("news", { job: this.#name(), seen: this.#seen });
    // Another check's hints start closed.
    if (news.revision !== this.revision) showParts(this.#parts, []);
    [this.#seen, this.isOver, this.revision] = [news.version, news.isOver, news.revision];
    control("stop", this.#bar).hidden = this.isOver;
    this.#parts.ariaBusy = `${!this.isOver}`;
    const [doing, words] = [one(".doing", this.#bar), this.isOver ? "" : news.doing];
    // A screen reader would read it out again.
    if (doing.textContent !== words) doing.textContent = words;
    one(".count", this.#bar).textContent = this.isOver ? "" : (news.count ?? "");
    if (news.parts) showParts(this.#parts, news.parts).forEach(stepThrough);
  }

  async hearItOut() {
    do await this.hear();
    while (!this.isOver);
  }
}
