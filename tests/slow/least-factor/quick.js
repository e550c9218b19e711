const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words[0]);
let factor = 2;
while (factor * factor <= n && n % factor) factor++; // hot
console.log(n % factor ? n : factor);
