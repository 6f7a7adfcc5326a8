// The modules to measure on.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Sample, Spirts } from "./jobs.js";

const filesUnder = (folder: string, extension: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith(extension) && statSync(path).isFile());

/** Every module under the folder that spirts reads, smallest first. */
export function readSamples(spirts: Spirts, folder: string): Sample[] {
  const samples = filesUnder(folder, ".spv").flatMap((path) => {
    try {
      return { path, words: spirts.parse(readFileSync(path)).assemble() };
    } catch (error) {
      if (!(error instanceof spirts.SpirvError)) throw error;
      console.error(`left out ${JSON.stringify(path)}: ${error.code}`);
      return [];
    }
  });
  return samples.sort((a, b) => a.words.length - b.words.length);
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
