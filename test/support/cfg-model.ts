// What a program of random-cfg.ts does, as its generator means it. The runner lowers its input, so a fault of the
// structurizer would be on both sides of a comparison of two runs. This walks the graph itself, and sees no SPIR-V.

export const BUFFER_WORDS = 5;

export interface Run {
  /** Each store to the buffer, as "index=value". */
  stores: string[];
  /** False if the budget ran out. */
  finished: boolean;
}

export interface ModelRun extends Run {
  buffer: Uint32Array;
  /** The marker of each block that ran, in order. */
  blocks: (number | undefined)[];
}

/** A variable, or a word of the buffer. */
export interface Cell {
  get(): number;
  set(value: number): void;
}

export interface World {
  word(index: number): Cell;
  callHelper(argument: number, reference: Cell): number;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a number, a boolean or a cell, as the generator knows
export type Value = any;

/** Computes from the values of one call, which it has by name. */
export type Action = (values: Record<string, Value>, world: World) => Value;

export interface ModelBlock {
  /** The constant factor of its `OpIMul`, which no other block has. */
  marker: number | undefined;
  /** Each with the value that it takes, by the label of the block before. */
  phis: [name: string, sources: Record<string, string>][];
  steps: [name: string, action: Action][];
  /** Gives the next label, or else what is returned. */
  exit: Action;
}

/** By label, with the entry first. */
export type ModelFunction = Map<string, ModelBlock>;

export function variable(value: number): Cell {
  return { get: () => value, set: (next) => void (value = next) };
}

class OutOfBudget extends Error {}

/** Runs at most `budget` blocks. Every word of the buffer begins as `start`. */
export type Model = (start: number, budget: number) => ModelRun;

export const modelFrom =
  (main: ModelFunction, helper: ModelFunction, constants: Record<string, unknown>): Model =>
  (start, budget) => {
    const buffer = new Uint32Array(BUFFER_WORDS).fill(start);
    const run: ModelRun = { buffer, stores: [], blocks: [], finished: true };
    const world: World = {
      word: (index) => ({
        get: () => buffer[index],
        set: (value) => void run.stores.push(`${index}=${(buffer[index] = value)}`),
      }),
      callHelper: (argument, reference) => call(helper, { "%argument": argument, "%reference": reference }),
    };

    function call(fn: ModelFunction, args: object): number {
      const values = Object.assign(Object.create(constants), args);
      for (let [label, from] = [[...fn.keys()][0], ""]; ;) {
        if (run.blocks.length === budget) throw new OutOfBudget();
        const { marker, phis, steps, exit } = fn.get(label)!;
        run.blocks.push(marker);
        Object.assign(values, Object.fromEntries(phis.map(([name, sources]) => [name, values[sources[from]]])));
        for (const [name, action] of steps) values[name] = action(values, world);
        const next = exit(values, world);
        if (typeof next !== "string") return next;
        [from, label] = [label, next];
      }
    }

    try {
      call(main, {});
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      run.finished = false;
    }
    return run;
  };
