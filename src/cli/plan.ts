// Turns a batch's arguments into pairs of input and output, and refuses any that would lose a file before one is written.
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { temporaryName } from "../node/replace-file.js";
import { FileError, onFile, UsageError } from "./failure.js";
import { overwrites, realPath, targetOf, type Target } from "./output.js";
import { identity, inside, type Search, type Source } from "./search.js";

export interface Task {
  readonly source: Source;
  /** Which of its input's outputs this is. */
  readonly variant: number;
  /** The output's path inside the output folder. */
  readonly name: string;
  readonly target: Target;
}

export interface Plan {
  readonly tasks: Task[];
  /** What to say of the inputs that have failed already. */
  readonly failures: string[];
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

/** @param namesOf gives the names of an input's outputs, from its own without the extension `from` */
export function planBatch(search: Search, outDir: string, from: string, namesOf: (stem: string) => string[]): Plan {
  const realFolders = new Map<string, string>();
  function targetFor(name: string): Target {
    const folder = dirname(name);
    const real = realFolders.get(folder) ?? onFile("write", name, () => realPath(folder));
    realFolders.set(folder, real);
    const target = targetOf(name, real);
    if (target.existing?.isFile() === false) throw new FileError(name, "a batch writes only regular files");
    return target;
  }

  const inputPaths = new Map(search.sources.map(({ path, stats }) => [identity(stats), path]));
  const writers = new Map<string, Task>();
  const caselessWriters = new Map<string, Task>();
  const tasks: Task[] = [];
  function add(source: Source, variant: number, name: string): void {
    const target = targetFor(inside(outDir, name));
    const victim = target.existing && inputPaths.get(identity(target.existing));
    if (victim) throw overwrites(target.name, victim);
    const caseless = target.path.normalize().toLowerCase();
    const alike = caselessWriters.get(caseless);
    const rival = writers.get(target.path) ?? (alike && ignoresCase(target.path) ? alike : undefined);
    if (rival) {
      const isSameInput = identity(rival.source.stats) === identity(source.stats);
      if (isSameInput && rival.variant === variant) return;
      const both = isSameInput ? `two outputs of ${source.path}` : `${rival.source.path} and ${source.path}`;
      throw new UsageError(`${both} would both be written to ${target.name}`);
    }
    const task = { source, variant, name, target };
    writers.set(target.path, task);
    caselessWriters.set(caseless, task);
    tasks.push(task);
  }

  for (const source of search.sources) {
    search.attempt(source.path, () => {
      if (!source.stats.isFile()) throw new FileError(source.path, "a batch reads only regular files");
      const file = basename(source.relative);
      const folder = source.relative.slice(0, -file.length);
      const names = namesOf(file.toLowerCase().endsWith(from) ? file.slice(0, -from.length) : file);
      names.forEach((name, variant) => search.attempt(source.path, () => add(source, variant, folder + name)));
    });
  }
  return { tasks, failures: search.failures };
}
