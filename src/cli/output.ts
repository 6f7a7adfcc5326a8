// Output files, which appear whole or not at all.
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { onFile } from "./failure.js";
import { errorCode, writeAll } from "./streams.js";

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
    return { name, path: realFolder ? join(realFolder, basename(name)) : name, existing: entry };
  });
}

export const temporaryName = (): string => `.spirts-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;

/** Writes beside the target and renames. A file that was there keeps its permissions. */
export function replaceFile({ name, path, existing }: Target, bytes: Uint8Array): void {
  onFile("write", name, () => {
    if (existing) fs.accessSync(path, fs.constants.W_OK);
    const temporary = `${dirname(path)}/${temporaryName()}`;
    const fd = fs.openSync(temporary, "wx");
    try {
      try {
        if (existing) fs.fchmodSync(fd, Number(existing.mode) & 0o777);
        writeAll(fd, bytes);
      } finally {
        fs.closeSync(fd);
      }
      fs.renameSync(temporary, path);
    } catch (error) {
      fs.rmSync(temporary, { force: true });
      throw error;
    }
  });
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lets signals and messages in. Node polls for them between two immediates, but not always before the first. */
export const pollEvents = (): Promise<void> => new Promise((resolve) => setImmediate(() => setImmediate(resolve)));

/** Puts off a signal to end the process until `work` is over, so that no temporary file is left. */
export async function holdingSignals(work: () => void | Promise<void>, onSignal?: () => void): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
    onSignal?.();
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    await work();
  } finally {
    await pollEvents();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}
