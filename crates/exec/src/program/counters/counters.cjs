// Put before a counted copy, which calls what this gives. `mod.rs` describes what it writes.

/** @param {number} sites */
function banryeCounters(sites) {
  const MOST_TICKS = 1e7;
  const MOVED_IN_A_STEP = 4;
  const [SCAN, MOVE] = [0, 2];
  const { Array, Map, Math, Number, Set, process } = globalThis;
  const counts = new Array(4 * sites).fill(0);
  const lefts = new Array(sites).fill(0);
  const distances = new Array(sites).fill(Number.MAX_SAFE_INTEGER);
  const nearest = new Array(2 * sites).fill(0);
  let [ticks, weight] = [0, 0];

  process.once("exit", () => {
    const branches = counts.map((count, key) => (count ? ` ${key} ${count}` : ""));
    const pairs = distances.map((distance, site) =>
      distance < Number.MAX_SAFE_INTEGER ? ` ${site} ${nearest[2 * site]} ${nearest[2 * site + 1]}` : "",
    );
    const [steps, isCut] = [Math.floor(ticks + weight), Number(ticks > MOST_TICKS)];
    process.stderr.write(`\nbanrye-counts ${steps} ${isCut};${branches.join("")};${pairs.join("")}\n`);
  });

  /** @param {unknown} value */
  function numberOf(value) {
    if (typeof value === "number") return value;
    if (typeof value === "string" && value.length === 1) return value.charCodeAt(0);
    return typeof value === "bigint" ? Number(value) : NaN;
  }

  return {
    /** @param {number} site */
    tick(site) {
      counts[4 * site + 3]++;
      if (++ticks > MOST_TICKS) process.exit(1);
    },
    /** @type {<T>(site: number, value: T) => T} */
    left: (site, value) => (lefts[site] = value),
    /** @type {<T>(site: number, value: T) => T} */
    right(site, value) {
      const [one, other] = [numberOf(lefts[site]), numberOf(value)];
      counts[4 * site + (lefts[site] === value || one === other ? 1 : one > other ? 2 : 0)]++;
      const distance = Math.abs(one - other);
      if (distance > 0 && distance < distances[site] && Number.isSafeInteger(one) && Number.isSafeInteger(other)) {
        distances[site] = distance;
        nearest[2 * site] = one;
        nearest[2 * site + 1] = other;
      }
      return value;
    },
    /** @type {<T>(value: T, manner: number) => T} */
    weigh(value, manner) {
      if (Array.isArray(value) || typeof value === "string") {
        weight += manner === MOVE ? value.length / MOVED_IN_A_STEP : value.length;
      } else if (manner === SCAN && (value instanceof Set || value instanceof Map)) {
        weight += value.size;
      }
      return value;
    },
  };
}

void banryeCounters;
