// What a command is. Each file of commands/ exports one as its default, and the build finds it there.
import { SpirvError } from "../error.js";
import { Exit, inputFailure, print } from "./failure.js";
import { flagFileOf } from "./flag-file.js";
import { flagsHelp, parseFlags, versionText, type Flags, type Parsed, type Refusals } from "./flags.js";
import { ROLE } from "./role.js";
import { requireWatchable, watch, type Watched } from "./watch.js";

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
  /** Of the files that --watch looks for in a folder. Default: .spv. */
  readonly extension?: string;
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
  const flags: Flags = { ...spec.flags, ...ABOUT };

  function callOf(name: string, typed: string[]): Call<Flags> {
    const args = spec.respell?.(typed) ?? typed;
    return { ...parseFlags(flags, args, spec.refused), typed, argv: [name, ...args] };
  }

  async function runOnce(call: Call<Flags>): Promise<Exit> {
    try {
      return await spec.run(call as Call<F>);
    } catch (error) {
      // A fault of the inputs together, and of no one file.
      throw error instanceof SpirvError ? inputFailure(error, "spirts") : error;
    }
  }

  /** The arguments are read anew for each run, since a file of flags may have changed. */
  function runWatching(name: string, first: Call<Flags>): Promise<Exit> {
    const { typed } = first;
    let call = first;
    function watched(): Watched {
      try {
        call = callOf(name, typed);
      } catch {
        // The run tells what is wrong, and the same files are watched as before.
      }
      const inputs = [...call.inputs, ...typed.flatMap((arg) => flagFileOf(arg) ?? [])];
      return { inputs, extension: spec.extension ?? ".spv", outDir: call.values["out-dir"] as string | undefined };
    }
    return watch(watched, async () => {
      const next = callOf(name, typed);
      requireWatchable(next.inputs);
      return runOnce(next);
    });
  }

  async function run(name: string, typed: string[]): Promise<Exit> {
    const call = callOf(name, typed);
    if (call.values.help) {
      const usage = spec.usage.map((form) => `spirts ${name} [options] ${form}`).join("\n       ");
      print(`${spec.summary}\n\nUsage: ${usage}\n\n${spec.notes}\n\nOptions:\n${flagsHelp(flags)}`);
    } else if (call.values.version) print(versionText());
    else if (call.values.watch && ROLE === undefined) return runWatching(name, call);
    else return runOnce(call);
    return Exit.Done;
  }

  return { summary: spec.summary, run };
}
