// What the probes of an instrumented copy call. `log.rs` describes what it writes.
"use strict";

const fs = require("node:fs");

const ROOM = 400;
const MOST_FIELDS = 12;
const MOST_DEPTH = 6;
const MOST_TOKENS = 1500;
const LONGEST_TEXT = 200;
const MARK_EVERY = 256;
const MOST_ROUTINE = 300;
const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;

const [first, last, stops] = fs.readFileSync("banrye-window", "utf8").split(" ").map(Number);
const log = fs.openSync("banrye-trace", "w");
/** @type {Map<number, string>} */
const shown = new Map();
let count = 0;
let routine = 0;
let truth = false;

/** @type {(value: unknown) => value is ArrayLike<unknown>} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
/** @type {(text: string) => string} */
const escaped = (text) =>
  text.slice(0, LONGEST_TEXT + 1).replaceAll("\t", "\\t").replaceAll("\n", "\\n");

/** @type {(value: unknown, room: number, depth: number, tokens: string[]) => void} */
function write(value, room, depth, tokens) {
  /** @type {(opener: string, shown: number, items: Iterable<unknown[]>) => void} */
  const group = (opener, shown, items) => {
    const isOutermostRecord = depth === 0 && opener === ".";
    const share = isOutermostRecord ? room : Math.max(Math.floor(room / shown), 4);
    tokens.push(opener);
    for (const parts of items) {
      if (shown-- === 0) break;
      for (const part of parts) write(part, share, depth + 1, tokens);
    }
    tokens.push("]");
  };
  if (typeof value === "string") {
    tokens.push(`"${escaped(value)}`);
  } else if (typeof value === "bigint") {
    tokens.push(BigInt.asIntN(3 * LONGEST_TEXT, value) === value ? `=${value}n` : "=<huge>n");
  } else if (value === null || ["number", "boolean", "undefined"].includes(typeof value)) {
    tokens.push(Object.is(value, -0) ? "=-0" : `=${value}`);
  } else if (typeof value !== "object" || depth >= MOST_DEPTH || tokens.length > MOST_TOKENS) {
    tokens.push("~");
  } else if (isList(value)) {
    const length = Math.min(value.length, isList(value[0]) ? Math.floor(Math.sqrt(room)) : room);
    group(`[${value.length}`, length, Array.from({ length }, (_, index) => [value[index]]));
  } else if (value instanceof Map) {
    group(`:${value.size}`, Math.min(value.size, room), value);
  } else if (value instanceof Set) {
    group(`{${value.size}`, Math.min(value.size, room), singly(value));
  } else if (isOfNode(value)) {
    tokens.push("~");
  } else {
    // By their descriptors, so that no getter of the program runs.
    const keys = Object.keys(value);
    const fields = keys
      .slice(0, room)
      .map((key) => [key, Object.getOwnPropertyDescriptor(value, key)?.value]);
    // A plain object is a map where its keys are no names, or are many.
    const isMap = keys.length > MOST_FIELDS || !keys.every((key) => NAME.test(key));
    group(isMap || keys.length === 0 ? `:${keys.length}` : ".", fields.length, fields);
  }
}

/** @param {Iterable<unknown>} items */
function* singly(items) {
  for (const item of items) yield [item];
}

/**
 * Whether it is a module, a stream or the like.
 * @param {object} value
 */
function isOfNode(value) {
  return ["readFileSync", "createInterface", "emit", "next"].some(
    (name) => name in value && typeof Reflect.get(value, name) === "function",
  );
}

/** @param {unknown} value */
function textOf(value) {
  /** @type {string[]} */
  const tokens = [];
  write(value, ROOM, 0, tokens);
  return tokens.join("\t");
}

/** @param {string} line */
function record(line) {
  fs.writeSync(log, `${line}\n`);
  return true;
}

/** @param {number} site */
function step(site) {
  const skipped = Math.max(routine - MOST_ROUTINE, 0);
  routine = site & 1 ? routine + 1 : 0;
  if (routine > MOST_ROUTINE) return false;
  const number = count++;
  if (number < last) return number >= first && record(`s\t${site}\t${Number(truth)}\t${skipped}`);
  if (stops) process.exit();
  if (number % MARK_EVERY === 0) record(`n\t${number}\t${fs.fstatSync(1).size}`);
  return false;
}

/** @type {(variable: number, read: () => unknown) => boolean} */
function show(variable, read) {
  let text = "~";
  try {
    text = textOf(read());
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
  }
  if (shown.get(variable) !== text) record(`v\t${variable}\t${text}`);
  shown.set(variable, text);
  return true;
}

Object.assign(globalThis, {
  /** @param {number} site */
  banrye_begin: (site) =>
    count < first || count >= last || (site & 1 && routine >= MOST_ROUTINE) || record(`b\t${site}`),
  banrye_step: step,
  /** @type {(site: number, condition: unknown) => boolean} */
  banrye_test: (site, condition) => {
    truth = Boolean(condition);
    return step(site);
  },
  banrye_show: show,
  /** @param {unknown} value */
  banrye_result: (value) => record(`r\t${textOf(value)}`),
  /** @param {boolean} isRecorded */
  banrye_done: (isRecorded) => {
    if (isRecorded) record(`e\t${fs.fstatSync(1).size}`);
    return truth;
  },
});
