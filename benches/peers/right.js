const [games, wins] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(BigInt);
const rate = (wins * 100n) / games;
const shortBy = (rate + 1n) * games - 100n * wins;
console.log(String(rate >= 99n ? -1 : (shortBy + 98n - rate) / (99n - rate)));
