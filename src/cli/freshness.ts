// The record of what a batch made from what. Each entry says that a recipe turns these bytes into those, which stays
// true whatever happens later. So a run that is killed, or that races another, can lose entries but not spoil them.
import * as fs from "node:fs";
import { replaceFile } from "../node/replace-file.js";
import { isFingerprint, matches, settle, settledStamp, stampOf, type Fingerprint } from "./fingerprint.js";
import type { Plan, Task } from "./plan.js";
import { RECORD, recordLines, thisCall, type Receipt } from "./receipt.js";
import { inside } from "./search.js";

/** What the work on one input read, wrote, and printed on standard error. */
export type Made = [input: Fingerprint, output: Fingerprint, notes: string];

/** The input's path is here because some outputs hold it. */
type Entry = [path: string, variant: number, ...Made];

const isEntry = (it: unknown): it is Entry =>
  Array.isArray(it) && isFingerprint(it[2]) && isFingerprint(it[3]) && typeof it[4] === "string";

/** By recipe, then by the output's name in the folder. */
type Contents = [recipe: string, entries: [name: string, entry: Entry][]][];

/** Builds in development share one version number. It is taken at the start, since a watch may outlive an upgrade. */
const PROGRAM_STAMP = stampOf(fs.statSync(__filename, { bigint: true }));

/** A smaller batch is checked quickly enough without a receipt. */
const MIN_RECEIPT_OUTPUTS = 100;

function readRecord(path: string): Contents {
  try {
    const contents = JSON.parse(recordLines(path)[1]) as Contents;
    return contents.every((it) => it[1].every((pair) => typeof pair[0] === "string" && isEntry(pair[1])))
      ? contents
      : [];
  } catch {
    return [];
  }
}

/** New stamps alone are saved once reading their files costs more than writing the record. Both are in bytes. */
const WORTH_SAVING = 1 << 20;
const COST_OF_OPENING = 1 << 15;

export class Freshness {
  readonly #folder: string;
  readonly #recipe: string;
  readonly #known: Map<string, Entry>;
  readonly #made = new Map<Task, Entry>();
  readonly #restamped = new Map<string, Entry>();
  #reread = 0;
  readonly #fresh = new Map<Task, Entry>();
  readonly #others: Receipt["stamps"] | undefined;

  /**
   * @param flags all that outputs depend on, besides their inputs and the program
   * @param others the stamps of the folders and files of flags that decided the plan; without them there is no receipt
   */
  constructor(folder: string, flags: unknown, others: Receipt["stamps"] | undefined) {
    this.#others = others;
    this.#folder = folder;
    this.#recipe = `${BUILD.version} ${process.version} ${PROGRAM_STAMP} ${JSON.stringify(flags)}`;
    this.#known = new Map(readRecord(inside(folder, RECORD)).find((it) => it[0] === this.#recipe)?.[1]);
  }

  /** What the task printed when it was done, if its output is fresh. */
  notesIfFresh(task: Task): string | undefined {
    const { source, target, name, variant } = task;
    const entry = this.#known.get(name);
    if (!entry || !target.existing || entry[0] !== source.path || entry[1] !== variant) return undefined;
    const [input, output] = [entry[2], entry[3]];
    const before = input[2] + output[2];
    if (!matches(input, source.path, source.stats) || !matches(output, target.path, target.existing)) return undefined;
    if (before !== input[2] + output[2]) {
      this.#restamped.set(name, entry);
      this.#reread += input[1] + output[1] + COST_OF_OPENING;
    }
    this.#fresh.set(task, entry);
    return entry[4];
  }

  /** Call it before the tasks' inputs are read. Gives the function that records a task that is done. */
  start(tasks: readonly Task[]): (index: number, made: Made) => void {
    const stamps = tasks.map(({ source }) => settledStamp(source.stats));
    return (index, made) => {
      const task = tasks[index];
      made[0][2] = stamps[index];
      this.#made.set(task, [task.source.path, task.variant, ...made]);
    };
  }

  /** Only a plan whose every output is up to date, under stamps that have settled, gets one. */
  #receipt({ tasks, failures }: Plan): Receipt | null {
    if (!this.#others || failures.length > 0 || tasks.length < MIN_RECEIPT_OUTPUTS) return null;
    const stamps: Receipt["stamps"] = [[__filename, PROGRAM_STAMP], ...this.#others];
    let notes = "";
    for (const task of tasks) {
      const entry = this.#made.get(task) ?? this.#fresh.get(task);
      if (!entry) return null;
      stamps.push([task.source.path, entry[2][2]], [task.target.name, entry[3][2]]);
      notes += entry[4];
    }
    return stamps.every((it) => it[1]) ? { call: thisCall(), outputs: tasks.length, notes, stamps } : null;
  }

  /** Adds to the record as it is by now, for other commands may share the folder. */
  save(plan: Plan): void {
    const news = new Map(this.#restamped);
    for (const [{ name, source, target }, entry] of this.#made) {
      settle(entry[2], source.path);
      settle(entry[3], target.path);
      news.set(name, entry);
    }
    const receipt = this.#receipt(plan);
    if (!receipt && this.#made.size === 0 && this.#reread < WORTH_SAVING) return;
    const path = inside(this.#folder, RECORD);
    const contents = new Map(readRecord(path));
    const stays = ([name]: [string, Entry]): boolean => !news.has(name) && fs.existsSync(inside(this.#folder, name));
    for (const [recipe, entries] of contents) contents.set(recipe, entries.filter(stays));
    contents.set(this.#recipe, [...(contents.get(this.#recipe) ?? []), ...news]);
    try {
      if (fs.lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) return;
      const kept = [...contents].filter(([, entries]) => entries.length > 0);
      replaceFile(path, `${JSON.stringify(receipt)}\n${JSON.stringify(kept)}`);
    } catch {
      // The outputs are right without it, and the next run does their work again.
    }
  }
}
