// Puts programs side by side in one.
import { decorationValue, findDecoration, undecorate } from "../ir/attributes.js";
import { unsignedValue } from "../ir/facts/composite-indices.js";
import { resolve, type Node } from "../ir/nodes.js";
import { Program, type EntryPoint } from "../ir/program.js";
import { Dialect } from "../module/dialect.js";
import { hasLocalSize } from "../spec/classes.js";
import { AddressingModel, BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName } from "../spec/names.js";
import { mergeEqualGlobals } from "./equal-globals.js";
import type { LinkProblem } from "./error.js";

/** A program to link, and what messages call it. */
export interface Unit {
  readonly name: string;
  readonly program: Program;
}

/** Adds to `problems` whatever keeps the units apart, and merges them all the same. */
export function mergeUnits(units: readonly Unit[], useHighestVersion: boolean, problems: LinkProblem[]): Program {
  const merged = new Program(mergeDialects(units, useHighestVersion, problems), units[0].program.context);
  const globals = new Set<Node>();
  const entryFiles = new Map<string, string>();
  for (const { name, program } of units) {
    for (const node of program.globals) globals.add(resolve(node));
    for (const node of program.forwardPointers) merged.forwardPointers.add(node);
    for (const list of LISTS) for (const item of program[list]) (merged[list] as unknown[]).push(item);
    for (const entryPoint of program.entryPoints) {
      const key = `${enumName(OperandKind.ExecutionModel, entryPoint.model)} entry point "${entryPoint.name}"`;
      const first = entryFiles.get(key);
      if (first === undefined) entryFiles.set(key, name);
      else problems.push({ code: "link/duplicate-entry-point", message: `the ${key} is in both ${first} and ${name}` });
    }
  }
  merged.globals = [...globals];
  merged.sourceExtensions = [...new Set(merged.sourceExtensions)];
  merged.processes = [...new Set(merged.processes)];
  mergeEqualGlobals(merged);
  mergeSources(merged);
  confineWorkgroupSizes(units, merged, problems);
  return merged;
}

const LISTS = ["entryPoints", "modes", "sources", "sourceExtensions", "processes", "functions", "graphs"] as const;

const versionOf = ({ dialect }: Program): string => `${dialect.versionMajor}.${dialect.versionMinor}`;

/** Logical addressing is a subset of `PhysicalStorageBuffer64`, so modules with those two can be linked. */
const widened = (model: AddressingModel): AddressingModel =>
  model === AddressingModel.Logical ? AddressingModel.PhysicalStorageBuffer64 : model;

function mergeDialects(units: readonly Unit[], useHighestVersion: boolean, problems: LinkProblem[]): Dialect {
  const [first] = units;
  const merged = new Dialect(first.program.dialect);
  for (const { name, program } of units.slice(1)) {
    const { dialect } = program;
    const differ = (code: string, text: (program: Program) => string): number =>
      problems.push({ code, message: `${first.name} has ${text(first.program)}, but ${name} has ${text(program)}` });
    if (!useHighestVersion && versionOf(program) !== versionOf(first.program))
      differ("link/version", (it) => `SPIR-V ${versionOf(it)}`);
    if (dialect.memoryModel !== merged.memoryModel)
      differ("link/memory-model", (it) => `${enumName(OperandKind.MemoryModel, it.dialect.memoryModel)} memory`);
    if (widened(dialect.addressingModel) !== widened(merged.addressingModel)) {
      const text = (it: Program): string =>
        `${enumName(OperandKind.AddressingModel, it.dialect.addressingModel)} addressing`;
      differ("link/addressing-model", text);
    } else if (dialect.addressingModel !== AddressingModel.Logical) merged.addressingModel = dialect.addressingModel;
    merged.versionMinor = Math.max(merged.versionMinor, dialect.versionMinor);
    for (const capability of dialect.capabilities) merged.capabilities.add(capability);
    for (const extension of dialect.extensions) merged.extensions.add(extension);
  }
  for (const { name, program } of useHighestVersion && merged.versionMinor >= 4 ? units : []) {
    if (program.dialect.versionMinor < 4 && program.globals.some((it) => findDecoration(it, Decoration.BufferBlock)))
      problems.push({ code: "link/version", message: `${name} uses BufferBlock, which SPIR-V 1.4 and later lack` });
  }
  return merged;
}

function mergeSources(program: Program): void {
  const seen = new Set<string>();
  program.sources = program.sources.filter(({ language, version, file, text }) => {
    const key = `${language} ${version} ${file && resolve(file).index} ${text}`;
    return !seen.has(key) && seen.add(key);
  });
}

const isWorkgroupSize = (node: Node): boolean =>
  (node.op === Op.ConstantComposite || node.op === Op.SpecConstantComposite) &&
  decorationValue(node, Decoration.BuiltIn) === BuiltIn.WorkgroupSize;

const hasWorkgroups = ({ model }: EntryPoint): boolean => model === ExecutionModel.Kernel || hasLocalSize(model);

/** A `WorkgroupSize` constant sets the size of every entry point of its module, and must not reach those of another. */
function confineWorkgroupSizes(units: readonly Unit[], merged: Program, problems: LinkProblem[]): void {
  const constants = merged.globals.filter(isWorkgroupSize);
  if (constants.length === 0) return;
  const users = units.flatMap(({ name, program }) => {
    const fns = new Set(program.entryPoints.filter(hasWorkgroups).map(({ fn }) => fn));
    const size = program.globals.find(isWorkgroupSize);
    return fns.size > 0 ? { name, fns, size: size && resolve(size) } : [];
  });
  if (users.length === 0 && constants.length === 1) return;
  const common = users.every(({ size }) => size === users[0].size) ? users[0]?.size : undefined;
  for (const node of constants) if (node !== common) undecorate(node, Decoration.BuiltIn);
  if (common) return;

  const sizes = new Map<Node, number[]>();
  for (const { name, fns, size } of users) {
    if (!size) continue;
    if (size.args.every(({ op }) => op === Op.Constant || op === Op.ConstantNull)) {
      const literals = size.args.map(unsignedValue);
      for (const fn of fns) sizes.set(fn, literals);
    } else {
      const message = `the specialized WorkgroupSize of ${name} would hold for other modules' entry points; use LocalSizeId`;
      problems.push({ code: "link/workgroup-size", message });
    }
  }
  const setsSize = (mode: ExecutionMode): boolean =>
    mode === ExecutionMode.LocalSize || mode === ExecutionMode.LocalSizeId;
  merged.modes = merged.modes.filter(({ fn, mode }) => !sizes.has(fn) || !setsSize(mode));
  for (const [fn, literals] of sizes) merged.modes.push({ fn, mode: ExecutionMode.LocalSize, literals, args: [] });
}
