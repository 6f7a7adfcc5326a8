// Runs passes in order and in groups that repeat, with statistics, cached analyses, and checks between the passes.
// The validator comes in as an option, so that a bundle which only runs passes does not hold it.
import { getOrInsert } from "../binary/get-or-insert.js";
import { blaming, SpirvError } from "../error.js";
import type { Program } from "./program.js";
import { verify } from "./verify.js";

/** One transformation of a program, in place. */
export interface Pass {
  readonly name: string;
  /** Returns whether it changed anything, or how many things. */
  run(program: Program, analyses: AnalysisCache): boolean | number;
}

/** Steps that repeat until a round changes nothing. */
export interface PassGroup {
  /** Lets it be disabled as a whole. */
  readonly name?: string;
  readonly repeat: readonly PassStep[];
  /** Runs after each round of `repeat` that changed something. */
  readonly afterChange?: readonly PassStep[];
  /** The most rounds; 10 by default. */
  readonly limit?: number;
}

/** What a `PassManager` runs. */
export type PassStep = Pass | PassGroup;

/** Throws if a program is not valid, with a message that starts with `when`. `validatorFor` makes one. */
export type ProgramValidator = (program: Program, when: string) => void;

export interface PassOptions {
  /** Runs `verify` on the input, and after each pass. */
  verify?: boolean;
  /** Runs this on the input, and after each pass, as in `validate: validatorFor({ env: "vulkan1.3" })`. */
  validate?: ProgramValidator;
  /** The names of passes and groups to skip. */
  disable?: Iterable<string>;
  /** Called after each pass and before it is verified, so a snapshot shows a broken program too. */
  afterEach?: (program: Program, name: string, changes: number) => void;
  /** @internal Reading the clock twice for each pass is a hundredth of the work on a small module. */
  skipStatistics?: boolean;
}

/** The totals of all passes of one name. */
export interface PassStatistics {
  runs: number;
  changes: number;
  milliseconds: number;
}

/** Keeps the results of analyses, such as `countUses`, until a pass reports a change. */
export class AnalysisCache {
  hits = 0;
  misses = 0;
  private readonly results = new Map<unknown, unknown>();
  private program: Program | null = null;

  /** The share of requests that needed no work; 0 before the first. */
  get hitRate(): number {
    return this.hits / Math.max(this.hits + this.misses, 1);
  }

  /** The function is the key, so pass the same one each time. */
  get<T>(analysis: (program: Program) => T, program: Program): T {
    if (program !== this.program) this.invalidate();
    this.program = program;
    if (this.results.has(analysis)) {
      this.hits++;
    } else {
      this.misses++;
      this.results.set(analysis, analysis(program));
    }
    return this.results.get(analysis) as T;
  }

  /** For a pass that wants fresh results after edits of its own. */
  invalidate(): void {
    this.results.clear();
    this.program = null;
  }
}

const namesIn = (steps: readonly PassStep[]): (string | undefined)[] =>
  steps.flatMap((step) => [
    step.name,
    ...("repeat" in step ? namesIn([...step.repeat, ...(step.afterChange ?? [])]) : []),
  ]);

/**
 * Runs passes in order, and keeps statistics over all its runs.
 * @example
 * const program = new Program();
 * program.processes.push("a", "b");
 * const dropProcess = { name: "drop-process", run: (program) => program.processes.pop() !== undefined };
 * const manager = new PassManager([{ repeat: [dropProcess], limit: 5 }], { verify: true });
 * assert.equal(manager.run(program), 2);
 * assert.equal(manager.statistics.get("drop-process").runs, 3);
 */
export class PassManager {
  /** By name, in the order in which they first ran. */
  readonly statistics = new Map<string, PassStatistics>();
  readonly analyses = new AnalysisCache();
  /** How often a group stopped at its limit while it was still changing things. */
  limitsReached = 0;
  private readonly steps: readonly PassStep[];
  private readonly options: PassOptions;
  private readonly disabled = new Set<string>();

  constructor(steps: readonly PassStep[], options: PassOptions = {}) {
    if (options.validate && typeof options.validate !== "function")
      throw new SpirvError("ir/argument", "the option `validate` takes what `validatorFor` returns");
    this.steps = steps;
    this.options = options;
    for (const name of options.disable ?? []) this.disable(name);
  }

  enable(name: string): void {
    this.disabled.delete(this.known(name));
  }

  disable(name: string): void {
    this.disabled.add(this.known(name));
  }

  /** Returns the number of changes. */
  run(program: Program): number {
    this.check(program);
    try {
      return this.runSteps(this.steps, program);
    } finally {
      this.analyses.invalidate();
    }
  }

  /** The statistics as a table. */
  summary(): string {
    const all = [...this.statistics];
    const sum = (key: keyof PassStatistics): number => all.reduce((total, [, it]) => total + it[key], 0);
    all.push(["total", { runs: sum("runs"), changes: sum("changes"), milliseconds: sum("milliseconds") }]);
    const width = Math.max(...all.map(([name]) => name.length));
    const row = (name: string, ...cells: (string | number)[]): string =>
      name.padEnd(width) + cells.map((cell) => String(cell).padStart(10)).join("");
    const lines = all.map(([name, it]) => row(name, it.runs, it.changes, it.milliseconds.toFixed(2)));
    const { hits, misses, hitRate } = this.analyses;
    if (misses > 0) lines.push(`analyses: ${hits} of ${hits + misses} cached (${Math.round(100 * hitRate)}%)`);
    if (this.limitsReached > 0) lines.push(`groups stopped at their limit: ${this.limitsReached}`);
    return [row("pass", "runs", "changes", "ms"), ...lines].join("\n");
  }

  private known(name: string): string {
    if (namesIn(this.steps).includes(name)) return name;
    throw new SpirvError("ir/unknown-pass", `no pass or group is named ${JSON.stringify(name)}`);
  }

  private runSteps(steps: readonly PassStep[], program: Program): number {
    let changes = 0;
    for (const step of steps) {
      if (step.name !== undefined && this.disabled.has(step.name)) continue;
      changes += "repeat" in step ? this.runGroup(step, program) : this.runPass(step, program);
    }
    return changes;
  }

  private runGroup({ repeat, afterChange = [], limit = 10 }: PassGroup, program: Program): number {
    let total = 0;
    for (let round = 0; round < limit; round++) {
      const changes = this.runSteps(repeat, program);
      if (changes === 0) return total;
      total += changes + this.runSteps(afterChange, program);
    }
    if (total > 0) this.limitsReached++;
    return total;
  }

  private runPass(pass: Pass, program: Program): number {
    const { name } = pass;
    const start = this.options.skipStatistics ? undefined : performance.now();
    const changes = Number(pass.run(program, this.analyses));
    // Taking no answer for "unchanged" would leave stale analyses in the cache.
    if (!(changes >= 0))
      throw new SpirvError("ir/argument", `pass ${JSON.stringify(name)} must return a boolean or a count of changes`);
    if (start !== undefined) {
      const totals = getOrInsert(this.statistics, name, () => ({ runs: 0, changes: 0, milliseconds: 0 }));
      totals.runs++;
      totals.changes += changes;
      totals.milliseconds += performance.now() - start;
    }
    if (changes > 0) this.analyses.invalidate();
    this.options.afterEach?.(program, name, changes);
    this.check(program, pass);
    return changes;
  }

  private check(program: Program, after?: Pass): void {
    const { options } = this;
    if (!options.verify && !options.validate) return;
    const when = after ? `after pass ${JSON.stringify(after.name)}` : "before the first pass";
    // Only a program that keeps the rules of the IR can be written for the validator.
    blaming(when, () => verify(program));
    options.validate?.(program, when);
  }
}
