// One input's way from its path to its output bytes.
import { closeSync, openSync } from "node:fs";
import { checkModuleSize } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { checkTextSize } from "../text/assembler/scanner.js";
import { inputFailure, onFile } from "./failure.js";
import { descriptorOf, readAll, STDIN } from "./streams.js";

export interface Format {
  readonly extension: string;
  readonly binary: boolean;
  /** Throws a `SpirvError` for an input that is too large to read. */
  readonly checkSize: (bytes: number) => void;
}

export const BINARY: Format = { extension: ".spv", binary: true, checkSize: checkModuleSize };
export const ASSEMBLY: Format = { extension: ".spvasm", binary: false, checkSize: checkTextSize };

/** Throws a `SpirvError` for bad input. */
export type Transform = (input: Uint8Array) => Uint8Array | Uint32Array;

export interface Converter {
  readonly reads: Format;
  readonly writes: Format;
  readonly bytesPerThread: number;
  readonly transform: Transform;
}

export function read(path: string, { checkSize }: Format): Uint8Array {
  const inherited = descriptorOf(path, STDIN);
  const fd = inherited ?? openSync(path, "r");
  try {
    return readAll(fd, checkSize);
  } finally {
    if (inherited === undefined) closeSync(fd);
  }
}

/** Reads and transforms one input. Throws a `FileError` if it is bad. */
export function convert({ reads, transform }: Converter, path: string): Uint8Array {
  let source: Uint8Array | undefined;
  try {
    source = onFile("read", path, () => read(path, reads));
    const { buffer, byteOffset, byteLength } = transform(source);
    return new Uint8Array(buffer, byteOffset, byteLength);
  } catch (error) {
    throw error instanceof SpirvError ? inputFailure(error, path, source) : error;
  }
}

export { isBinary } from "../binary/input.js";
