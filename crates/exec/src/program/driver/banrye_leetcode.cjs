// What LeetCode gives a solution in JavaScript: nodes, and the queues of datastructures-js 6.
"use strict";

class ListNode {
  /** @param {ListNode | null} next */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /**
   * @param {TreeNode | null} left
   * @param {TreeNode | null} right
   */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/** @type {(node: object) => string[]} */
const linksOf = (node) => ("left" in node ? ["left", "right"] : ["next"]);

/** @type {(values: unknown[], shapes: string[]) => void} */
function makeNodes(values, shapes) {
  const byValue = new Map();
  /** @type {(value: any, shape: string) => unknown} */
  const make = (value, shape) => {
    if (shape[0] === "[") return Array.from(value, (item) => make(item, shape.slice(1)));
    const Kind = shape === "T" ? TreeNode : ListNode;
    if (!Array.isArray(value)) return value === null ? null : (byValue.get(value) ?? new Kind(value));
    /** @type {any[]} */
    const made = [];
    value.forEach((item, at) => {
      if (item === null) return;
      const node = new Kind(item);
      const links = linksOf(node);
      if (at > 0) made[Math.floor((at - 1) / links.length)][links[(at - 1) % links.length]] = node;
      made.push(node);
      if (!byValue.has(item)) byValue.set(item, node);
    });
    return made[0] ?? null;
  };
  shapes.forEach((shape, place) => shape && (values[place] = make(values[place], shape)));
}

/**
 * A node that is met again is written as "cycle", and ends the list.
 * @type {(first: any) => unknown[]}
 */
function valuesOf(first) {
  const [order, seen, links, values] = [[first], new Set(), linksOf(first), []];
  for (const node of order) {
    if (seen.has(node)) return [...values, "cycle"];
    /** @type {unknown[]} */ (values).push(node ? node.val : null);
    if (!node) continue;
    seen.add(node);
    order.push(...links.map((link) => node[link]));
  }
  while (values.at(-1) === null) values.pop();
  return values;
}

class Deque {
  /** @param {unknown[]} values */
  constructor(values = []) {
    this.items = new Map(values.entries());
    this.start = 0;
  }
  static fromArray(/** @type {unknown[]} */ values) {
    return new this(values);
  }
  size = () => this.items.size;
  isEmpty = () => this.size() === 0;
  clear = () => this.items.clear();
  front = () => this.items.get(this.start) ?? null;
  back = () => this.items.get(this.start + this.size() - 1) ?? null;
  toArray = () => Array.from({ length: this.size() }, (_, at) => this.items.get(this.start + at));
  pushBack = (/** @type {unknown} */ value) => (this.items.set(this.start + this.size(), value), this);
  pushFront = (/** @type {unknown} */ value) => (this.items.set(--this.start, value), this);
  popBack() {
    const value = this.back();
    this.items.delete(this.start + this.size() - 1);
    return value;
  }
  popFront() {
    const value = this.front();
    this.items.delete(this.start++);
    return value;
  }
}

class Queue extends Deque {
  enqueue = this.pushBack;
  push = this.pushBack;
  dequeue = this.popFront;
  pop = this.popFront;
}

/** @typedef {(one: any, other: any) => number} Order */

class PriorityQueue {
  /** @type {unknown[]} */
  heap = [];
  /**
   * @param {Order} compare
   * @param {unknown[]} values
   */
  constructor(compare, values = []) {
    this.compare = compare;
    values.forEach((value) => this.enqueue(value));
  }
  static fromArray(/** @type {unknown[]} */ values, /** @type {Order} */ order) {
    return new this(order, values);
  }
  size = () => this.heap.length;
  isEmpty = () => this.size() === 0;
  clear = () => void (this.heap = []);
  front = () => this.heap[0] ?? null;
  back = () => this.toArray().at(-1) ?? null;
  toArray = () => [...this.heap].sort(this.compare);
  push = this.enqueue;
  pop = this.dequeue;
  enqueue(/** @type {unknown} */ value) {
    let at = this.size();
    for (; at > 0 && this.compare(this.heap[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1) {
      this.heap[at] = this.heap[(at - 1) >> 1];
    }
    this.heap[at] = value;
    return this;
  }
  dequeue() {
    const [first, last, heap] = [this.front(), this.heap.pop(), this.heap];
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
    return first;
  }
}

/** A queue that takes what gives an item's priority, or an object with a `compare`. */
const ordered = (/** @type {number} */ sign) =>
  class extends PriorityQueue {
    constructor(/** @type {any} */ how, /** @type {unknown[]} */ values = []) {
      const key = typeof how === "function" ? how : (/** @type {unknown} */ it) => it;
      super(how?.compare ?? ((one, other) => (key(one) < key(other) ? -sign : sign)), values);
    }
  };

const queues = { Queue, Deque, PriorityQueue, MinPriorityQueue: ordered(1), MaxPriorityQueue: ordered(-1) };
module.exports = { makeNodes, valuesOf, globals: { ListNode, TreeNode, ...queues } };
