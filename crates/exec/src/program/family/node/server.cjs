// Runs a JavaScript program once for each request, in one started Node.js.
//
// Node cannot fork, and a new context makes every use of a global slow. So each case is a new
// call of the program's module function, and what it left on the global object is deleted.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const vm = require("node:vm");

const STDIN = 0;
const STDOUT = 1;
const [REQUESTS, REPLIES] = [3, 4].map((number) => {
  const given = process.env[`BANRYE_FD${number}`];
  return given ? fs.openSync(given, "r+") : number;
});
const REQUEST_BYTES = 32;

process.argv.splice(1, 1);
const file = process.argv[1];
const parameters = ["exports", "require", "module", "__filename", "__dirname"];
const program = vm.compileFunction(fs.readFileSync(file, "utf8"), parameters, { filename: file });
const ownGlobals = new Set(Reflect.ownKeys(globalThis));
/** A fresh Node.js reads stdin in pieces of this size, and some programs take just the first. */
const chunk = Buffer.alloc(64 * 1024);
const isInDialogue = fs.fstatSync(STDIN).isFIFO();
const quit = process.exit.bind(process);

/** @type {Readable | undefined} */
let stdin;
/** @type {{ code: number, printed: number } | undefined} */
let ending;

/**
 * Notes how the case ended. Callbacks may still run afterwards, but their output will not count.
 * @param {number} code
 */
function end(code) {
  const listeners = process.listeners("exit");
  process.removeAllListeners("exit");
  listeners.forEach((listener) => listener(code));
  ending ??= { code, printed: fs.fstatSync(STDOUT).size };
  stdin?.destroy();
  return ending;
}

/** @param {number} exitCode */
function reply(exitCode) {
  fs.writeSync(REPLIES, BigInt64Array.of(BigInt((exitCode & 0xff) << 8), 0n, 0n));
}

function runCase() {
  const module = { exports: {}, filename: file };
  const require = Object.assign(createRequire(file), { main: module });
  program.call(module.exports, module.exports, require, module, file, path.dirname(file));
}

function awaitRequest() {
  const request = Buffer.alloc(REQUEST_BYTES);
  if (fs.readSync(REQUESTS, request) !== REQUEST_BYTES) quit();
  if (request[0]) {
    process.argv[process.argv.length - 1] = request.toString("latin1", 0, request.indexOf(0));
  }
  // The event loop has run dry exactly when a fresh Node.js would have exited.
  process.once("beforeExit", finishCase);
  process.on("uncaughtException", () => end(1));
  setImmediate(runCase);
}

function finishCase() {
  const { code, printed } = end(Number(process.exitCode ?? 0));
  if (!isInDialogue) fs.ftruncateSync(STDOUT, printed);
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!ownGlobals.has(name) && !Reflect.deleteProperty(globalThis, name)) quit();
  }
  process.removeAllListeners("uncaughtException");
  stdin = ending = process.exitCode = undefined;
  reply(code);
  awaitRequest();
}

function openStdin() {
  const pull = () => {
    const length = fs.readSync(STDIN, chunk);
    stream.push(length > 0 ? Buffer.from(chunk.subarray(0, length)) : null);
  };
  // A stream reads ahead, which in a dialogue would block before the program has answered.
  const pullOnceIdle = () => {
    setImmediate(() => {
      if (stream.destroyed) return;
      if (stream.isPaused() && !stream.listenerCount("readable")) stream.once("resume", pullOnceIdle);
      else pull();
    });
  };
  const stream = new Readable({ read: isInDialogue ? pullOnceIdle : pull });
  return Object.assign(stream, { fd: STDIN });
}

Object.defineProperty(process, "stdin", { get: () => (stdin ??= openStdin()) });
process.exit = (code) => {
  end(Number(code ?? process.exitCode ?? 0));
  throw new Error("process.exit");
};
reply(0);
awaitRequest();
