import { toWords } from "../../binary/input.js";
import { SpirvError } from "../../error.js";
import { link } from "../../passes/link/link.js";
import { LinkError } from "../../passes/link/problems.js";
import { envNames } from "../../spec/env.js";
import { printable } from "../../text/printable.js";
import { writeOutput, type Command } from "../command.js";
import { BINARY, convert } from "../convert.js";
import { describe, Exit, inputFailure, UsageError } from "../failure.js";
import { flagsHelp, parseFlags, versionText } from "../flags.js";
import type { Target } from "../output.js";
import { checkSingle, Search } from "../plan.js";
import { STDERR, STDOUT, writeAll } from "../streams.js";

const summary = "Link SPIR-V binaries into one.";

const flags = {
  output: { short: "o", value: "FILE", help: "Write to FILE; - is standard output. Default: out.spv" },
  "create-library": { help: "Keep every export." },
  export: { value: "NAME", help: "Keep this export. Repeat it for more." },
  "allow-partial-linkage": { help: "Let imports that nothing exports stay." },
  "allow-pointer-mismatch": { help: "Let pointer parameters of an import and its export differ in pointee." },
  "use-highest-version": { help: "Take inputs of different SPIR-V versions, and write the highest." },
  "target-env": { value: "ENV", choices: envNames(), help: "No effect: the inputs give the version." },
  "verify-ids": { help: "No effect: ids are always numbered afresh." },
  help: { short: "h", help: "Print this help." },
  version: { help: "Print the version." },
} as const;

const help = (name: string): string => `${summary}

Usage: spirts ${name} [options] FILE|FOLDER|GLOB... [-o FILE]

With -, reads standard input. A folder stands for every .spv file under it.

Options:
${flagsHelp(flags)}`;

async function run(name: string, args: string[]): Promise<Exit> {
  const { values, inputs, sequence } = parseFlags(flags, args);
  if (values.help || values.version) {
    writeAll(STDOUT, values.help ? help(name) : versionText());
    return Exit.Done;
  }
  if (inputs.length === 0) throw new UsageError("name the files to link");
  const { output = "out.spv" } = values;

  const search = new Search(BINARY.extension);
  const paths: string[] = [];
  for (const input of inputs) {
    if (input === "-" || /^\/(dev|proc)\//.test(input)) paths.push(input);
    else await search.add(input);
    for (const { path } of search.sources.splice(0)) paths.push(path);
  }
  const reader = { reads: BINARY, writes: BINARY, bytesPerThread: Infinity, transform: toWords };
  const modules: Uint8Array[] = [];
  for (const path of paths) {
    search.attempt(() => modules.push(convert(reader, path)));
  }
  for (const failure of search.failures) writeAll(STDERR, failure);
  if (search.failures.length > 0) return Exit.BadInput;

  const exports = sequence.flatMap(([flag, value]) => (flag === "export" ? String(value) : []));
  const words = link(modules, {
    names: paths.map((path) => (path === "-" ? "<stdin>" : path)),
    exports: exports.length > 0 ? exports : undefined,
    createLibrary: values["create-library"],
    allowPartialLinkage: values["allow-partial-linkage"],
    allowPointerMismatch: values["allow-pointer-mismatch"],
    useHighestVersion: values["use-highest-version"],
  });
  const check = (target: Target | undefined): void => paths.forEach((path) => checkSingle(path, target));
  await writeOutput(output, BINARY, check, () => new Uint8Array(words.buffer));
  return Exit.Done;
}

function fail(error: unknown): Exit {
  if (error instanceof LinkError)
    for (const { code, message } of error.problems)
      writeAll(STDERR, `spirts: error: ${printable(message)} [${code}]\n`);
  else writeAll(STDERR, describe(error instanceof SpirvError ? inputFailure(error, "spirts") : error));
  return Exit.BadInput;
}

export default { summary, run: (name, args) => run(name, args).catch(fail) } satisfies Command;
