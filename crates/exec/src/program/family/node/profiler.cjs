// Loaded before a program, it appends the lines that V8's profiler sees to a file.
//
// A busy program never yields, so a worker asks for the profile, a slice at a time.
"use strict";
const fs = require("node:fs");
const inspector = require("node:inspector");
const path = require("node:path");
const threads = require("node:worker_threads");

const SLICE_MILLISECONDS = 200;
const SAMPLE_MICROSECONDS = 4000;

/**
 * A built-in function's ticks carry the lines of its caller.
 * @param {inspector.Profiler.Profile} profile
 * @param {string} name Of the program's file.
 * @returns {string}
 */
function samples(profile, name) {
  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const pending = [{ node: profile.nodes[0], isOwn: false }];
  let text = "";
  for (const { node, isOwn: isCallerOwn } of pending) {
    const { url } = node.callFrame;
    const isOwn = url === "" ? isCallerOwn : url.endsWith(`/${name}`);
    const ticks = isOwn ? (node.positionTicks ?? []) : [];
    for (const tick of ticks) text += `${tick.line}\n`.repeat(tick.ticks);
    const placed = ticks.reduce((sum, tick) => sum + tick.ticks, 0);
    text += "-\n".repeat(Math.max((node.hitCount ?? 0) - placed, 0));
    for (const id of node.children ?? []) {
      const child = nodes.get(id);
      if (child) pending.push({ node: child, isOwn });
    }
  }
  return text;
}

/** @param {{ name: string, started: Int32Array }} task */
function sampleForever({ name, started }) {
  const session = new inspector.Session();
  session.connectToMainThread();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  session.post("Profiler.start", () => {
    Atomics.store(started, 0, 1);
    Atomics.notify(started, 0);
  });
  setInterval(() => {
    session.post("Profiler.stop", (error, result) => {
      if (!error) fs.appendFileSync("banrye-samples", samples(result.profile, name));
    });
    session.post("Profiler.start");
  }, SLICE_MILLISECONDS);
}

if (threads.isMainThread) {
  const started = new Int32Array(new SharedArrayBuffer(4));
  // A function's driver starts in place of its file.
  const name = path.basename(process.argv[1]).replace("banrye_start.cjs", "Main.js");
  const workerData = { name, started };
  new threads.Worker(__filename, { workerData, execArgv: [] }).unref();
  // A profiler knows a running loop's code only if it saw it compiled. So it starts first, and a
  // profile that never ends keeps it between the slices.
  Atomics.wait(started, 0, 0, 1000);
  console.profile();
} else {
  sampleForever(threads.workerData);
}
