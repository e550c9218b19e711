// Loaded before a program. Many choose between stdin and a file of their own by the platform.
"use strict";

const fs = require("node:fs");
const os = require("node:os");

const platform = process.platform;

Object.defineProperty(process, "platform", {
  // Node's own modules must still know where they are.
  get: () => (/[ (]node:/.test(new Error().stack?.split("\n")[2] ?? "") ? platform : "linux"),
});
Object.defineProperties(os, {
  EOL: { value: "\n" },
  platform: { value: () => "linux" },
  type: { value: () => "Linux" },
});

// Here that path is a file, which each call would erase.
const writeFileSync = fs.writeFileSync;
fs.writeFileSync = (file, data, options) =>
  writeFileSync(file === "dev//stdout" ? 1 : file, data, options);
