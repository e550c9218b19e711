const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [n, ...ends] = words.map(Number);
const neighbours = Array.from({ length: n + 1 }, () => []);
let pairs = 0;
ends.forEach((vertex, at) => {
  for (const other of neighbours[vertex]) if (other !== vertex) pairs++; // hot
  neighbours[vertex].push(ends[at ^ 1]);
});
console.log(pairs);
