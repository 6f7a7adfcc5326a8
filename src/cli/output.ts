// Where results go. A file appears whole or not at all, and never in the place of an input that is still wanted.
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { replaceFile } from "../node/replace-file.js";
import { inputName, onFile, UsageError } from "./failure.js";
import { identity, inside, type Source } from "./search.js";
import { holdingSignals } from "./signals.js";
import { descriptorOf, errorCode, isTerminal, STDOUT, writeAll } from "./streams.js";

export interface Target {
  /** As the user knows it. */
  readonly name: string;
  /** With every symbolic link followed, so that replacing the file keeps the links. */
  readonly path: string;
  readonly existing?: fs.BigIntStats;
}

/** The real path that a file has, or will have once it and its folders are made. */
export function realPath(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT" || dirname(path) === path) throw error;
    const folder = realPath(dirname(path));
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
    const link = fs.readlinkSync(path);
    return realPath(isAbsolute(link) ? link : `${folder}/${link}`);
  }
}

/** @param realFolder the real path of the folder of `name`, where the caller knows it */
export function targetOf(name: string, realFolder?: string): Target {
  return onFile("write", name, () => {
    const options = { bigint: true, throwIfNoEntry: false } as const;
    const entry = fs.lstatSync(name, options);
    if (entry?.isSymbolicLink()) return { name, path: realPath(name), existing: fs.statSync(name, options) };
    return { name, path: realFolder ? inside(realFolder, basename(name)) : name, existing: entry };
  });
}

/** A result of a command. Text is written as UTF-8. */
export type Data = Uint8Array | Uint32Array | string;

export const bytesOf = (data: Data): Uint8Array =>
  typeof data === "string" ? Buffer.from(data) : new Uint8Array(data.buffer, data.byteOffset, data.byteLength);

export function writeTarget({ name, path }: Target, data: Data): void {
  onFile("write", name, () => replaceFile(path, bytesOf(data)));
}

export const overwrites = (output: string, input: string): UsageError =>
  new UsageError(`writing ${output === "-" ? "<stdout>" : output} would overwrite the input ${inputName(input)}`);

/** Where output goes. A stream is a pipe, a device or a redirection. */
export type Destination = "file" | "stream" | "terminal";

/** The one output that -o names: a file, a device, a pipe, or - for standard output. */
export class Output {
  readonly #name: string;
  readonly #inherited: number | undefined;
  /** Only of a regular file, which is replaced. */
  readonly #target: Target | undefined;

  /** Refuses to be one of the files `kept`, and to write into one of the `replaceable` other than by replacing it. */
  constructor(name: string, kept: readonly Source[], replaceable: readonly Source[] = []) {
    const fd = descriptorOf(name, STDOUT);
    const target = fd === undefined ? targetOf(name) : undefined;
    const existing = target ? target.existing : onFile("write", name, () => fs.fstatSync(fd!, { bigint: true }));
    if (existing?.isFile()) {
      const guarded = target ? kept : [...kept, ...replaceable];
      const victim = guarded.find(({ stats }) => identity(stats) === identity(existing));
      if (victim) throw overwrites(name, victim.path);
    }
    this.#name = name;
    this.#inherited = fd;
    this.#target = existing?.isFile() === false ? undefined : target;
  }

  clashesWith(other: Output): boolean {
    const place = (it: Output): string | number | undefined =>
      it.#target ? onFile("write", it.#name, () => realPath(it.#target!.path)) : it.#inherited;
    return place(this) !== undefined && place(this) === place(other);
  }

  /** Writes what `produce` gives. Nothing is written if it throws. */
  async write(produce: (destination: Destination) => Data, isBinary = false): Promise<void> {
    const [name, target] = [this.#name, this.#target];
    if (target) {
      const data = produce("file");
      return holdingSignals(() => writeTarget(target, data));
    }
    const fd = this.#inherited ?? onFile("write", name, () => fs.openSync(name, "w"));
    try {
      const terminal = await isTerminal(fd);
      if (terminal && isBinary) throw new UsageError("a binary would garble the terminal; use -o FILE");
      const data = produce(terminal ? "terminal" : "stream");
      onFile("write", name, () => writeAll(fd, bytesOf(data)));
    } finally {
      if (this.#inherited === undefined) fs.closeSync(fd);
    }
  }
}
