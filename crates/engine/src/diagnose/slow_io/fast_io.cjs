// Put before a program: a `console.log` that prints everything at once, at the end.
{
  /** @type {string[]} */
  const lines = [];
  const { format } = require("node:util");
  console.log = (...values) => void lines.push(format(...values));
  process.on("exit", () => require("node:fs").writeFileSync(1, lines.join("\n") + "\n"));
}
