// Turns arguments into pairs of input and output, and refuses any that would lose a file before one is written.
import * as fs from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Format } from "./convert.js";
import { describe, FileError, onFile, UsageError } from "./failure.js";
import { realPath, targetOf, temporaryName, type Target } from "./output.js";
import { descriptorOf, STDIN } from "./streams.js";

export interface Task {
  readonly input: string;
  readonly target: Target;
}

export interface Plan {
  readonly tasks: Task[];
  /** The size of all inputs. */
  readonly bytes: number;
  /** What to say of the inputs that have failed already. */
  readonly failures: string[];
}

interface Source {
  readonly path: string;
  /** Its place under the output folder. */
  readonly relative: string;
  readonly stats: fs.BigIntStats;
}

const identity = ({ dev, ino }: fs.BigIntStats): string => `${dev}:${ino}`;
const statsOf = (path: string): fs.BigIntStats => onFile("read", path, () => fs.statSync(path, { bigint: true }));
const isGlob = (argument: string): boolean => /[*?[{(]/.test(argument) && !fs.existsSync(argument);
/** Unlike `join`, leaves ".." for the system to resolve, which matters after a symbolic link. */
const inside = (folder: string, name: string): string => (folder.endsWith(sep) ? folder : folder + sep) + name;
const overwrites = (output: string, input: string): UsageError =>
  new UsageError(`writing ${output} would overwrite the input ${input}`);

/** Checks the arguments of a run without --out-dir. */
export function checkSingle(input: string, target: Target | undefined): void {
  const fd = descriptorOf(input, STDIN);
  if (isGlob(input) && input.includes("*")) throw new UsageError(`the glob ${input} needs --out-dir DIR`);
  const stats = fd === undefined ? statsOf(input) : onFile("read", input, () => fs.fstatSync(fd, { bigint: true }));
  if (stats.isDirectory()) throw new UsageError(`the folder ${input} needs --out-dir DIR`);
  if (target?.existing?.isFile() && identity(target.existing) === identity(stats)) throw overwrites(target.name, input);
}

/** Finds the files that arguments stand for. */
export class Search {
  readonly sources: Source[] = [];
  readonly failures: string[] = [];
  readonly #extension: string;
  /** The folders being walked, which a link must not lead back into. */
  readonly #open = new Set<string>();

  constructor(extension: string) {
    this.#extension = extension;
  }

  attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.failures.push(describe(error));
    }
  }

  async add(argument: string): Promise<void> {
    const found = (): number => this.sources.length + this.failures.length;
    const before = found();
    if (isGlob(argument)) {
      const { base, matches } = (await import("./glob.js")).expandGlob(argument);
      for (const match of matches) this.attempt(() => this.#file(base === "." ? match : base + match, match));
      if (found() === before) this.failures.push(describe(new FileError(argument, "no file matches")));
      return;
    }
    this.attempt(() => {
      const stats = statsOf(argument);
      if (!stats.isDirectory()) return this.#file(argument, basename(argument), stats);
      this.#folder(argument, "");
      if (found() === before) throw new FileError(argument, `this folder holds no ${this.#extension} file`);
    });
  }

  #file(path: string, relative: string, stats = statsOf(path)): void {
    if (!stats.isFile()) throw new FileError(path, "a batch reads only regular files");
    this.sources.push({ path, relative, stats });
  }

  #folder(folder: string, relative: string): void {
    const id = identity(statsOf(folder));
    if (this.#open.has(id)) return;
    const entries = onFile("read", folder, () => fs.readdirSync(folder, { withFileTypes: true }));
    this.#open.add(id);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = inside(folder, entry.name);
      this.attempt(() => {
        const isFolder = entry.isSymbolicLink() ? fs.existsSync(path + sep) : entry.isDirectory();
        if (isFolder) this.#folder(path, join(relative, entry.name));
        else if (entry.name.toLowerCase().endsWith(this.#extension)) this.#file(path, join(relative, entry.name));
      });
    }
    this.#open.delete(id);
  }
}

/** Asks the file system that will hold `path`. */
function ignoresCase(path: string): boolean {
  const folder = dirname(path);
  if (!fs.existsSync(folder)) return ignoresCase(folder);
  const name = temporaryName();
  onFile("write", folder, () => fs.writeFileSync(join(folder, name), "", { flag: "wx" }));
  const found = fs.existsSync(join(folder, name.toUpperCase()));
  fs.rmSync(join(folder, name));
  return found;
}

export async function planBatch(inputs: string[], outDir: string, reads: Format, writes: Format): Promise<Plan> {
  if (inputs.length === 0 || inputs.includes("-")) {
    throw new UsageError("--out-dir needs files, folders or globs; use -o for standard input");
  }
  const search = new Search(reads.extension);
  for (const argument of inputs) await search.add(argument);

  const realFolders = new Map<string, string>();
  function targetFor({ relative }: Source): Target {
    const known = relative.toLowerCase().endsWith(reads.extension);
    const name = inside(outDir, (known ? relative.slice(0, -reads.extension.length) : relative) + writes.extension);
    const folder = dirname(name);
    const real = realFolders.get(folder) ?? onFile("write", name, () => realPath(folder));
    realFolders.set(folder, real);
    const target = targetOf(name, real);
    if (target.existing?.isFile() === false) throw new FileError(name, "a batch writes only regular files");
    return target;
  }

  const inputPaths = new Map(search.sources.map(({ path, stats }) => [identity(stats), path]));
  const writers = new Map<string, Source>();
  const caselessWriters = new Map<string, Source>();
  const tasks: Task[] = [];
  let bytes = 0;
  for (const source of search.sources) {
    search.attempt(() => {
      const target = targetFor(source);
      const victim = target.existing && inputPaths.get(identity(target.existing));
      if (victim) throw overwrites(target.name, victim);
      const caseless = target.path.normalize().toLowerCase();
      const alike = caselessWriters.get(caseless);
      const rival = writers.get(target.path) ?? (alike && ignoresCase(target.path) ? alike : undefined);
      if (rival && identity(rival.stats) === identity(source.stats)) return;
      if (rival) throw new UsageError(`${rival.path} and ${source.path} would both be written to ${target.name}`);
      writers.set(target.path, source);
      caselessWriters.set(caseless, source);
      tasks.push({ input: source.path, target });
      bytes += Number(source.stats.size);
    });
  }
  return { tasks, bytes, failures: search.failures };
}
