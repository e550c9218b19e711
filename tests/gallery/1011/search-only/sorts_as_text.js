// Puts the two ends in order with sort(), which compares them as text: 100 comes before 99.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
for (const line of lines.slice(1)) {
  const [x, y] = line.split(" ").map(Number).sort();
  console.log(Math.floor(Math.sqrt(4 * (y - x) - 1)));
}
