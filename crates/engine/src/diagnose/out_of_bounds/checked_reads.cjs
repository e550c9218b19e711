// Put before a program: a read by index that tells, once for each line, if it is out of range.
{
  const told = new Set();
  /** @type {(list: any, index: any, line: number) => unknown} */
  const banryeAt = (list, index, line) => {
    const isList = Array.isArray(list) || ArrayBuffer.isView(list) || typeof list === "string";
    const value = list[index];
    const isOutside = Number.isInteger(index) && (index < 0 || index >= Object(list).length);
    if (isList && isOutside && value === undefined && !told.has(line)) {
      told.add(line);
      require("node:fs").writeSync(2, `banrye-read ${line}\n`);
    }
    return value;
  };
  Object.assign(globalThis, { banryeAt });
}
