// Numbers blocks or functions, since the graph algorithms take numbers.
import { SpirvError } from "../error.js";
import type { Graph } from "./graph.js";

/** Makes graph vertices of any things that a `Map` tells apart. */
export class Numbering<T> {
  readonly items: readonly T[];
  private readonly numbers = new Map<T, number>();
  private readonly noun: string;

  constructor(items: Iterable<T>, noun: string) {
    for (const item of items) if (!this.numbers.has(item)) this.numbers.set(item, this.numbers.size);
    this.items = [...this.numbers.keys()];
    this.noun = noun;
  }

  of(item: T): number {
    const number = this.numbers.get(item);
    if (number !== undefined) return number;
    throw new SpirvError("analysis/unknown-item", `this ${this.noun} is not among those that the analysis was given`);
  }

  itemsAt(numbers: readonly number[]): T[] {
    return numbers.map((number) => this.items[number]);
  }

  /** It has each edge once. */
  graph(successors: (item: T) => Iterable<T>): Graph {
    return this.items.map((item) => Array.from(new Set(successors(item)), (successor) => this.of(successor)));
  }
}
