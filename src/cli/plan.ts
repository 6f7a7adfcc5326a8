// Turns a batch's arguments into pairs of input and output, and refuses any that would lose a file before one is written.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { temporaryName } from "../node/replace-file.js";
import { FileError, onFile, UsageError } from "./failure.js";
import { overwrites, realPath, targetOf, type Target } from "./output.js";
import { identity, inside, type Search, type Source } from "./search.js";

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

/** Each output has the extension `to` in place of `from`. */
export function planBatch(search: Search, outDir: string, from: string, to: string): Plan {
  const realFolders = new Map<string, string>();
  function targetFor({ relative }: Source): Target {
    const known = relative.toLowerCase().endsWith(from);
    const name = inside(outDir, (known ? relative.slice(0, -from.length) : relative) + to);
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
    search.attempt(source.path, () => {
      if (!source.stats.isFile()) throw new FileError(source.path, "a batch reads only regular files");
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
