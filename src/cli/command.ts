// What a command is. Each file of commands/ exports one as its default, and the build finds it there.
import { SpirvError } from "../error.js";
import { Exit, inputFailure, print } from "./failure.js";
import { flagsHelp, parseFlags, versionText, type Flags, type Parsed, type Refusals } from "./flags.js";

export interface Command {
  readonly summary: string;
  /** Throws a `UsageError` or a `FileError` for the user to read. */
  run(name: string, args: string[]): Promise<Exit>;
}

export interface Call<F extends Flags> extends Parsed<F> {
  /** The arguments as they were typed. */
  readonly typed: string[];
  /** The command's name and its respelled arguments, which repeat the call. */
  readonly argv: string[];
}

export interface CommandSpec<F extends Flags> {
  readonly summary: string;
  /** The forms of its operands. */
  readonly usage: readonly string[];
  readonly notes: string;
  readonly flags: F;
  readonly refused?: Refusals;
  /** Rewrites arguments of the matching Khronos tool that the flag parser cannot read. */
  respell?(args: string[]): string[];
  run(call: Call<F>): Promise<Exit>;
}

const ABOUT = { help: { short: "h", help: "Print this help." }, version: { help: "Print the version." } } as const;

export const outputFlag = (byDefault: string) =>
  ({
    output: { short: "o", value: "FILE", help: `Write to FILE; - is standard output. Default: ${byDefault}` },
  }) as const;

export function command<const F extends Flags>(spec: CommandSpec<F>): Command {
  async function run(name: string, typed: string[]): Promise<Exit> {
    const flags: Flags = { ...spec.flags, ...ABOUT };
    const args = spec.respell?.(typed) ?? typed;
    const parsed = parseFlags(flags, args, spec.refused);
    if (parsed.values.help) {
      const usage = spec.usage.map((form) => `spirts ${name} [options] ${form}`).join("\n       ");
      print(`${spec.summary}\n\nUsage: ${usage}\n\n${spec.notes}\n\nOptions:\n${flagsHelp(flags)}`);
    } else if (parsed.values.version) print(versionText());
    else return spec.run({ ...(parsed as Parsed<F>), typed, argv: [name, ...args] });
    return Exit.Done;
  }

  return {
    summary: spec.summary,
    run: (name, args) =>
      run(name, args).catch((error) => {
        // A fault of the inputs together, and of no one file.
        throw error instanceof SpirvError ? inputFailure(error, "spirts") : error;
      }),
  };
}
