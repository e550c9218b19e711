const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [n, ...a] = words.map(Number);
const next = new Int32Array(n);
let total = 0;
for (let i = n - 1; i >= 0; i--) {
  let j = i + 1;
  while (j < n && a[j] <= a[i]) j++; // hot
  total += next[i] = j;
}
console.log(total);
