// Describes what reflected stages use, for `layoutEntries` to make WebGPU's bind group layouts of.
import { alignUp } from "../analysis/layout.js";
import { paddedSizes } from "./padded-size.js";
import { stageLabel, type PipelineProblem, type Stage } from "./pipeline-checks.js";
import { mergeStages, slotLabel, type PipelineStage, type Slot, type SlotUse } from "./pipeline.js";
import type { Binding, ResolvedType } from "./types.js";
import { layoutEntries, Visibility, type BindGroupLayoutEntry, type LayoutEntries } from "./webgpu-entries.js";
import type { Place, Resource, ResourceUse } from "./webgpu-entries.js";
import { storageFormatOf, viewDimensionOf } from "./webgpu-formats.js";

export type { BindGroupLayoutEntry } from "./webgpu-entries.js";

/** What WebGPU needs for a pipeline layout, and what stands in the way. */
export interface BindGroupLayouts extends LayoutEntries {
  /** For GPUPipelineLayoutDescriptor: the bytes of immediates, which are WebGPU's push constants. */
  immediateSize: number;
}

const VISIBILITY: Record<string, Visibility | undefined> = {
  Vertex: Visibility.Vertex,
  Fragment: Visibility.Fragment,
  GLCompute: Visibility.Compute,
};

/** What the uses of one stage share. */
interface StageFacts {
  visibility: Visibility;
  sizeOf: (type: ResolvedType) => number;
  samplers: Place[];
}

const placeOf = ({ set, binding }: Pick<Binding, "set" | "binding">): Place => ({ group: set, binding });

/** A string names what WebGPU lacks. */
function resourceOf({ kind, count }: Slot, type: ResolvedType, { sizeOf }: StageFacts): Resource | string {
  if (count !== 1) return "arrays of bindings";
  if (kind === "combined-image-sampler") return "combined image samplers; split them first";
  if (kind === "uniform-buffer" || kind === "storage-buffer") return { kind, size: sizeOf(type) };
  if (kind === "sampler") return { kind };
  if (type.kind !== "image" || (kind !== "sampled-image" && kind !== "storage-image"))
    return `bindings of the kind "${kind}"`;

  const { dim, arrayed, multisampled, sampledType } = type;
  const viewDimension = viewDimensionOf(dim, arrayed);
  if (!viewDimension) return `${arrayed ? "arrayed " : ""}${dim} images`;
  if (sampledType?.width === 64) return "64-bit texels";
  if (kind === "sampled-image") {
    const texel = sampledType?.kind === "int" ? "sint" : sampledType?.kind === "uint" ? "uint" : "float";
    return { kind: "texture", viewDimension, multisampled, texel };
  }
  const format = storageFormatOf(type.format);
  if (!format) return `storage textures of the format ${type.format}`;
  return multisampled ? "multisampled storage textures" : { kind: "storage-texture", viewDimension, format };
}

function declarationOf({ kind, type, access }: Binding): ResourceUse["declared"] {
  if (kind === "sampled-image") return type.kind === "image" && type.depth ? "depth" : undefined;
  return access === "read" ? "read-only" : access === "write" ? "write-only" : undefined;
}

function useOf(slot: Slot, { stage, variable, used }: SlotUse, facts: StageFacts): ResourceUse | string {
  const resource = resourceOf(slot, variable.type, facts);
  if (typeof resource === "string") return resource;
  const { access, atomic, sampled, compared, samplers } = used;
  return {
    ...placeOf(slot),
    resource,
    visibility: facts.visibility,
    user: stageLabel(stage),
    reads: access.includes("read"),
    writes: access.includes("write"),
    atomic,
    sampled,
    compared,
    samplers: samplers?.map((index) => placeOf(stage.reflection.bindings[index])) ?? facts.samplers,
    declared: declarationOf(variable),
  };
}

/**
 * Merges the bindings that the stages' code uses into WebGPU bind group layouts. Sample types, sampler types and storage
 * access follow from what the code does. What WebGPU cannot express is left out and reported.
 * @throws SpirvError if a named entry point does not exist
 */
export function bindGroupLayouts(stages: readonly PipelineStage[]): BindGroupLayouts {
  const merged = mergeStages(stages, ({ entryPoint }) => entryPoint.bindings);
  function lacks(place: string, what: string): [] {
    const message = `${place}: WebGPU has no ${what}`;
    merged.problems.push({ severity: "error", code: "pipeline/unsupported", message });
    return [];
  }
  const facts = new Map<Stage, StageFacts>();
  const sizes = new Map([...new Set(merged.stages.map((it) => it.reflection))].map((it) => [it, paddedSizes(it)]));
  let immediateSize = 0;
  for (const stage of merged.stages) {
    const { reflection, entryPoint } = stage;
    const [visibility, sizeOf] = [VISIBILITY[entryPoint.stage], sizes.get(reflection)!];
    const samplers = entryPoint.bindings.filter(({ kind }) => kind === "sampler").map(placeOf);
    if (visibility) facts.set(stage, { visibility, sizeOf, samplers });
    else lacks(stageLabel(stage), "such stage");
    if (entryPoint.heaps) lacks(stageLabel(stage), "descriptor heaps");
    for (const index of entryPoint.pushConstants)
      immediateSize = Math.max(immediateSize, alignUp(sizeOf(reflection.pushConstants[index].type), 4));
  }
  function describe(slot: Slot): ResourceUse[] {
    const uses = slot.uses.flatMap((use) => (facts.has(use.stage) ? useOf(slot, use, facts.get(use.stage)!) : []));
    const missing = uses.find((use) => typeof use === "string");
    return missing === undefined ? (uses as ResourceUse[]) : lacks(slotLabel(slot), missing);
  }
  const { groups, requiredFeatures, problems } = layoutEntries(
    merged.sets.flatMap(([, slots]) => slots.flatMap(describe)),
  );
  return {
    groups,
    immediateSize,
    requiredFeatures,
    problems: [...merged.problems, ...problems, ...limitProblems(groups, immediateSize)],
  };
}

// Where a layout asks for more than every WebGPU device gives.

/** Warns of each default limit that the layout passes. */
function limitProblems(groups: LayoutEntries["groups"], immediateSize: number): PipelineProblem[] {
  const entries = groups.flatMap(({ entries }) => entries);
  const most = (value: (entry: BindGroupLayoutEntry) => number): number =>
    entries.reduce((most, entry) => Math.max(most, value(entry)), 0);
  const perStage = (counts: (entry: BindGroupLayoutEntry) => unknown): number =>
    Math.max(
      ...[Visibility.Vertex, Visibility.Fragment, Visibility.Compute].map(
        (stage) => entries.filter((entry) => entry.visibility & stage && counts(entry)).length,
      ),
    );
  const limits: [name: string, standard: number, needed: number][] = [
    ["maxBindGroups", 4, (groups.at(-1)?.group ?? 0) + 1],
    ["maxBindingsPerBindGroup", 1000, most(({ binding }) => binding + 1)],
    ["maxSampledTexturesPerShaderStage", 16, perStage(({ texture }) => texture)],
    ["maxSamplersPerShaderStage", 16, perStage(({ sampler }) => sampler)],
    ["maxStorageBuffersPerShaderStage", 8, perStage(({ buffer }) => buffer && buffer.type !== "uniform")],
    ["maxStorageTexturesPerShaderStage", 4, perStage(({ storageTexture }) => storageTexture)],
    ["maxUniformBuffersPerShaderStage", 12, perStage(({ buffer }) => buffer?.type === "uniform")],
    [
      "maxUniformBufferBindingSize",
      2 ** 16,
      most(({ buffer }) => (buffer?.type === "uniform" ? buffer.minBindingSize : 0)),
    ],
    [
      "maxStorageBufferBindingSize",
      2 ** 27,
      most(({ buffer }) => (buffer?.type === "uniform" ? 0 : (buffer?.minBindingSize ?? 0))),
    ],
    ["maxImmediateSize", 64, immediateSize],
  ];
  return limits
    .filter(([, standard, needed]) => needed > standard)
    .map(([name, standard, needed]) => ({
      severity: "warning",
      code: "pipeline/limit",
      message: `the device must be opened with a ${name} of ${needed}; the default is ${standard}`,
    }));
}
