#!/usr/bin/env node
const lines = [];
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => { lines.push(line); })
  .on("close", function () { solve(); process.exit(); });

function solve() {
  const seen = new Set(), names = new Map(), counts = {};
  const grid = Array.from({ length: 1000 }, () => new Int32Array(1000));
  steps = 0;
  [3, 1].sort((one, other) => { return one - other; }).forEach(item => {
    seen.add(item);
    names.set("a", [item, 2n]);
    counts[item] = undefined;
    steps++;
  });
  outer: for (const { at } of [{ at: 1 }]) for (var key in counts) {
    if (key === "3") break outer; else grid[at][2] = -5;
  }
  try { throw new Error(); } catch { var caught = "a\tb"; }
  console.log(steps);
}
