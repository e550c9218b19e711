const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
let [n, room] = lines[0].split(" ").map(Number);
const weight = [], value = [], taken = [];
for (let i = 0; i < n; i++) [weight[i], value[i]] = lines[i + 1].split(" ").map(Number);
let total = 0;
for (let round = 0; round < n; round++) {
    let best = -1;
    for (let i = 0; i < n; i++) {
        if (taken[i] || weight[i] > room) continue;
        if (best < 0 || value[i] * weight[best] > value[best] * weight[i]) best = i;
    }
    if (best < 0) break;
    taken[best] = true;
    room -= weight[best];
    total += value[best];
}
console.log(total);
