// Merges the stages of a pipeline into WebGPU bind group layouts.
import { stageLabel, type PipelineProblem } from "./pipeline-checks.js";
import { mergeStages, slotLabel, stagesUsing, type PipelineStage, type Slot } from "./pipeline.js";
import type { ImageType } from "./types.js";

type ViewDimension = "1d" | "2d" | "2d-array" | "3d" | "cube" | "cube-array";

/** A GPUBindGroupLayoutEntry. */
export interface BindGroupLayoutEntry {
  binding: number;
  visibility: number;
  buffer?: { type: "uniform" | "storage" | "read-only-storage" };
  sampler?: { type: "filtering" | "non-filtering" | "comparison" };
  texture?: {
    sampleType: "float" | "unfilterable-float" | "depth" | "sint" | "uint";
    viewDimension: ViewDimension;
    multisampled: boolean;
  };
  storageTexture?: { access: "write-only" | "read-only" | "read-write"; format: string; viewDimension: ViewDimension };
}

/** What WebGPU needs for a pipeline layout, and what stands in the way. */
export interface BindGroupLayouts {
  /** The groups in use, in order. Each is a GPUBindGroupLayoutDescriptor. */
  groups: { group: number; entries: BindGroupLayoutEntry[] }[];
  problems: PipelineProblem[];
}

type Resource = Omit<BindGroupLayoutEntry, "binding" | "visibility">;

const VISIBILITY: Record<string, number | undefined> = { Vertex: 1, Fragment: 2, GLCompute: 4 };
const CHANNEL_TYPES: Record<string, string> = { "": "unorm", Snorm: "snorm", f: "float", i: "sint", ui: "uint" };
const PACKED_FORMATS: Record<string, string | undefined> = {
  Rgb10A2: "rgb10a2unorm",
  Rgb10a2ui: "rgb10a2uint",
  R11fG11fB10f: "rg11b10ufloat",
};

function textureFormat(format: string): string | undefined {
  const match = /^(R(?:g|gba)?(?:8|16|32))(Snorm|f|i|ui|)$/.exec(format);
  return match ? match[1].toLowerCase() + CHANNEL_TYPES[match[2]] : PACKED_FORMATS[format];
}

function viewDimensionOf({ dim, arrayed }: ImageType): ViewDimension | undefined {
  if (dim === "2D") return arrayed ? "2d-array" : "2d";
  if (dim === "Cube") return arrayed ? "cube-array" : "cube";
  return arrayed ? undefined : dim === "1D" ? "1d" : dim === "3D" ? "3d" : undefined;
}

/** A string names what WebGPU lacks. Access goes by declaration, as WebGPU checks it. */
function resourceOf(slot: Slot): Resource | string {
  const { kind, count, uses } = slot;
  const { type } = uses[0].variable;
  const [reads, writes] = ["read", "write"].map((it) => uses.some(({ variable }) => variable.access.includes(it)));
  if (count !== 1) return "arrays of bindings";
  if (kind === "combined-image-sampler") return "combined image samplers; split them first";
  if (kind === "uniform-buffer") return { buffer: { type: "uniform" } };
  if (kind === "sampler") return { sampler: { type: "filtering" } };
  if (writes && stagesUsing(slot).includes("Vertex")) return "writable storage in the vertex stage";
  if (kind === "storage-buffer") return { buffer: { type: writes ? "storage" : "read-only-storage" } };
  if (type.kind !== "image" || !kind.endsWith("-image")) return `bindings of the kind "${kind}"`;

  const { multisampled, depth, sampledType } = type;
  const viewDimension = viewDimensionOf(type);
  if (!viewDimension || (multisampled && viewDimension !== "2d")) return `${type.dim} images of this shape`;
  if (kind === "sampled-image") {
    const float = depth ? "depth" : multisampled ? "unfilterable-float" : "float";
    const sampleType = sampledType?.kind === "int" ? "sint" : sampledType?.kind === "uint" ? "uint" : float;
    return { texture: { sampleType, viewDimension, multisampled } };
  }
  const format = textureFormat(type.format);
  if (!format) return `storage textures of the format ${type.format}`;
  if (multisampled || type.dim === "Cube") return "multisampled or cube storage textures";
  return {
    storageTexture: { access: !writes ? "read-only" : reads ? "read-write" : "write-only", format, viewDimension },
  };
}

/**
 * Merges the bindings that the stages use into WebGPU bind group layouts. What WebGPU cannot express is left out and
 * reported. A sampler's type does not say how it is used, so each is "filtering".
 * @throws SpirvError if a named entry point does not exist
 */
export function bindGroupLayouts(stages: readonly PipelineStage[]): BindGroupLayouts {
  const merged = mergeStages(stages);
  const { problems } = merged;
  function lacks(place: string, what: string): [] {
    problems.push({ severity: "error", code: "pipeline/unsupported", message: `${place}: WebGPU has no ${what}` });
    return [];
  }
  for (const stage of merged.stages) {
    if (!VISIBILITY[stage.entryPoint.stage]) lacks(stageLabel(stage), "such stage");
    if (stage.entryPoint.pushConstants.length > 0) lacks(stageLabel(stage), "push constants");
  }
  function describe(slot: Slot): BindGroupLayoutEntry[] {
    const resource = resourceOf(slot);
    if (typeof resource === "string") return lacks(slotLabel(slot), resource);
    const visibility = stagesUsing(slot).reduce((flags, stage) => flags | (VISIBILITY[stage] ?? 0), 0);
    return [{ binding: slot.binding, visibility, ...resource }];
  }
  return { groups: merged.sets.map(([group, slots]) => ({ group, entries: slots.flatMap(describe) })), problems };
}
