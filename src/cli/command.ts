// What a command is. Each file of commands/ exports one as its default, and the build finds it there.
import { closeSync, openSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { convertAll, helpWithBatch } from "./batch.js";
import { convert, type Converter, type Format, type Transform } from "./convert.js";
import { describe, Exit, onFile, UsageError } from "./failure.js";
import { flagsHelp, parseFlags, versionText, type Flags, type Sequence, type Values } from "./flags.js";
import { holdingSignals, replaceFile, targetOf, type Target } from "./output.js";
import { checkSingle, planBatch } from "./plan.js";
import { descriptorOf, isTerminal, STDERR, STDIN, STDOUT, writeAll } from "./streams.js";

export interface Command {
  readonly summary: string;
  run(name: string, args: string[]): Promise<Exit>;
}

/** Where output goes. A stream is a pipe, a device or a redirection. */
export type Destination = "file" | "stream" | "terminal";

/** A command that makes one output of each input. */
export interface FileCommand<F extends Flags> {
  readonly summary: string;
  readonly reads: Format;
  readonly writes: Format;
  /** The format that these flags ask for in place of `writes`, if any. */
  writesWith?(flags: Values<F>): Format | undefined;
  /** Where output goes without -o; "-" is standard output. */
  readonly defaultOutput: string;
  /** The size of a batch, in bytes, that repays the start and warm-up of one more thread. */
  readonly bytesPerThread: number;
  readonly flags: F;
  /** Whether -o may name the input, which is then replaced whole. */
  readonly worksInPlace?: boolean;
  /** Respells the arguments of its twin that have no form here. */
  respell?(args: string[]): string[];
  /** Called once on each thread. */
  transform(flags: Values<F>, destination: Destination, sequence: Sequence): Transform;
}

export const commonFlags = (defaultOutput: string) =>
  ({
    output: { short: "o", value: "FILE", help: `Write to FILE; - is standard output. Default: ${defaultOutput}` },
    "out-dir": { value: "DIR", help: "Write one file for each input under DIR." },
    jobs: { short: "j", value: "N", help: "Use N threads for a batch. Default: as many as its size repays." },
    help: { short: "h", help: "Print this help." },
    version: { help: "Print the version." },
  }) as const;

const helpText = (name: string, { summary, reads, writes }: FileCommand<Flags>, flags: Flags): string =>
  `${summary}

Usage: spirts ${name} [options] [FILE] [-o FILE]
       spirts ${name} [options] FILE|FOLDER|GLOB... --out-dir DIR

With no FILE, or with -, reads standard input.
A folder stands for every ${reads.extension} file under it. Outputs keep their relative paths, and end in ${writes.extension}.

Options:
${flagsHelp(flags)}`;

type ConverterFor = (destination: Destination) => Converter;

/** Writes what `produce` gives to a file, whole or not at all, or to a stream. `check` may refuse the target first. */
export async function writeOutput(
  output: string,
  format: Format,
  check: (target: Target | undefined) => void,
  produce: (destination: Destination) => Uint8Array,
): Promise<void> {
  const inherited = descriptorOf(output, STDOUT);
  const target = inherited === undefined ? targetOf(output) : undefined;
  check(target);
  if (target && (target.existing?.isFile() ?? true)) {
    const bytes = produce("file");
    return holdingSignals(() => replaceFile(target, bytes));
  }
  const fd = inherited ?? onFile("write", output, () => openSync(output, "w"));
  try {
    const terminal = await isTerminal(fd);
    if (terminal && format.binary) throw new UsageError("a binary would garble the terminal; use -o FILE");
    const bytes = produce(terminal ? "terminal" : "stream");
    onFile("write", output, () => writeAll(fd, bytes));
  } finally {
    if (inherited === undefined) closeSync(fd);
  }
}

export function fileCommand<const F extends Flags>(command: FileCommand<F>): Command {
  async function run(name: string, args: string[]): Promise<Exit> {
    const common = commonFlags(command.defaultOutput);
    const flags: Flags = { ...command.flags, ...common };
    const { values, inputs, sequence } = parseFlags(flags, command.respell?.(args) ?? args);
    const { help, version, output, jobs, "out-dir": outDir } = values as Values<typeof common>;
    const writes = command.writesWith?.(values as Values<F>) ?? command.writes;
    const to: ConverterFor = (destination) => ({
      ...command,
      writes,
      transform: command.transform(values as Values<F>, destination, sequence),
    });
    if (jobs !== undefined && !/^[1-9]\d{0,2}$/.test(jobs)) throw new UsageError("--jobs needs a number from 1 to 999");

    if (help || version) {
      writeAll(STDOUT, help ? helpText(name, command, flags) : versionText());
      return Exit.Done;
    }
    // A run is mostly warm-up, which ends sooner when V8 compiles smaller pieces.
    setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
    if (outDir === undefined) {
      if (inputs.length > 1) throw new UsageError("several inputs need --out-dir DIR");
      if (inputs.length === 0 && (await isTerminal(STDIN))) throw new UsageError("name a file, or - to type the input");
      const [input = "-"] = inputs;
      await writeOutput(
        output ?? command.defaultOutput,
        writes,
        (target) => checkSingle(input, command.worksInPlace ? undefined : target),
        (destination) => convert(to(destination), input),
      );
      return Exit.Done;
    }
    if (output !== undefined) throw new UsageError("give -o or --out-dir, not both");
    if (await helpWithBatch(to("file"))) return Exit.Done;
    const plan = await planBatch(inputs, outDir, command.reads, writes);
    return convertAll(to("file"), plan, jobs === undefined ? undefined : Number(jobs));
  }

  return {
    summary: command.summary,
    run: (name, args) =>
      run(name, args).catch((error) => {
        writeAll(STDERR, describe(error));
        return Exit.BadInput;
      }),
  };
}
