// A receipt says that one command line has nothing to do while these files and folders keep their stamps. It is read
// before the command is loaded, which alone takes longer than checking a thousand outputs.
import { lstatSync, readFileSync, statSync } from "node:fs";
import { sep } from "node:path";
import { stampOf } from "./fingerprint.js";

/** The record in an output folder. Its first line is the receipt of the last large batch, and its second the entries. */
export const RECORD = ".spirts-fresh";

export interface Receipt {
  readonly call: string;
  readonly outputs: number;
  /** What the work printed. */
  readonly notes: string;
  readonly stamps: [path: string, stamp: string][];
}

export const thisCall = (): string => JSON.stringify([BUILD.version, process.version, process.argv.slice(1)]);

/** Throws if the record cannot be read. */
export const recordLines = (path: string): string[] =>
  lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8").split("\n") : [];

/** The receipt of this very command line, if it still holds. So a wrong guess at the output folder does no harm. */
export function validReceipt(args: readonly string[]): Receipt | undefined {
  const at = args.findLastIndex((arg) => /^--out-dir(=|$)/.test(arg));
  if (at < 0) return undefined;
  try {
    const folder = args[at].slice("--out-dir=".length) || args[at + 1];
    const receipt = JSON.parse(recordLines(folder + sep + RECORD)[0]) as Receipt;
    const { call, outputs, notes, stamps } = receipt;
    if (call !== thisCall() || typeof notes !== "string" || !(stamps.length > outputs)) return undefined;
    return stamps.every((it) => stampOf(statSync(it[0], { bigint: true })) === it[1]) ? receipt : undefined;
  } catch {
    return undefined;
  }
}
