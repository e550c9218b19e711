// Put before a program: arithmetic that goes over to BigInt where a number would lose digits.
{
  /** @type {Record<string, (a: any, b: any) => any>} */
  const operators = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => a / b,
    "%": (a, b) => a % b,
    "**": (a, b) => a ** b,
    "<<": (a, b) => a << b,
    ">>": (a, b) => a >> b,
    "&": (a, b) => a & b,
    "|": (a, b) => a | b,
    "^": (a, b) => a ^ b,
    "===": (a, b) => a === b,
  };
  const plain = { Number, parseInt, log: console.log };
  /** @type {(value: unknown) => boolean} */
  const isBig = (value) => typeof value === "bigint";
  /** @type {(value: unknown) => boolean} */
  const isWhole = (value) => isBig(value) || plain.Number.isInteger(value);
  /** @type {(value: bigint) => bigint | number} */
  const narrowed = (value) => (plain.Number.isSafeInteger(plain.Number(value)) ? plain.Number(value) : value);

  let line = 0;
  let hasTold = false;
  /** @type {<T>(number: number, value: T) => T} */
  const banryeAt = (number, value) => {
    line = number;
    return value;
  };
  /** @type {(exact: bigint, usual: number) => void} */
  const compare = (exact, usual) => {
    if (!hasTold && !(Number.isInteger(usual) && BigInt(usual) === exact)) {
      hasTold = true;
      console.error(`banrye: overflow on line ${line}`);
    }
  };

  /** @type {(a: any, operator: string, b: any) => unknown} */
  const banryeWide = (a, operator, b) => {
    const apply = operators[operator];
    if (!isWhole(a) || !isWhole(b) || operator === "===") {
      const isMixed = isBig(a) !== isBig(b) && typeof a !== "string" && typeof b !== "string";
      return isMixed ? apply(plain.Number(a), plain.Number(b)) : apply(a, b);
    }
    if (!isBig(a) && !isBig(b)) {
      const result = apply(a, b);
      const isBitwise = ["<<", ">>", "&", "|", "^"].includes(operator);
      const isShort = (a | 0) === a && (b | 0) === b && operator !== "<<";
      if (isBitwise ? isShort : !(Math.abs(result) > plain.Number.MAX_SAFE_INTEGER) || b === 0) {
        return result;
      }
    }
    // A program that has BigInts of its own keeps them.
    const exact = apply(BigInt(a), BigInt(b));
    if (!isBig(a) && !isBig(b)) compare(exact, apply(a, b));
    return [a, b].some((it) => isBig(it) && !isBig(narrowed(it))) ? exact : narrowed(exact);
  };

  /** @type {(parse: Function, values: unknown[]) => unknown} */
  const parsed = (parse, values) => {
    const [text] = values;
    const isLong = typeof text === "string" && /^\s*-?\d{16,}\s*$/.test(text);
    if (isLong) compare(BigInt(text), parse(text));
    return isLong ? narrowed(BigInt(text)) : isBig(text) ? narrowed(BigInt(`${text}`)) : parse(...values);
  };
  /** @type {ProxyHandler<Function>} */
  const parsing = { apply: (parse, _, values) => parsed(parse, values) };
  Object.assign(globalThis, {
    banryeAt,
    banryeWide,
    Number: new Proxy(plain.Number, parsing),
    parseInt: new Proxy(plain.parseInt, parsing),
  });

  /** @type {[keyof Math, (...values: any[]) => unknown][]} */
  const ofBigInts = [
    ["floor", (value) => value],
    ["trunc", (value) => value],
    ["abs", (value) => (value < 0 ? -value : value)],
    ["min", (...values) => values.reduce((a, b) => (b < a ? b : a))],
    ["max", (...values) => values.reduce((a, b) => (b > a ? b : a))],
  ];
  for (const [name, exact] of ofBigInts) {
    /** @type {ProxyHandler<Function>} */
    const choosing = { apply: (own, _, values) => (values.some(isBig) ? exact : own)(...values) };
    Object.assign(Math, { [name]: new Proxy(Object(Math[name]), choosing) });
  }
  Object.assign(Math, { pow: (/** @type {any} */ a, /** @type {any} */ b) => banryeWide(a, "**", b) });
  console.log = (...values) => plain.log(...values.map((it) => (isBig(it) && !isBig(narrowed(it)) ? it : isBig(it) ? `${it}` : it)));
}
