// Runs a program of one invocation and one buffer of words with `spirts/run`, and tells what it stores.
import { AddressingModel, Capability, ExecutionMode, ExecutionModel, MemoryModel } from "../../src/index.js";
import { Op, SpirvError, StorageClass } from "../../src/index.js";
import { compile, RunError, type Resources, type Shader, type TraceStep } from "../../src/run/index.js";
import { BUFFER_WORDS, type Run } from "./cfg-model.js";
import { instructionsOf } from "./instructions.js";

/** The runner has no OpenCL kernels. Those of random-cfg.ts differ from its shaders only in their heads. */
function asShader(words: Uint32Array): Uint32Array {
  if (words[6] !== Capability.Addresses && words[6] !== Capability.Kernel) return words;
  const changed = instructionsOf(words).flatMap((inst) => {
    const [op, , id] = inst;
    const storageAt = op === Op.TypePointer ? 2 : op === Op.Variable ? 3 : 0;
    if (storageAt > 0 && inst[storageAt] === StorageClass.CrossWorkgroup) inst[storageAt] = StorageClass.StorageBuffer;
    if (op === Op.Capability) return [[op, Capability.Shader]];
    if (op === Op.MemoryModel) return [[op, AddressingModel.Logical, MemoryModel.GLSL450]];
    if (op !== Op.EntryPoint) return [inst];
    return [inst.with(1, ExecutionModel.GLCompute), [Op.ExecutionMode, id, ExecutionMode.LocalSize, 1, 1, 1]];
  });
  const body = changed.flatMap((inst) => inst.with(0, (inst.length << 16) | inst[0]));
  return Uint32Array.from([...words.subarray(0, 5), ...body]);
}

/** The word offsets of the stores to a buffer. */
function bufferStoresIn(words: Uint32Array): Set<number> {
  const [types, pointers, offsets] = [new Set<number>(), new Set<number>(), new Set<number>()];
  let at = 5;
  for (const inst of instructionsOf(words)) {
    const [op, a, b] = inst;
    if (op === Op.TypePointer && b === StorageClass.StorageBuffer) types.add(a);
    else if (op === Op.Store && pointers.has(a)) offsets.add(at);
    else if (types.has(a)) pointers.add(b);
    at += inst.length;
  }
  return offsets;
}

/** It is a `SpirvError`, since any other counts as a crash, which is blamed on a module that is not valid. */
class Enough extends SpirvError {}

/** Whether the shader ended. Any finding but an endless loop is thrown. */
function ends(shader: Shader, buffer: Uint32Array, trace?: Resources["trace"]): boolean {
  try {
    shader.dispatch([1], { bindings: { "0:0": buffer }, trace });
    return true;
  } catch (error) {
    if (error instanceof Enough || (error instanceof RunError && error.code === "run/step-limit")) return false;
    throw error;
  }
}

export interface TracedRun extends Run {
  /** The word offset of each store's instruction. */
  offsets: number[];
}

/** In each run, every word of the buffer begins as `start`, and loops may go round `stepLimit` times. */
export function runnerFor(input: Uint32Array, stepLimit = 1000) {
  const words = asShader(input);
  // The validator refuses a shader that has no merges.
  const shader = compile(words, { validate: false, stepLimit });
  const filled = (start: number) => new Uint32Array(BUFFER_WORDS).fill(start);
  let inBuffer: Set<number> | undefined;
  return {
    /** What the buffer holds at the end, if there is one. */
    result(start: number): Uint32Array | undefined {
      const buffer = filled(start);
      return ends(shader, buffer) ? buffer : undefined;
    },

    /** The run is cut short at a store beyond the first `most`. */
    trace(start: number, most = Infinity): TracedRun {
      const [stores, offsets]: [string[], number[]] = [[], []];
      inBuffer ??= bufferStoresIn(words);
      const log = ({ wordOffset, name, value }: TraceStep) => {
        if (!inBuffer!.has(wordOffset)) return;
        if (stores.length === most) throw new Enough("run/enough", "the trace is long enough");
        // A place ends in its index, as `%7.0[4]` and `%7.1` do.
        stores.push(`${/(\d+)\]?$/.exec(name!)![1]}=${value}`);
        offsets.push(wordOffset);
      };
      return { stores, offsets, finished: ends(shader, filled(start), { log }) };
    },
  };
}

/** The stores of one run, each as "index=value". */
export const storesOf = (words: Uint32Array, start: number, stepLimit?: number): string[] =>
  runnerFor(words, stepLimit).trace(start).stores;

/** What one run leaves in the buffer's first word, if it ends. */
export const firstWordOf = (words: Uint32Array, start: number, stepLimit = 100_000): number | undefined =>
  runnerFor(words, stepLimit).result(start)?.[0];
