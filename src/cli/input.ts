// One input's way from its path to the function that uses it.
import { closeSync, openSync } from "node:fs";
import { checkModuleSize, isBinary } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { checkTextSize } from "../text/assembler/scanner.js";
import { failureOf, inputFailure, onFile } from "./failure.js";
import { decodeHexStream } from "./hex.js";
import { descriptorOf, readAll, STDIN } from "./streams.js";

export interface InputFormat {
  /** Of the files that a folder stands for. */
  readonly extension: string;
  /** Throws a `SpirvError` for an input that is too large to read. */
  readonly checkSize: (bytes: number) => void;
  readonly decode?: (source: Uint8Array) => Uint8Array;
}

export const BINARY: InputFormat = { extension: ".spv", checkSize: checkModuleSize, decode: decodeHexStream };
export const ASSEMBLY: InputFormat = { extension: ".spvasm", checkSize: checkTextSize };

const isUtf16 = ([a, b]: Uint8Array): boolean => (a === 0xff && b === 0xfe) || (a === 0xfe && b === 0xff);

/**
 * For commands that take either. Even a damaged binary has a zero in its header. UTF-16, or a zero further on, is a
 * fault of a text, which the assembler tells best.
 */
export const isText = (input: Uint8Array): boolean => !isBinary(input.subarray(0, 20)) || isUtf16(input);

export function read(path: string, { checkSize }: InputFormat): Uint8Array {
  return onFile("read", path, () => {
    const inherited = descriptorOf(path, STDIN);
    const fd = inherited ?? openSync(path, "r");
    try {
      return readAll(fd, checkSize);
    } finally {
      if (inherited === undefined) closeSync(fd);
    }
  });
}

/** Reads one input and hands it to `use`. An error on the way becomes a `FileError` that names the input. */
export function load<T>(path: string, format: InputFormat, use: (input: Uint8Array, path: string) => T): T {
  let source: Uint8Array | undefined;
  try {
    source = read(path, format);
    return use(format.decode?.(source) ?? source, path);
  } catch (error) {
    throw error instanceof SpirvError ? inputFailure(error, path, source) : failureOf(error, path);
  }
}
