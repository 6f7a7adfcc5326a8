import { toWords } from "../../binary/input.js";
import { Walker } from "../../binary/walker.js";
import { diff } from "../../diff/diff.js";
import { diffText } from "../../diff/text.js";
import { SpirvError } from "../../error.js";
import { assemble } from "../../text/assemble.js";
import { colorFlags, usesColor } from "../color.js";
import type { Command } from "../command.js";
import { BINARY, convert, isBinary } from "../convert.js";
import { describe, Exit, inputFailure, onFile, UsageError } from "../failure.js";
import { flagsHelp, parseFlags, versionText } from "../flags.js";
import { decodeHexStream } from "../hex.js";
import { isTerminal, STDERR, STDOUT, writeAll } from "../streams.js";

const summary = "Compare two SPIR-V binaries or texts, whatever their ids.";

const flags = {
  context: { short: "U", value: "N", help: "Keep N unchanged instructions around each change, or all. Default: 3" },
  "exit-code": { help: "Exit with 1 if the modules differ." },
  "no-header": { help: "Leave out the header, unless it differs." },
  "no-indent": { help: "Start every line in the first column." },
  "with-id-map": { help: "Also list the ids that were matched." },
  "ignore-set-binding": { help: "Do not match variables by set and binding." },
  "ignore-location": { help: "Do not match variables by location." },
  ...colorFlags,
  help: { short: "h", help: "Print this help." },
  version: { help: "Print the version." },
} as const;

const help = (name: string): string => `${summary}

Usage: spirts ${name} [options] FILE FILE

With -, reads standard input. Both sides are shown with the ids of the first file.

Options:
${flagsHelp(flags)}`;

function transform(source: Uint8Array): Uint32Array {
  const input = decodeHexStream(source);
  if (!isBinary(input)) return assemble(input, { preserveNumericIds: true });
  // Walked here, so that a fault is told with its file's name.
  return new Walker().start(toWords(input)).walkAll().words;
}

async function run(name: string, args: string[]): Promise<Exit> {
  const { values, inputs } = parseFlags(flags, args);
  if (values.help || values.version) {
    writeAll(STDOUT, values.help ? help(name) : versionText());
    return Exit.Done;
  }
  if (inputs.length !== 2) throw new UsageError("name the two files to compare");
  if (inputs.every((path) => path === "-")) throw new UsageError("only one of the files can be standard input");
  const { context = "3" } = values;
  if (!/^(\d+|all)$/.test(context)) throw new UsageError("--context takes a whole number, or all");

  const [a, b] = inputs.map((path) =>
    convert({ reads: BINARY, writes: BINARY, bytesPerThread: Infinity, transform }, path),
  );
  const changes = diff(a, b, {
    header: !values["no-header"],
    indent: !values["no-indent"],
    ignoreSetBinding: values["ignore-set-binding"],
    ignoreLocation: values["ignore-location"],
  });
  const ids = values["with-id-map"] ? [...changes.ids].sort(([x], [y]) => x - y) : [];
  const text = diffText(changes, {
    context: context === "all" ? Infinity : Number(context),
    color: usesColor(values, (await isTerminal(STDOUT)) ? "terminal" : "stream"),
  });
  onFile("write", "-", () => writeAll(STDOUT, ids.map(([x, y]) => `; %${x} -> %${y}\n`).join("") + text));
  return values["exit-code"] && !changes.equal ? Exit.BadInput : Exit.Done;
}

function fail(error: unknown): Exit {
  writeAll(STDERR, describe(error instanceof SpirvError ? inputFailure(error, "spirts") : error));
  return Exit.BadInput;
}

export default { summary, run: (name, args) => run(name, args).catch(fail) } satisfies Command;
