// Merges the stages of a pipeline into one Vulkan layout.
import { SpirvError } from "../error.js";
import { blockMismatch, imageMismatch, stageLabel, type PipelineProblem, type Stage } from "./pipeline-checks.js";
import { checkInterfaces } from "./pipeline-interfaces.js";
import type { Binding, BindingKind, Reflection, UsedBinding } from "./types.js";

/** A bare reflection stands for all its entry points. */
export type PipelineStage = Reflection | { reflection: Reflection; entryPoint: string };

/** What Vulkan needs for a pipeline layout, and where the stages disagree. */
export interface PipelineLayout {
  /** The sets in use, in order. Vulkan needs an empty layout for each number that is skipped. */
  sets: { set: number; bindings: DescriptorSetLayoutBinding[] }[];
  /** No stage is in two of them. */
  pushConstantRanges: PushConstantRange[];
  problems: PipelineProblem[];
}

/** The fields of VkDescriptorSetLayoutBinding, and the same facts in words. */
export interface DescriptorSetLayoutBinding {
  binding: number;
  descriptorType: number;
  /** The application chooses the count of an unbounded array. */
  descriptorCount: number | "unbounded";
  stageFlags: number;
  name?: string;
  kind: BindingKind;
  stages: string[];
}

/** The fields of VkPushConstantRange, and its stages in words. */
export interface PushConstantRange {
  stageFlags: number;
  offset: number;
  size: number;
  stages: string[];
}

/** In the order of the bits of VkShaderStageFlags, without vendor suffixes. */
const STAGE_BITS =
  "Vertex TessellationControl TessellationEvaluation Geometry Fragment GLCompute Task Mesh RayGeneration AnyHit ClosestHit Miss Intersection Callable";

const DESCRIPTOR_TYPES: Partial<Record<BindingKind, number>> = {
  sampler: 0,
  "combined-image-sampler": 1,
  "sampled-image": 2,
  "storage-image": 3,
  "uniform-texel-buffer": 4,
  "storage-texel-buffer": 5,
  "uniform-buffer": 6,
  "storage-buffer": 7,
  "input-attachment": 10,
  "acceleration-structure": 1000150000,
  "weight-image": 1000440000,
  "block-match-image": 1000440001,
  tensor: 1000460000,
};

function stageFlags(stages: string[]): number {
  const bits = stages.map((stage) => STAGE_BITS.split(" ").indexOf(stage.replace(/(KHR|EXT|NV)$/, "")));
  return bits.reduce((flags, bit) => (bit < 0 ? flags : flags | (1 << bit)), 0);
}

/** One descriptor binding, with every variable that the stages use it through. */
export interface Slot {
  set: number;
  binding: number;
  kind: BindingKind;
  count: number | "unbounded";
  uses: SlotUse[];
}

export interface SlotUse {
  stage: Stage;
  variable: Binding;
  used: Omit<UsedBinding, "set" | "binding" | "kind">;
}

export const slotLabel = ({ set, binding }: Slot): string => `set ${set}, binding ${binding}`;

const stagesUsing = ({ uses }: Slot): string[] => [...new Set(uses.map(({ stage }) => stage.entryPoint.stage))];

function stagesOf(given: PipelineStage): Stage[] {
  if (!("reflection" in given)) return given.entryPoints.map((entryPoint) => ({ reflection: given, entryPoint }));
  const found = stagesOf(given.reflection).filter(({ entryPoint }) => entryPoint.name === given.entryPoint);
  if (found.length > 0) return found;
  throw new SpirvError("reflect/unknown-entry-point", `the module has no entry point "${given.entryPoint}"`);
}

/** A combined descriptor also serves a variable that is only its image or only its sampler. */
const isSampling = (kind: BindingKind): boolean =>
  ["sampler", "sampled-image", "combined-image-sampler"].includes(kind);

function addUse(slot: Slot, use: SlotUse, problems: PipelineProblem[]): void {
  const [first = use] = slot.uses;
  const { stage, variable } = use;
  const { kind, count } = variable;
  if (kind !== slot.kind && !(isSampling(kind) && isSampling(slot.kind))) {
    const kinds = `${first.variable.kind} in ${stageLabel(first.stage)}, but ${kind} in ${stageLabel(stage)}`;
    problems.push({ severity: "error", code: "pipeline/kind-conflict", message: `${slotLabel(slot)} is ${kinds}` });
    return;
  }
  if (kind !== slot.kind) slot.kind = "combined-image-sampler";
  slot.count = count === "unbounded" || slot.count === "unbounded" ? "unbounded" : Math.max(count, slot.count);
  slot.uses.push(use);
  // Variables that alias within one module do so on purpose.
  if (first.stage.reflection !== stage.reflection)
    warnOf(slotLabel(slot), blockMismatch(first.stage, first.variable.type, stage, variable.type), problems);
}

function warnOf(place: string, mismatch: string | undefined, problems: PipelineProblem[]): void {
  if (mismatch)
    problems.push({ severity: "warning", code: "pipeline/block-mismatch", message: `${place}: ${mismatch}` });
}

/** What the layouts of both APIs start from. They differ in which bindings they count as used by a stage. */
export function mergeStages(
  given: readonly PipelineStage[],
  usedBy: (stage: Stage) => SlotUse["used"][],
): {
  stages: Stage[];
  sets: [set: number, slots: Slot[]][];
  problems: PipelineProblem[];
} {
  const stages = given.flatMap(stagesOf);
  const problems: PipelineProblem[] = [];
  const slots = new Map<string, Slot>();
  for (const stage of stages) {
    for (const used of usedBy(stage)) {
      const variable = stage.reflection.bindings[used.index];
      const { set, binding, kind, count } = variable;
      const key = `${set} ${binding}`;
      if (!slots.has(key)) slots.set(key, { set, binding, kind, count, uses: [] });
      addUse(slots.get(key)!, { stage, variable, used }, problems);
    }
  }
  checkInterfaces(stages, problems);
  const sets: [number, Slot[]][] = [];
  for (const slot of [...slots.values()].sort((a, b) => a.set - b.set || a.binding - b.binding)) {
    if (sets.at(-1)?.[0] !== slot.set) sets.push([slot.set, []]);
    sets.at(-1)![1].push(slot);
  }
  return { stages, sets, problems };
}

function pushConstantRanges(stages: Stage[], problems: PipelineProblem[]): PushConstantRange[] {
  const blocks = stages.flatMap((stage) => {
    const { pushConstants, untouched } = stage.entryPoint;
    const indices = [...pushConstants, ...(untouched?.pushConstants ?? [])];
    return indices.map((index) => ({ stage, type: stage.reflection.pushConstants[index].type }));
  });
  const spans = new Map<string, [start: number, end: number]>();
  for (const { stage, type } of blocks) {
    if (blocks[0].stage.reflection !== stage.reflection)
      warnOf("push constants", blockMismatch(blocks[0].stage, blocks[0].type, stage, type), problems);
    if (type.size === 0) continue;
    const first = type.kind === "struct" ? type.members.reduce((min, it) => Math.min(min, it.offset), Infinity) : 0;
    const [start, end] = spans.get(stage.entryPoint.stage) ?? [Infinity, 0];
    // Vulkan counts both ends in whole words.
    spans.set(stage.entryPoint.stage, [
      Math.min(start, first - (first % 4)),
      Math.max(end, Math.ceil(type.size / 4) * 4),
    ]);
  }
  const ranges: PushConstantRange[] = [];
  for (const [stage, [offset, end]] of spans) {
    let range = ranges.find((it) => it.offset === offset && it.size === end - offset);
    if (!range) ranges.push((range = { stageFlags: 0, offset, size: end - offset, stages: [] }));
    range.stages.push(stage);
    range.stageFlags = stageFlags(range.stages);
  }
  return ranges;
}

/** An array may hold images of several shapes, and so may variables that alias within one module. */
function checkImages(slot: Slot, problems: PipelineProblem[]): void {
  const [first, ...others] = slot.uses.filter(({ variable }) => variable.type.kind === "image");
  for (const { stage, variable } of slot.count === 1 ? others : []) {
    if (stage.reflection === first.stage.reflection) continue;
    const mismatch = imageMismatch(first.stage, first.variable.type, stage, variable.type);
    if (mismatch)
      problems.push({
        severity: "warning",
        code: "pipeline/image-mismatch",
        message: `${slotLabel(slot)}: ${mismatch}`,
      });
  }
}

/**
 * Merges the bindings and push constants that the stages use into a Vulkan pipeline layout. As in Vulkan, an entry point
 * uses all that its interface lists.
 * Where stages disagree, the first one wins and `problems` says so.
 * @throws SpirvError if a named entry point does not exist
 */
export function pipelineLayout(stages: readonly PipelineStage[]): PipelineLayout {
  const merged = mergeStages(stages, ({ entryPoint: { bindings, untouched } }) => [
    ...bindings,
    ...(untouched?.bindings ?? []).map((index) => ({ index, access: "none" as const })),
  ]);
  const { problems } = merged;
  for (const stage of merged.stages) {
    if (!stage.entryPoint.heaps) continue;
    const message = `${stageLabel(stage)} uses descriptor heaps, and a pipeline that does so takes no layout`;
    problems.push({ severity: "error", code: "pipeline/unsupported", message });
  }
  function describe(slot: Slot): DescriptorSetLayoutBinding[] {
    const { binding, kind, count: descriptorCount, uses } = slot;
    const descriptorType = DESCRIPTOR_TYPES[kind];
    if (descriptorType === undefined) {
      const message = `${slotLabel(slot)}: Vulkan has no descriptor of the kind "${kind}"`;
      problems.push({ severity: "error", code: "pipeline/unsupported", message });
      return [];
    }
    checkImages(slot, problems);
    const [stages, { name }] = [stagesUsing(slot), uses[0].variable];
    return [{ binding, descriptorType, descriptorCount, stageFlags: stageFlags(stages), name, kind, stages }];
  }
  const sets = merged.sets.map(([set, slots]) => ({ set, bindings: slots.flatMap(describe) }));
  return { sets, pushConstantRanges: pushConstantRanges(merged.stages, problems), problems };
}
