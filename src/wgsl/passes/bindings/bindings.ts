// Gives each resource its group, its binding and its declaration, and tells the caller the layouts and where each
// descriptor went. It runs late, since other passes add, split and merge resources, and it changes no code.
//
//   layout(set = 1, binding = 2) buffer B { … } b;    →    @group(1) @binding(2) var<storage, read> b: B;
import { alignUp } from "../../../analysis/layout.js";
import type { Node } from "../../../ir/nodes.js";
import { pointeeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { MAX_WEBGPU_BINDINGS, MAX_WEBGPU_GROUPS } from "../../../limits.js";
import { layoutEntries, type BindGroupLayoutEntry, type ResourceUse } from "../../../reflect/webgpu-entries.js";
import type { WgslDescriptor } from "../../result.js";
import type { Resource, Translation, WgslPass } from "../../translation.js";
import { collectBindings, findWritten, UNPLACED, VISIBILITY, type Binding } from "./collect.js";
import { placeBindings } from "./places.js";
import { compareSlots, UNBOUND } from "./slots.js";

export const planBindings: WgslPass = (translation) => {
  let bindings = collectBindings(translation);
  if (translation.options.pushConstants === "immediate") bindings = withoutImmediates(translation, bindings);
  if (bindings.length === 0) return;
  placeBindings(translation, bindings);
  for (const binding of bindings) describe(translation, binding);

  const buffers = bindings.filter(({ kind }) => kind === "storage-buffer");
  const written = buffers.length > 0 ? findWritten(translation, buffers) : undefined;
  if (written) refuseAliases(translation, buffers, written);
  const placed = inOrderOfPlace(translation, bindings);
  const uses: ResourceUse[] = [];
  for (const binding of placed) addUses(uses, translation, binding, written);
  const { groups, requiredFeatures, problems } = layoutEntries(uses);
  for (const { message } of problems)
    translation.refuse(null, message, "use it in another way, or translate the entry points one by one");

  const { result } = translation;
  for (const feature of requiredFeatures) result.requiredFeatures.push(feature);
  let next = 0;
  for (const { group, entries } of groups) {
    while (result.bindGroupLayouts.length < group) result.bindGroupLayouts.push({ entries: [] });
    result.bindGroupLayouts.push({ entries });
    for (const entry of entries) {
      // The bindings that were refused have no entry.
      while (placed[next].group !== group || placed[next].binding !== entry.binding) next++;
      declare(translation, placed[next], entry);
    }
  }
  if (translation.obstacles.length === 0) return;
  // The writer goes on to look for other obstacles, and need not report these variables again.
  for (const { uses } of bindings) for (const { variable } of uses) translation.resources.set(variable, { type: "_" });
};

function withoutImmediates({ result, resources, bufferSizes }: Translation, bindings: Binding[]): Binding[] {
  for (const { kind, uses } of bindings) {
    if (kind !== "push-constants") continue;
    for (const { variable } of uses) {
      resources.set(variable, { space: "immediate" });
      result.immediateSize = Math.max(result.immediateSize, alignUp(bufferSizes.get(variable) ?? 0, 4));
    }
  }
  return bindings.filter(({ kind }) => kind !== "push-constants");
}

/** Lists a binding in the result, at the place that the caller wants for it. */
function describe({ result, options }: Translation, it: Binding): void {
  const { group, binding, kind, slot, handle, uses } = it;
  const descriptor: WgslDescriptor = { group, binding, kind, visibility: 0 };
  const name = handle ? handle.name : nameOf(uses[0].variable);
  if (name) descriptor.name = name;
  if (slot && slot.binding < UNBOUND) descriptor.from = { set: slot.set, binding: slot.binding, element: slot.element };
  for (const { entry } of uses) descriptor.visibility |= VISIBILITY[entry.stage];
  const place = options.placeBinding?.({ ...descriptor });
  if (place) {
    descriptor.group = it.group = place.group;
    descriptor.binding = it.binding = place.binding;
  }
  result.descriptors.push(descriptor);
}

/** A block with no instance name goes by the name of its type. */
const nameOf = (variable: Node): string | undefined => variable.name || pointeeOf(typeOf(variable))?.name;

const isBelow = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit;

/** It leaves out and refuses those whose place is taken or does not exist. */
function inOrderOfPlace(translation: Translation, bindings: readonly Binding[]): Binding[] {
  const placed: Binding[] = [];
  for (const it of [...bindings].sort((a, b) => a.group - b.group || a.binding - b.binding)) {
    const { group, binding } = it;
    const last = placed.at(-1);
    let problem;
    if (binding === UNPLACED) problem = `group ${group} has no binding left for it`;
    else if (!isBelow(group, MAX_WEBGPU_GROUPS) || !isBelow(binding, MAX_WEBGPU_BINDINGS))
      problem = `WebGPU has no group ${group}, binding ${binding}`;
    else if (last?.group === group && last.binding === binding)
      problem = `a ${last.kind} and a ${it.kind} both need group ${group}, binding ${binding}`;
    if (problem) translation.refuse(it.uses[0].variable, problem, "give it another place with `placeBinding`");
    else placed.push(it);
  }
  return placed;
}

/** One buffer may be bound twice only to be read. */
function refuseAliases(translation: Translation, buffers: readonly Binding[], written: Set<Node>): void {
  const isWritten = ({ uses }: Binding): boolean => uses.some(({ variable }) => written.has(variable));
  for (let i = 1; i < buffers.length; i++) {
    const [a, b] = [buffers[i - 1], buffers[i]];
    if (compareSlots(a.slot!, b.slot!) === 0 && (isWritten(a) || isWritten(b)))
      translation.refuse(b.uses[0].variable, "WebGPU cannot bind a writable buffer twice", "declare it once");
  }
}

function addUses(all: ResourceUse[], { bufferSizes }: Translation, it: Binding, written?: Set<Node>): void {
  const { group, binding, handle } = it;
  const kind = it.kind === "storage-buffer" ? it.kind : "uniform-buffer";
  for (const { variable, entry } of it.uses) {
    all.push({
      group,
      binding,
      resource: handle?.resource ?? { kind, size: bufferSizes.get(variable) ?? 0 },
      visibility: VISIBILITY[entry.stage],
      user: entry.result.name,
      reads: handle?.reads,
      writes: handle ? handle.writes : written?.has(variable),
      sampled: handle?.filtered,
      compared: handle?.compared,
      declared: it.kind === "sampler" && !handle!.filtered ? "non-filtering" : undefined,
    });
  }
}

function declare(translation: Translation, it: Binding, entry: BindGroupLayoutEntry): void {
  const { group, binding, kind } = it;
  const resource = declarationOf(entry);
  for (const { variable } of it.uses) {
    translation.attributes.set(variable, `@group(${group}) @binding(${binding})`);
    translation.resources.set(variable, resource);
  }
  if (kind === "push-constants")
    translation.result.pushConstants = { group, binding, size: entry.buffer!.minBindingSize };
}

const SPACES = { uniform: "uniform", storage: "storage, read_write", "read-only-storage": "storage, read" } as const;
const ACCESSES = { "read-only": "read", "write-only": "write", "read-write": "read_write" };

/** The declaration is made from the layout, so that the two cannot disagree. */
function declarationOf({ buffer, sampler, texture, storageTexture }: BindGroupLayoutEntry): Resource {
  if (buffer) return { space: SPACES[buffer.type] };
  if (sampler) return { type: sampler.type === "comparison" ? "sampler_comparison" : "sampler" };
  const shape = (texture ?? storageTexture)!.viewDimension.replace("-", "_");
  if (storageTexture)
    return { type: `texture_storage_${shape}<${storageTexture.format}, ${ACCESSES[storageTexture.access]}>` };
  const { sampleType, multisampled } = texture!;
  const rest = multisampled ? `multisampled_${shape}` : shape;
  if (sampleType === "depth") return { type: `texture_depth_${rest}` };
  return { type: `texture_${rest}<${sampleType === "sint" ? "i32" : sampleType === "uint" ? "u32" : "f32"}>` };
}
