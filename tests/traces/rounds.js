'use strict'
class Point {
  constructor(x, y) { this.x = x; this.y = y }
}

const factorial = (k) => {
  if (k < 2) return 1
  return k * factorial(k - 1)
}

const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number)
let total = 0
for (let i = 0; i < n; i++) total += a[i]
const p = new Point(1, 2)
while (p.x < 3)
  p.x++
const result = factorial(n)
console.log(total, result, p.x)
const last = Number(12n / BigInt(a[0])) // crashes on a zero
console.log(last)
