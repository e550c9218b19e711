// Calls the server. `calls.rs` has each call and its answer.

import { one, phrase, showParts } from "./dom.js";

const token = new URLSearchParams(location.search).get("token");
const mostBytes = Number(one("main").dataset.mostBytes);

/** What the user is to be told. Its message is HTML. */
export class Fault extends Error {
  /** @param {string} name that of one of the page's phrases */
  static saying(name) {
    return new this(`<div class="fault" role="alert">${phrase(name).outerHTML}</div>`);
  }
}

export class Gone extends Fault {}

/** @type {(call: string, parameters?: object) => Promise<any>} */
export async function call(call, parameters) {
  const body = new Blob([JSON.stringify({ call, ...parameters }, wellFormed)]);
  if (body.size > mostBytes) throw Fault.saying("too-large");
  // It then ends in peace though the tab is closed. A browser allows that for 64 KiB in all.
  const keepalive = body.size < 8 << 10;
  const request = {
    method: "POST",
    headers: { Authorization: `Bearer ${token}` },
    body,
    keepalive,
  };
  const answer = await fetch(`/api?locale=${document.documentElement.lang}`, request)
    .then((response) => response.json())
    .catch(() => Promise.reject(Gone.saying("gone")));
  if (answer.fault) throw new Fault(answer.fault);
  return answer;
}

/**
 * Half of a character, as a careless copy leaves it, is no text to the server.
 * @type {(key: string, value: unknown) => unknown}
 */
const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

/** @type {(within: HTMLElement, html?: string) => void} */
export function alert(within, html = "") {
  showParts(one(".alerts", within), [["alert", html]]);
}

/**
 * Does the work, and shows its fault if it has one.
 * @type {(within: HTMLElement, work: () => unknown) => Promise<void>}
 */
export async function attempt(within, work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    alert(within, error.message);
  }
}
