// Blocking reads and writes on descriptors. Touching process.stdout would load Node's streams, which takes longer
// than most jobs do.
import { fstatSync, readSync, writeSync } from "node:fs";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Waits for a descriptor that another process has made non-blocking. */
function whenReady(transfer: () => number): number {
  for (let pause = 0.1; ; pause = Math.min(pause * 2, 20)) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

/** Writes all of `data`, or as much as the reader wants: a closed pipe is no error. */
export function writeAll(fd: number, data: Uint8Array | string): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  try {
    for (let at = 0; at < bytes.length;) at += whenReady(() => writeSync(fd, bytes, at));
  } catch (error) {
    if (errorCode(error) !== "EPIPE" && errorCode(error) !== "ECONNRESET") throw error;
  }
}

/** Reads to the end. `checkSize` throws to refuse: before any reading for a file, and as it arrives for a pipe. */
export function readAll(fd: number, checkSize: (bytes: number) => void): Uint8Array {
  const { size } = fstatSync(fd);
  checkSize(size);
  let buffer = Buffer.allocUnsafe(size > 0 ? size + 1 : 1 << 16);
  for (let length = 0; ;) {
    if (length === buffer.length) buffer = Buffer.concat([buffer], length * 2);
    const count = whenReady(() => readSync(fd, buffer, length, Math.min(buffer.length - length, 1 << 24), null));
    if (count === 0) return new Uint8Array(buffer.buffer, buffer.byteOffset, length);
    checkSize((length += count));
  }
}

/** The descriptor that a path such as /dev/stdout names. Opening it anew would lose its position and its mode. */
export function descriptorOf(path: string, dash: number): number | undefined {
  if (path === "-") return dash;
  const standard = ["/dev/stdin", "/dev/stdout", "/dev/stderr"].indexOf(path);
  if (standard >= 0) return standard;
  return /^\/(dev|proc\/self)\/fd\/\d{1,9}$/.test(path) ? Number(path.split("/").at(-1)) : undefined;
}

export async function isTerminal(fd: number): Promise<boolean> {
  // node:tty is slow to load, and files and pipes need no asking.
  return fstatSync(fd).isCharacterDevice() && (await import("node:tty")).isatty(fd);
}
