// Stands in for a program: runs the variant that it is handed, and ends a slow one.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const handed = fs.readFileSync("banrye-variant", "utf8");
const newline = handed.indexOf("\n");
const variant = vm.compileFunction(handed.slice(newline + 1), ["exports", "require", "module"]);
Object.assign(globalThis, { banryeVariant: () => variant(exports, require, module) });
// This does not reach a callback, whose endless loop costs the runtime.
const timeout = Math.ceil(Number(handed.slice(0, newline)) / 1000);
vm.runInThisContext("banryeVariant()", { timeout });
