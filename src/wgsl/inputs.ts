// Lowers the modules into one program, and chooses and names its entry points.
import { checkInstructionCount, toWords, type Input } from "../binary/input.js";
import type { Scratch } from "../binary/scratch.js";
import { blaming, SpirvError } from "../error.js";
import { cloneFunction } from "../ir/clone.js";
import { lowerInto, type LowerOptions } from "../ir/lower.js";
import { append, type Node } from "../ir/nodes.js";
import { bareProgram, type EntryPoint, type Program } from "../ir/program.js";
import { moveWorkgroupSizeToModes } from "../ir/rewrite/workgroup-size.js";
import { MAX_LOWERED_INSTRUCTIONS } from "../limits.js";
import { ExecutionModel, MemoryModel } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName } from "../spec/names.js";
import { printable } from "../text/printable.js";
import { didYouMean } from "../text/suggest.js";
import { identifierFor } from "./names.js";
import type { WgslOptions } from "./options.js";
import type { Origins } from "./origins.js";
import type { WgslStage } from "./result.js";
import { Translation } from "./translation.js";

const STAGES: Partial<Record<ExecutionModel, WgslStage>> = {
  [ExecutionModel.Vertex]: "vertex",
  [ExecutionModel.Fragment]: "fragment",
  [ExecutionModel.GLCompute]: "compute",
};

export function wordsOf(input: Input | readonly Input[]): Uint32Array[] {
  if (!Array.isArray(input)) return [toWords(input as Input)];
  return (input as readonly Input[]).map((it, m) => blaming(`module ${m}`, () => toWords(it)));
}

export function startTranslation(origins: Origins, options: WgslOptions, scratch: Scratch): Translation {
  const program = origins.modules.length === 1 ? lowerOne(origins.modules[0]) : lowerTogether(origins);
  const translation = new Translation(program, options, scratch, origins);
  const all = program.entryPoints;
  if (all.length === 0) throw new SpirvError("wgsl/no-entry-point", "there is no entry point to translate");
  const chosen = options.entryPoint === undefined ? all : choose(all, [options.entryPoint].flat());
  program.entryPoints = chosen.filter((it) => STAGES[it.model] !== undefined || refuseStage(translation, it));
  if (all.length > 1) separateFunctions(program);
  for (const source of program.entryPoints) {
    const { fn, name, model } = source;
    const [stage, module] = [STAGES[model]!, translation.moduleOf(fn)];
    const result = { name, originalName: name, module, stage };
    translation.entries.push({ fn, source, module, stage, result, workgroupSize: undefined, resultAttributes: "" });
    translation.result.entryPoints.push(result);
  }
  nameEntries(translation);
  return translation;
}

function lowerOne(words: Uint32Array, options: LowerOptions = {}): Program {
  const program = lowerInto(bareProgram(options.context), words, options);
  moveWorkgroupSizeToModes(program);
  return program;
}

function lowerTogether({ modules, starts }: Origins): Program {
  if (modules.length === 0) throw new SpirvError("wgsl/no-entry-point", "there is no module to translate");
  checkInstructionCount(modules, MAX_LOWERED_INSTRUCTIONS, "the IR");
  const program = blaming("module 0", () => lowerOne(modules[0]));
  const { context, dialect } = program;
  const globals = new Set(program.globals);
  for (let m = 1; m < modules.length; m++) {
    const other = blaming(`module ${m}`, () => lowerOne(modules[m], { context, firstOffset: starts[m] }));
    for (const global of other.globals) globals.add(global);
    append(program.functions, other.functions);
    append(program.entryPoints, other.entryPoints);
    append(program.modes, other.modes);
    for (const capability of other.dialect.capabilities) dialect.capabilities.add(capability);
    for (const extension of other.dialect.extensions) dialect.extensions.add(extension);
    dialect.versionMinor = Math.max(dialect.versionMinor, other.dialect.versionMinor);
    dialect.addressingModel ||= other.dialect.addressingModel;
    if (other.dialect.memoryModel === MemoryModel.Vulkan) dialect.memoryModel = MemoryModel.Vulkan;
  }
  program.globals = [...globals];
  return program;
}

function choose(all: readonly EntryPoint[], wanted: readonly string[]): EntryPoint[] {
  const known = new Set(all.map(({ name }) => name));
  const unknown = wanted.find((name) => !known.has(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, known) || `; there is "${[...known].slice(0, 10).join('", "')}"`;
    throw new SpirvError("wgsl/unknown-entry-point", printable(`no entry point is named "${unknown}"${hint}`));
  }
  const names = new Set(wanted);
  return all.filter(({ name }) => names.has(name));
}

function refuseStage(translation: Translation, { fn, model, name }: EntryPoint): false {
  const stage = enumName(OperandKind.ExecutionModel, model) ?? "such";
  const advice =
    model === ExecutionModel.Kernel
      ? "compile OpenCL C for Vulkan first, as clspv does"
      : "use vertex, fragment and compute shaders, and choose those with the option entryPoint";
  fn.name = name;
  translation.refuse(fn, `WebGPU has no ${stage} stage`, advice);
  return false;
}

/** Gives each entry point a function and modes of its own, and drops the modes of those that were left out. */
function separateFunctions(program: Program): void {
  const copies = new Map<Node, Node[]>();
  for (const entryPoint of program.entryPoints) {
    const { fn } = entryPoint;
    if (!copies.has(fn)) copies.set(fn, [fn]);
    else copies.get(fn)!.push((entryPoint.fn = cloneFunction(program, fn)));
  }
  program.modes = program.modes.flatMap((mode) => copies.get(mode.fn)?.map((fn) => ({ ...mode, fn })) ?? []);
}

/** Names that can stay are taken first. All that share a name get their stage added, whatever their order. */
function nameEntries({ entries, names }: Translation): void {
  const counts = new Map<string, number>();
  for (const { source } of entries) counts.set(source.name, (counts.get(source.name) ?? 0) + 1);
  const changed = [];
  for (const entry of entries) {
    const { fn, source, stage, result } = entry;
    const identifier = identifierFor(source.name, "main");
    fn.name = counts.get(source.name) === 1 ? identifier : `${identifier}_${stage}`;
    if (fn.name === source.name) result.name = names.of(fn);
    else changed.push(entry);
  }
  for (const { fn, result } of changed) result.name = names.of(fn);
}
