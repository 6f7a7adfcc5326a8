// Finds the files that arguments stand for.
import * as fs from "node:fs";
import { basename, dirname, sep } from "node:path";
import { describe, FileError, onFile, tell, UsageError } from "./failure.js";
import { settledStamp } from "./fingerprint.js";
import { descriptorOf, isTerminal, STDIN } from "./streams.js";

export interface Source {
  readonly path: string;
  /** Its place in the folder or glob that found it, or else its name. */
  readonly relative: string;
  readonly stats: fs.BigIntStats;
}

/** The same for every name of one file. */
export const identity = ({ dev, ino }: fs.BigIntStats): string => `${dev}:${ino}`;
export const isGlob = (argument: string): boolean => /[*?[{(]/.test(argument) && !fs.existsSync(argument);
/** Unlike `join`, leaves ".." for the system to resolve, which matters after a symbolic link. */
export const inside = (folder: string, name: string): string => (folder.endsWith(sep) ? folder : folder + sep) + name;

export const sizeOf = ({ stats }: Source): number => Number(stats.size);

const statsOf = (path: string): fs.BigIntStats => onFile("read", path, () => fs.statSync(path, { bigint: true }));

/** What one argument names, which may be a folder or a stream. */
export function sourceAt(path: string): Source {
  const fd = descriptorOf(path, STDIN);
  const stats = fd === undefined ? statsOf(path) : onFile("read", path, () => fs.fstatSync(fd, { bigint: true }));
  return { path, relative: basename(path), stats };
}

export async function orStandardInput(inputs: string[]): Promise<string[]> {
  if (inputs.length > 0) return inputs;
  if (await isTerminal(STDIN)) throw new UsageError("name a file, or - to type the input");
  return ["-"];
}

export class Search {
  readonly sources: Source[] = [];
  /** What to say of each input that has failed. */
  readonly failures: string[] = [];
  /** The folders that were listed, with their stamps. Nothing if those do not vouch for what a new search would find. */
  listed: [path: string, stamp: string][] | undefined = [];
  readonly #extension: string;
  /** The folders being walked, which a link must not lead back into. */
  readonly #open = new Set<string>();
  /** The identity of the folder that a walk or a glob stays out of. */
  readonly #skipped: string | undefined;

  private constructor(extension: string, outDir: string | undefined) {
    this.#extension = extension;
    this.#skipped = outDir !== undefined && fs.existsSync(outDir) ? identity(statsOf(outDir)) : undefined;
  }

  /**
   * A folder stands for the files under it that end in `extension`. What an earlier run left in `outDir` is no input,
   * unless an argument starts there.
   */
  static async of(args: readonly string[], extension: string, outDir?: string): Promise<Search> {
    const search = new Search(extension, outDir);
    for (const argument of args) await search.#add(argument);
    return search;
  }

  attempt(path: string, step: () => void): void {
    try {
      step();
    } catch (error) {
      this.failures.push(describe(error, path));
    }
  }

  /** Tells each failure so far, then visits every source and goes on past a bad one. Gives how many failed in all. */
  visit(visit: (source: Source) => void): number {
    this.failures.forEach(tell);
    let failed = this.failures.length;
    for (const source of this.sources) {
      try {
        visit(source);
      } catch (error) {
        tell(describe(error, source.path));
        failed++;
      }
    }
    return failed;
  }

  async #add(argument: string): Promise<void> {
    const found = (): number => this.sources.length + this.failures.length;
    const before = found();
    if (isGlob(argument)) {
      this.listed = undefined;
      const { base, matches } = (await import("./glob.js")).expandGlob(argument);
      const pathOf = (match: string): string => (base === "." ? match : base + match);
      const isOutput = (match: string): boolean => {
        const folder = dirname(match);
        return folder !== dirname(folder) && (this.#isSkipped(pathOf(folder)) || isOutput(folder));
      };
      for (const match of matches)
        this.attempt(pathOf(match), () => {
          if (!isOutput(match)) this.#file(pathOf(match), match);
        });
      if (found() === before) this.failures.push(describe(new FileError(argument, "no file matches"), argument));
      return;
    }
    this.attempt(argument, () => {
      const source = sourceAt(argument);
      if (source.stats.isDirectory()) this.#folder(argument, "");
      else this.sources.push(source);
      if (found() === before) throw new FileError(argument, `this folder holds no ${this.#extension} file`);
    });
  }

  #isSkipped(folder: string): boolean {
    return this.#skipped !== undefined && identity(statsOf(folder)) === this.#skipped;
  }

  #file(path: string, relative: string): void {
    const stats = statsOf(path);
    // A pipe that nobody named could keep the run waiting for ever.
    if (!stats.isFile()) throw new FileError(path, "this is not a regular file");
    this.sources.push({ path, relative, stats });
  }

  /** `relative` is empty, or ends in a separator. */
  #folder(folder: string, relative: string): void {
    const stats = statsOf(folder);
    const id = identity(stats);
    this.listed?.push([folder, id === this.#skipped ? "" : settledStamp(stats)]);
    if (this.#open.has(id)) return;
    const entries = onFile("read", folder, () => fs.readdirSync(folder, { withFileTypes: true }));
    this.#open.add(id);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = inside(folder, entry.name);
      this.attempt(path, () => {
        const isFolder = entry.isSymbolicLink() ? fs.existsSync(path + sep) : entry.isDirectory();
        // A link that is passed over may come to lead to a folder of inputs, with no change in this one.
        const isSkipped = isFolder ? this.#isSkipped(path) : !entry.name.toLowerCase().endsWith(this.#extension);
        if (isSkipped && entry.isSymbolicLink()) this.listed = undefined;
        if (isSkipped) return;
        if (isFolder) this.#folder(path, relative + entry.name + sep);
        else this.#file(path, relative + entry.name);
      });
    }
    this.#open.delete(id);
  }
}
