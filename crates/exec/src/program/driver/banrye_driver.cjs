// Calls a function in JavaScript. `wire.rs` describes what is read.
//
// Loading this reads no input, so a warm runtime does it once for all cases.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const leetcode = require("./banrye_leetcode.cjs");

/** @typedef {[name: string, values: unknown[], nodes: string[], isVoid: boolean]} Call */

/** @type {Function | undefined} */
let script;

/** @type {(value: any) => string} */
function encode(value) {
  if (typeof value === "bigint") return `${value}`;
  if (typeof value === "number") {
    // Past 2⁵³ the usual spelling of an integer ends in zeros that are not its digits.
    const size = Math.abs(value);
    return `${2 ** 53 < size && size <= 2 ** 64 ? BigInt(value) : value}`;
  }
  if (typeof value === "object" && value !== null) {
    if (Symbol.iterator in value) return `[${Array.from(value, encode).join()}]`;
    if ("val" in value) return encode(leetcode.valuesOf(value));
  }
  return JSON.stringify(value) ?? "null";
}

/** @param {string} line */
function finish(line) {
  const bytes = Buffer.from(`\x1ebanrye ${line}\n`);
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
}

/** @returns {[host: string, isSequence: boolean, calls: Call[]]} */
function read() {
  const text = fs.readFileSync(0, "utf8");
  /** @type {(key: string, value: any) => unknown} */
  const exact = (_, value) => (value?.banrye ? BigInt(value.banrye) : value);
  return JSON.parse(text, text.includes('{"banrye":') ? exact : undefined);
}

const needLodash = () => {
  finish("needs lodash");
  process.exit(1);
};
const LODASH = new Proxy(needLodash, { get: needLodash });

const micros = () => performance.now() * 1000;

/**
 * @param {NodeJS.Require} require
 * @param {string} name of the solution's file
 * @param {boolean} isLeetCodes
 */
module.exports = (require, name, isLeetCodes) => {
  const began = micros();
  const [host, isSequence, calls] = read();
  for (const [, values, nodes] of calls) leetcode.makeNodes(values, nodes);
  const own = micros() - began;

  /** @param {any} callee */
  const banryeCall = (callee) => {
    const [first, values, , isInPlace] = calls[0];
    if (isSequence) {
      const object = new callee(...values);
      // Each at once, as a later call may change what this one has returned.
      const results = calls.slice(1).map(([method, given]) => encode(object[method](...given)));
      return finish(`${Math.round(own)} [${["null", ...results].join()}]`);
    }
    const result = host ? new callee()[first](...values) : callee(...values);
    const returned = micros();
    const text = encode(isInPlace ? values[0] : result);
    finish(`${Math.round(own + micros() - returned)} ${text}`);
  };
  Object.assign(globalThis, { banryeCall }, isLeetCodes ? { ...leetcode.globals, _: LODASH } : {});

  const filename = path.join(__dirname, name);
  script ??= vm.compileFunction(
    fs.readFileSync(path.join(__dirname, "banrye_script.cjs"), "utf8"),
    ["exports", "require", "module"],
    { filename },
  );
  const module = { exports: {} };
  try {
    script(module.exports, require, module);
  } catch (error) {
    // Below `banryeCall` comes the line that we added to the solution's file.
    const told = `${error instanceof Error ? error.stack : `Error: ${error}`}`;
    const lines = told.split(/\n.*at banryeCall /)[0].split("\n");
    const isOwn = (/** @type {string} */ line) => !/^ +at /.test(line) || line.includes(filename);
    fs.writeSync(2, `${lines.filter(isOwn).join("\n")}\n`);
    process.exitCode = 1;
  }
};
