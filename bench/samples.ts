// The modules to measure on.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Module } from "../src/index.js";
import type { Spirts } from "./features.js";

export interface Sample {
  readonly path: string;
  readonly bytes: number;
  /** The next smaller module that it can be linked with. */
  readonly partner?: Sample;
}

/** Below this, a single call shows only what Node and V8 cost, and is held to no goal for large input. */
export const HUGE_BYTES = 1e6;

/** A smaller module is typical of a project's shaders. */
export const LARGE_BYTES = 16 * 1024;

export const median = (samples: Sample[]): Sample => samples[samples.length >> 1];
export const totalBytes = (samples: Sample[]): number =>
  samples.reduce((sum, { bytes, partner }) => sum + bytes + (partner?.bytes ?? 0), 0);

const filesUnder = (folder: string, extension: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith(extension) && statSync(path).isFile());

/** What decides whether two modules link: the same dialect, and no entry point in common. */
function factsOf({ header, memoryModel, entryPoints }: Module): { dialect: string; entries: string[] } {
  const entries = entryPoints.map(({ operands: [model, , name] }) => `${String(model)} ${String(name)}`);
  return { dialect: `${header.version} ${String(memoryModel)}`, entries };
}

/** Copies every module under the folder that spirts reads to `staged`, in this machine's byte order. Smallest first. */
export function stageSamples(spirts: Spirts, folder: string, staged: string): Sample[] {
  const all = filesUnder(folder, ".spv").flatMap((source, n) => {
    try {
      const module = spirts.parse(readFileSync(source));
      const [path, words] = [join(staged, `${n}.spv`), module.assemble()];
      writeFileSync(path, words);
      return { path, bytes: words.byteLength, ...factsOf(module) };
    } catch (error) {
      if (!(error instanceof spirts.SpirvError)) throw error;
      console.error(`left out ${JSON.stringify(source)}: ${error.code}`);
      return [];
    }
  });
  return all
    .sort((a, b) => a.bytes - b.bytes)
    .map(({ path, bytes, dialect, entries }, i) => {
      while (--i >= 0 && (all[i].dialect !== dialect || all[i].entries.some((it) => entries.includes(it))));
      return { path, bytes, partner: all[i] && { path: all[i].path, bytes: all[i].bytes } };
    });
}

/** The text with its functions repeated under fresh names. */
function repeatFunctions(text: string, times: number): string {
  const functions = text.slice(text.search(/^.*= OpFunction /m));
  const locals = new Set(functions.match(/%\w+(?= =)/g));
  const copy = (n: number): string => functions.replace(/%\w+/g, (id) => (locals.has(id) ? `${id}_${n}` : id));
  return text + Array.from({ length: times }, (_, n) => copy(n)).join("");
}

/** Fills a folder with the examples, grown to sizes from under a kilobyte to about a megabyte. */
export function writeExamples(spirts: Spirts, examples: string, folder: string): void {
  const repeats = [...Array.from({ length: 200 }, (_, n) => n % 20), 100, 200, 400, 800, 4000];
  filesUnder(examples, ".spvasm").forEach((path, example) => {
    const text = readFileSync(path, "utf8");
    repeats.forEach((times, n) => {
      writeFileSync(join(folder, `${example}-${n}.spv`), spirts.assemble(repeatFunctions(text, times)));
    });
  });
}
