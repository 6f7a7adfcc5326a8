// Tells whether a file still has the bytes that it had, mostly without reading it.
import { readFileSync, statSync, type BigIntStats } from "node:fs";
import { once } from "../once.js";

/** Changes with every write after the file has settled. No program can set the change time back, as it can the other. */
export const stampOf = ({ dev, ino, size, mtimeNs, ctimeNs }: BigIntStats): string =>
  `${dev}:${ino}:${size}:${mtimeNs}:${ctimeNs}`;

/** The longest tick of a file system's clock, in milliseconds: FAT counts in two seconds, and others in 16 ms at most. */
export const tickOf = ({ ctimeNs, mtimeNs }: BigIntStats): number =>
  ctimeNs % 1_000_000_000n === 0n || (ctimeNs < mtimeNs && mtimeNs % 1_000_000_000n === 0n) ? 2020 : 20;

/** The time from which a write can no longer leave the file's stamp as it is. */
export const settlesAt = (stats: BigIntStats): number =>
  Math.max(Number(stats.ctimeMs), Number(stats.mtimeMs)) + tickOf(stats);

/** A stamp that vouches for whatever is read from now on, or else "". */
export const settledStamp = (stats: BigIntStats): string => (settlesAt(stats) < Date.now() ? stampOf(stats) : "");

// eslint-disable-next-line @typescript-eslint/no-require-imports -- it is slow to load, and most runs hash nothing
export const loadCrypto = once(() => require("node:crypto") as typeof import("node:crypto"));

export const digestOf = (bytes: Uint8Array): string =>
  loadCrypto().createHash("sha256").update(bytes).digest("base64").slice(0, 22);

/** A digest of a file's bytes, their number, and a stamp under which the file is known to have them, or "". */
export type Fingerprint = [digest: string, size: number, stamp: string];

export const fingerprintOf = (bytes: Uint8Array): Fingerprint => [digestOf(bytes), bytes.length, ""];

export const isFingerprint = (value: unknown): value is Fingerprint =>
  Array.isArray(value) && typeof value[0] === "string" && typeof value[1] === "number" && typeof value[2] === "string";

/** Whether the file has those bytes. If that takes reading it, the fingerprint gets the stamp that spares the next read. */
export function matches(print: Fingerprint, path: string, stats: BigIntStats): boolean {
  if (stampOf(stats) === print[2]) return true;
  if (!stats.isFile() || Number(stats.size) !== print[1]) return false;
  const stamp = settledStamp(stats);
  try {
    if (digestOf(readFileSync(path)) !== print[0]) return false;
  } catch {
    return false;
  }
  print[2] = stamp;
  return true;
}

/** Gives a fingerprint its stamp, if the file has settled and still has those bytes. Otherwise it has none. */
export function settle(print: Fingerprint, path: string): void {
  try {
    const stats = statSync(path, { bigint: true });
    if (stampOf(stats) !== print[2]) print[2] = "";
    if (settledStamp(stats)) matches(print, path, stats);
  } catch {
    print[2] = "";
  }
}
