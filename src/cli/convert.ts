// Commands that make one output of each input: alone with -o, or as a batch with --out-dir.
import { convertAll, helpWithBatch, staleTasks, type Convert } from "./batch.js";
import { outputFlag, type Call, type CommandSpec } from "./command.js";
import { tuneEngine } from "./engine.js";
import { Exit, UsageError } from "./failure.js";
import { fingerprintOf, settlesAt, stampOf, type Fingerprint } from "./fingerprint.js";
import type { Flags } from "./flags.js";
import { Freshness } from "./freshness.js";
import { load, type InputFormat } from "./input.js";
import { Isolated, LEAN_HEAP_PER_BYTE } from "./isolated.js";
import { Output, type Data, type Destination } from "./output.js";
import { planBatch } from "./plan.js";
import { isGlob, orStandardInput, Search, sizeOf, sourceAt, type Source } from "./search.js";
import { holdingSignals } from "./signals.js";
import { watchFlag } from "./watch.js";

/** Throws a `SpirvError` for bad input. `variant` counts the outputs of one input. */
export type Transform = (input: Uint8Array, path: string, variant?: number) => Data;

export interface Conversion {
  readonly reads: InputFormat;
  /** The extension of its outputs. Only .spv is no text. */
  readonly writes: string;
  /** Where output goes without -o. Default: standard output. */
  readonly defaultOutput?: string;
  /** The size of a batch, in bytes, that repays the start and warm-up of one more thread. */
  readonly bytesPerThread: number;
  /** Whether its time is spread over hundreds of functions, so that V8's optimizer is no help to a short batch. */
  readonly isSpread?: boolean;
  /** Whether -o may name the input, which is then replaced whole. */
  readonly worksInPlace?: boolean;
}

/** What the flags of one call decide. */
interface Job {
  /** Called once on each thread. */
  transform(destination: Destination): Transform;
  /** Sees the inputs of a batch before anything is written, and may throw. `rehearse` refuses one that is too large. */
  beforeBatch?(paths: string[], rehearse: (input: Uint8Array, path: string) => void): void;
  /** Whether the work needs little heap. */
  readonly isLean?: boolean;
  /** A further output of a single input. It is opened before the first is written, and produced after `transform`. */
  readonly second?: { open(): Promise<Output>; produce(): Data };
  /** In place of the usual extension. */
  readonly writes?: string;
  /** The names of an input's outputs in a batch, from its own without the extension. Default: one, with `writes`. */
  names?(stem: string): string[];
  /** Whether the call asks for a report on the work itself, so that no output is taken as fresh. */
  readonly alwaysWorks?: boolean;
  /** Other files that -o must not name. */
  readonly keeps?: readonly Source[];
}

/** No output depends on these. */
export const batchFlags = {
  "out-dir": { value: "DIR", help: "Write the outputs under DIR, and skip those that are up to date." },
  jobs: {
    short: "j",
    value: "N",
    form: [/^[1-9]\d{0,2}$/, "a number from 1 to 999"],
    help: "Use N threads for a batch. Default: as many as its size repays.",
  },
  ...watchFlag,
} as const;

const fileFlags = (defaultOutput: string) => ({ ...outputFlag(defaultOutput), ...batchFlags }) as const;

type FileFlags = ReturnType<typeof fileFlags>;

export interface Converter<F extends Flags> extends Pick<
  CommandSpec<F & FileFlags>,
  "usage" | "notes" | "flags" | "extension"
> {
  convert(call: Call<FileFlags>, job: Job): Promise<Exit>;
}

/** The help and the flags of such a command, and the way to run it. */
export const converter = <const F extends Flags>(conversion: Conversion, flags: F): Converter<F> => ({
  usage: ["[FILE] [-o FILE]", "FILE|FOLDER|GLOB... --out-dir DIR"],
  notes: `With no FILE, or with -, reads standard input.
A folder stands for every ${conversion.reads.extension} file under it. Outputs keep their relative paths, and end in ${conversion.writes}.`,
  flags: { ...flags, ...fileFlags(conversion.defaultOutput ?? "-") },
  extension: conversion.reads.extension,
  convert: (call, job) => convert(conversion, call, job),
});

/** The input of a run without --out-dir. */
export async function onlyInput(inputs: string[]): Promise<Source> {
  if (inputs.length > 1) throw new UsageError("several inputs need --out-dir DIR");
  const [path] = await orStandardInput(inputs);
  if (isGlob(path) && path.includes("*")) throw new UsageError(`the glob ${path} needs --out-dir DIR`);
  const source = sourceAt(path);
  if (source.stats.isDirectory()) throw new UsageError(`the folder ${path} needs --out-dir DIR`);
  return source;
}

/** The fingerprint is of the very bytes that were used, since the file may be changing. */
const fingerprinting =
  (format: InputFormat, transform: Transform): Convert =>
  (path, variant) => {
    let print: Fingerprint;
    function decode(source: Uint8Array): Uint8Array {
      print = fingerprintOf(source);
      return format.decode?.(source) ?? source;
    }
    return load(path, { ...format, decode }, (input) => [transform(input, path, variant), print]);
  };

async function convert(conversion: Conversion, call: Call<FileFlags>, job: Job): Promise<Exit> {
  const { values, inputs, argv } = call;
  const { output, jobs, "out-dir": outDir } = values;
  const { reads, defaultOutput = "-", bytesPerThread, isSpread } = conversion;
  const { writes = conversion.writes, keeps = [] } = job;

  let transform: Transform | undefined;
  const work = new Isolated(
    "convert",
    argv,
    (destination: Destination, ...args: Parameters<Transform>): [Data, Data?] => [
      (transform ??= job.transform(destination))(...args),
      job.second?.produce(),
    ],
    job.isLean ? LEAN_HEAP_PER_BYTE : undefined,
  );
  const second = await job.second?.open();

  if (outDir === undefined) {
    const source = await onlyInput(inputs);
    // A watch would take its own output for a new input.
    const kept = conversion.worksInPlace && !values.watch ? keeps : [source, ...keeps];
    let made: [Data, Data?];
    function produce(destination: Destination): Data {
      transform = job.transform(destination);
      tuneEngine([sizeOf(source)]);
      made = load(source.path, reads, (input, path) => work.run(destination, input, path));
      return made[0];
    }
    await new Output(output ?? defaultOutput, kept, [source]).write(produce, writes === ".spv");
    await second?.write(() => made[1]!);
    return Exit.Done;
  }
  if (output !== undefined) throw new UsageError("give -o or --out-dir, not both");
  if (inputs.length === 0 || inputs.includes("-"))
    throw new UsageError("--out-dir needs files, folders or globs; use -o for standard input");
  transform = job.transform("file");
  const toFile = fingerprinting(reads, (...args) => work.run("file", ...args)[0]);
  if (await helpWithBatch(toFile)) return Exit.Done;
  const search = await Search.of(inputs, reads.extension, outDir);
  const namesOf = (stem: string): string[] => job.names?.(stem) ?? [stem + writes];
  // Planning may write a file, to learn how the file system treats case.
  const plan = await holdingSignals(() => planBatch(search, outDir, reads.extension, namesOf));
  job.beforeBatch?.(
    plan.tasks.map(({ source }) => source.path),
    (input, path) => work.rehearse("file", input, path),
  );
  // The flags of a file of flags are among these.
  const recipe = [argv[0], call.sequence.filter(([name]) => !Object.hasOwn(batchFlags, name))];
  // Files of flags were read at the start, so they must have settled by then.
  const flagFiles = keeps.map(({ path, stats }): [string, string] => [
    path,
    stats.isFile() && settlesAt(stats) < performance.timeOrigin ? stampOf(stats) : "",
  ]);
  const others = values.watch ? undefined : search.listed?.concat(flagFiles);
  const freshness = job.alwaysWorks ? undefined : new Freshness(outDir, recipe, others);
  const stale = staleTasks(plan, freshness);
  return convertAll(toFile, plan, stale, freshness, {
    argv,
    count: jobs === undefined ? undefined : Number(jobs),
    bytesPerThread,
    isSpread,
  });
}
