// From plain descriptions of resources and their uses to WebGPU's bind group layouts. It reads no module, so whatever
// knows how a shader uses its resources can call it.
import { listFor } from "../binary/get-or-insert.js";
import type { PipelineProblem } from "./pipeline-checks.js";
import { featuresFor, type LayoutFeature, type StorageFormat, type ViewDimension } from "./webgpu-formats.js";

/** A GPUBindGroupLayoutEntry. */
export interface BindGroupLayoutEntry {
  binding: number;
  visibility: number;
  buffer?: { type: "uniform" | "storage" | "read-only-storage"; minBindingSize: number };
  sampler?: { type: "filtering" | "non-filtering" | "comparison" };
  texture?: {
    sampleType: "float" | "unfilterable-float" | "depth" | "sint" | "uint";
    viewDimension: ViewDimension;
    multisampled: boolean;
  };
  storageTexture?: {
    access: "write-only" | "read-only" | "read-write";
    format: StorageFormat;
    viewDimension: ViewDimension;
  };
}

/** GPUShaderStage. */
export enum Visibility {
  Vertex = 1,
  Fragment = 2,
  Compute = 4,
}

export type Resource =
  /** `size` is that of its type in WGSL, with one element in a runtime array. */
  | { kind: "uniform-buffer" | "storage-buffer"; size: number }
  | { kind: "sampler" }
  | { kind: "texture"; viewDimension: ViewDimension; multisampled: boolean; texel: "float" | "sint" | "uint" }
  | { kind: "storage-texture"; viewDimension: ViewDimension; format: StorageFormat };

export interface Place {
  group: number;
  binding: number;
}

/** What one stage does with one resource. A fetch from a texture needs no flag. */
export interface ResourceUse extends Place {
  resource: Resource;
  visibility: Visibility;
  /** The stage, as messages call it. */
  user: string;
  reads?: boolean;
  writes?: boolean;
  atomic?: boolean;
  /** Of a texture or a sampler: it is sampled or gathered, with no comparison. */
  sampled?: boolean;
  compared?: boolean;
  /** Of a texture: the samplers that it goes with. */
  samplers?: readonly Place[];
  /** What the shader's declaration insists on. Absent if the declaration will be written to suit the layout. */
  declared?: "read-only" | "write-only" | "depth" | "non-filtering";
}

export interface LayoutEntries {
  /** The groups in use, in order. Each is a GPUBindGroupLayoutDescriptor. */
  groups: { group: number; entries: BindGroupLayoutEntry[] }[];
  /** The features that the device must be opened with. */
  requiredFeatures: LayoutFeature[];
  problems: PipelineProblem[];
}

type Member = Omit<BindGroupLayoutEntry, "binding" | "visibility">;
type Refusal = [code: string, message: string];

const lacks = (what: string): Refusal => ["pipeline/unsupported", `WebGPU has no ${what}`];
const keyOf = ({ group, binding }: Place): string => `set ${group}, binding ${binding}`;

/** All that the uses of one binding must agree on. */
function shapeOf(resource: Resource): string {
  if (resource.kind === "storage-texture") return `${resource.viewDimension} ${resource.format}`;
  if (resource.kind !== "texture") return resource.kind;
  return `${resource.multisampled ? "multisampled " : ""}${resource.viewDimension} ${resource.texel}`;
}

/** Whether the binding must be writable. WGSL has atomics only in writable storage, even to load them. */
function isWritable(uses: readonly ResourceUse[]): boolean | Refusal {
  const writer = uses.find(({ writes, atomic }) => writes || atomic);
  if (!writer) return false;
  const vertex = uses.find(({ visibility }) => visibility === Visibility.Vertex);
  if (vertex) return lacks(`writable storage in the vertex stage, and ${writer.user} needs it writable`);
  const reader = uses.find(({ declared }) => declared === "read-only");
  if (!reader) return true;
  return ["pipeline/access-conflict", `${reader.user} declares it read-only, but ${writer.user} needs it writable`];
}

function samplerOf(uses: readonly ResourceUse[]): Member | Refusal {
  const [comparer, other] = [uses.find(({ compared }) => compared), uses.find(({ sampled }) => sampled)];
  const plain = uses[0].declared === "non-filtering" ? "non-filtering" : "filtering";
  if (!comparer || !other) return { sampler: { type: comparer ? "comparison" : plain } };
  const both = `${comparer.user} compares depths with it, and ${other.user} samples with it`;
  return ["pipeline/sampler-conflict", `${both}; WebGPU needs two samplers for that`];
}

function textureOf(resource: Resource & { kind: "texture" }, uses: readonly ResourceUse[]): Member | Refusal {
  const { viewDimension, multisampled, texel } = resource;
  if (multisampled && viewDimension !== "2d") return lacks(`multisampled ${viewDimension} textures`);
  const mayBeDepth = texel === "float" && viewDimension !== "1d" && viewDimension !== "3d";
  if (!mayBeDepth && uses.some(({ compared }) => compared))
    return lacks(`comparison for ${shapeOf(resource)} textures`);
  const isDepth = mayBeDepth && uses.some(({ compared, declared }) => compared || declared === "depth");
  // A texture that is only fetched from may have any float format, and a depth format too.
  const float = !multisampled && uses.some(({ sampled }) => sampled) ? "float" : "unfilterable-float";
  return {
    texture: { sampleType: isDepth ? "depth" : texel === "float" ? float : texel, viewDimension, multisampled },
  };
}

function storageOf(resource: Resource & { kind: "storage-texture" }, uses: readonly ResourceUse[]): Member | Refusal {
  const { viewDimension, format } = resource;
  if (viewDimension.startsWith("cube")) return lacks("cube storage textures");
  if (uses.some(({ atomic }) => atomic)) return lacks("atomics on textures");
  const writes = isWritable(uses);
  if (Array.isArray(writes)) return writes;
  const reads = uses.some(({ reads }) => reads);
  if (reads && writes && !featuresFor(format, true)) return lacks(`${format} textures that are both read and written`);
  // Any access mode serves a storage texture whose size alone is read, so its declarations decide.
  const isOutput = uses.every((it) => it.declared === "write-only" && it.visibility !== Visibility.Vertex);
  const access = reads ? (writes ? "read-write" : "read-only") : writes || isOutput ? "write-only" : "read-only";
  return { storageTexture: { access, format, viewDimension } };
}

function memberOf(uses: readonly ResourceUse[]): Member | Refusal {
  const [{ resource, user }] = uses;
  const other = uses.find((it) => shapeOf(it.resource) !== shapeOf(resource));
  if (other) {
    const code = other.resource.kind === resource.kind ? "pipeline/texture-conflict" : "pipeline/kind-conflict";
    return [code, `it is ${shapeOf(resource)} in ${user}, but ${shapeOf(other.resource)} in ${other.user}`];
  }
  if (resource.kind === "sampler") return samplerOf(uses);
  if (resource.kind === "texture") return textureOf(resource, uses);
  if (resource.kind === "storage-texture") return storageOf(resource, uses);
  const minBindingSize = uses.reduce((most, it) => Math.max(most, "size" in it.resource ? it.resource.size : 0), 0);
  if (resource.kind === "uniform-buffer") return { buffer: { type: "uniform", minBindingSize } };
  const writes = isWritable(uses);
  return Array.isArray(writes)
    ? writes
    : { buffer: { type: writes ? "storage" : "read-only-storage", minBindingSize } };
}

/** Merges the uses of each binding into one entry. A binding that no entry can serve is left out and reported. */
export function layoutEntries(all: readonly ResourceUse[]): LayoutEntries {
  const byPlace = new Map<string, ResourceUse[]>();
  for (const use of [...all].sort((a, b) => a.group - b.group || a.binding - b.binding))
    listFor(byPlace, keyOf(use)).push(use);

  const { groups, requiredFeatures, problems }: LayoutEntries = { groups: [], requiredFeatures: [], problems: [] };
  const samplers = new Map<string, BindGroupLayoutEntry["sampler"]>();
  const unfiltered = new Set<readonly Place[]>();
  for (const [key, uses] of byPlace) {
    const [{ group, binding }] = uses;
    if (groups.at(-1)?.group !== group) groups.push({ group, entries: [] });
    const member = memberOf(uses);
    if (Array.isArray(member)) {
      problems.push({ severity: "error", code: member[0], message: `${key}: ${member[1]}` });
      continue;
    }
    groups.at(-1)!.entries.push({ binding, visibility: uses.reduce((all, it) => all | it.visibility, 0), ...member });
    const { sampler, texture, storageTexture } = member;
    samplers.set(key, sampler);
    if (texture && texture.sampleType !== "float")
      for (const use of uses) if (use.sampled && use.samplers) unfiltered.add(use.samplers);
    const features = storageTexture && featuresFor(storageTexture.format, storageTexture.access === "read-write");
    for (const feature of features ?? []) if (!requiredFeatures.includes(feature)) requiredFeatures.push(feature);
  }
  // WebGPU filters neither integers nor depths.
  for (const places of unfiltered) {
    for (const place of places) {
      const sampler = samplers.get(keyOf(place));
      if (sampler?.type === "filtering") sampler.type = "non-filtering";
    }
  }
  return { groups, requiredFeatures: requiredFeatures.sort(), problems };
}
