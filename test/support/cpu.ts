// Runs a shader with `spirts/run`, from the same description as vulkan.ts takes, and gives subjects to run.
import { compile, type Descriptor } from "../../src/run/index.js";
import { runnableCases } from "./cases.js";
import { barrierBuffer, randomBarriers } from "./random-barriers.js";
import type { Feature } from "./random-features.js";
import { kernelBuffers, randomKernel } from "./random-kernel.js";
import { randomLayouts, type LayoutCase } from "./random-layouts.js";
import { randomWorkgroup, someFeatures } from "./random-workgroup.js";
import type { Binding } from "./vulkan.js";

/** A module, and what to run it on. */
export interface Subject {
  words: Uint32Array;
  /** Those of set 0, in order. */
  bindings: Binding[];
  pushConstants?: ArrayBufferView;
  /** Default: 1. A fragment shader runs once. */
  workgroups?: number;
  /** Some invocations return before a barrier, which is a finding. */
  leavesEarly?: boolean;
}

/** A random workgroup then has two subgroups. */
const SUBGROUP_SIZE = 8;

function descriptorOf({ image, sampler }: Binding, data: Uint8Array): Descriptor {
  if (sampler) return { addressModeU: "repeat", addressModeV: "repeat" };
  return image ? { format: image.format, size: [image.width, image.height], data } : data;
}

/** Gives the words of each binding afterwards, and leaves the subject as it is. It throws any finding. */
export function runOnCpu({ words, bindings, pushConstants, workgroups = 1, leavesEarly }: Subject): number[][] {
  const copies = new Map(bindings.map(({ data }) => [data, new Uint8Array(data.slice().buffer)]));
  const bound = bindings.map((it, i) => [`0:${i}`, descriptorOf(it, copies.get(it.data)!)]);
  const resources = { bindings: Object.fromEntries(bound), pushConstants };
  const shader = compile(words, { subgroupSize: SUBGROUP_SIZE, check: !leavesEarly, stepLimit: 1e6, validate: false });
  if (shader.stage === "compute") shader.dispatch([workgroups], resources);
  else shader.invoke(resources);
  return bindings.map(({ data }) => [...new Uint32Array(copies.get(data)!.buffer)]);
}

export const plainBuffers = (list: Binding["data"][]): Binding[] => list.map((data) => ({ data }));

/** Without `mayAlias`, no two buffers are the same memory. */
export const kernelSubject = (seed: number, mayAlias = true): Subject => ({
  words: randomKernel(seed),
  bindings: plainBuffers(kernelBuffers(mayAlias ? seed : 2 * seed)),
});

export const workgroupSubject = (seed: number, allowed: readonly Feature[]): Subject =>
  randomWorkgroup(seed, someFeatures(seed, allowed));

export const barrierSubject = (seed: number): Subject => ({
  words: randomBarriers(seed),
  bindings: plainBuffers([barrierBuffer(seed)]),
  leavesEarly: seed % 3 > 0,
});

const WORDS = ["u32", "i32", "f32"];
const SCALARS = [WORDS, [...WORDS, "f16", "f16"], [...WORDS, "f16", "u8", "i8", "u16", "i16", "u64"]];
const SOURCES: Omit<LayoutCase, "scalars">[] = [
  { source: "StorageBuffer" },
  { source: "Uniform" },
  { source: "PushConstant" },
  { source: "StorageBuffer", hasAlias: true },
];

export function layoutSubject(seed: number): Subject {
  const kind = { ...SOURCES[seed % SOURCES.length], scalars: SCALARS[seed % SCALARS.length] };
  const { words, buffers } = randomLayouts(seed, kind);
  return {
    words,
    bindings: plainBuffers(buffers),
    pushConstants: kind.source === "PushConstant" ? buffers[0] : undefined,
  };
}

/** The cases whose header says what they leave in their buffer, as `output`. */
export const caseSubjects = runnableCases.map(({ name, words, input, output, pushed }) => ({
  name,
  output,
  words,
  bindings: plainBuffers([Uint32Array.from({ length: 256 }, (_, i) => input[i] ?? 0)]),
  pushConstants: Uint32Array.from({ length: 32 }, (_, i) => pushed[i] ?? 0),
}));
