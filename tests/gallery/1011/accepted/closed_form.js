const [trips, ...ends] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
for (let trip = 0; trip < trips; trip++) {
  const distance = ends[2 * trip + 1] - ends[2 * trip];
  console.log(Math.floor(Math.sqrt(4 * distance - 1)));
}
