// Renames an entry point, or keeps one and removes the others.
import type { Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { stringLiterals } from "../ir/attributes.js";
import { extSetOf } from "../ir/facts/debug-info.js";
import { asExtInst, asString } from "../ir/generated/operands.js";
import type { Node } from "../ir/nodes.js";
import { PassManager } from "../ir/pass-manager.js";
import type { EntryPoint, Program } from "../ir/program.js";
import { removeDeadGlobals } from "../passes/cleanup/dead-globals.js";
import { trimCapabilities } from "../passes/cleanup/trim-capabilities.js";
import { ClspvReflection, ExecutionModel, Op } from "../spec/generated/enums.js";
import { printable } from "../text/printable.js";
import { unknownName } from "./names.js";
import { editProgram } from "./program.js";

export interface EntryPointOptions {
  /** Chooses among entry points of the same name: an execution model, such as `"Fragment"`. */
  stage?: string;
}

function find({ entryPoints }: Program, name: string, { stage }: EntryPointOptions): EntryPoint {
  const models: Partial<Record<string, unknown>> = ExecutionModel;
  const candidates = entryPoints.filter(({ model }) => stage === undefined || model === models[stage]);
  const found = candidates.filter((it) => it.name === name);
  if (found.length === 1) return found[0];
  const names = candidates.map((it) => it.name);
  if (found.length === 0) throw unknownName(stage ? `${stage} entry point` : "entry point", name, names);
  const stages = found.map(({ model }) => ExecutionModel[model]).join(", ");
  throw new SpirvError(
    "edit/ambiguous-name",
    `"${printable(name)}" names several entry points; give a stage: ${stages}`,
  );
}

/**
 * Gives an entry point another name, which no other entry point of its stage may have.
 * @example
 * const words = assemble(`OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %f "main"
 *   %void = OpTypeVoid %type = OpTypeFunction %void %f = OpFunction %void None %type %l = OpLabel OpReturn OpFunctionEnd`);
 * assert.match(disassemble(renameEntryPoint(words, "main", "vs")), /"vs"/);
 */
export function renameEntryPoint(input: Input, from: string, to: string, options: EntryPointOptions = {}): Uint32Array {
  if (to.includes("\0")) throw new SpirvError("edit/value", `the name "${printable(to)}" cannot hold a zero byte`);
  return editProgram(input, (program) => {
    const entryPoint = find(program, from, options);
    const { model } = entryPoint;
    if (from !== to && program.entryPoints.some((it) => it.name === to && it.model === model)) {
      const message = `the module already has a ${ExecutionModel[model]} entry point "${printable(to)}"`;
      throw new SpirvError("edit/name-clash", message);
    }
    entryPoint.name = to;
    renameKernel(program, entryPoint.fn, from, to);
  });
}

/**
 * Removes every other entry point, and the functions, descriptors, types and capabilities that this one does not need.
 * Its own inputs and outputs stay, used or not, and so do exports and specialization constants.
 */
export function keepEntryPoint(input: Input, name: string, options: EntryPointOptions = {}): Uint32Array {
  return editProgram(input, (program) => {
    const kept = find(program, name, options);
    const declared = new Set(kept.interface);
    const foreign = new Set(program.entryPoints.flatMap((it) => it.interface));
    program.entryPoints = [kept];
    program.modes = program.modes.filter(({ fn }) => fn === kept.fn);
    keepKernel(program, kept);
    const isDisposable = (variable: Node): boolean => foreign.has(variable) && !declared.has(variable);
    new PassManager([removeDeadGlobals({ keepBindings: false, isDisposable }), trimCapabilities]).run(program);
  });
}

// NonSemantic.ClspvReflection names each entry point a second time, so edits of entry points must keep it in step.

function isKernel(node: Node): boolean {
  if (node.op !== Op.ExtInst) return false;
  const { set, instruction } = asExtInst(node);
  return instruction === ClspvReflection.Kernel && extSetOf(set).alias === "ClspvReflection";
}

function describes(kernel: Node, fn: Node, name: string): boolean {
  const [kernelFn, kernelName] = asExtInst(kernel).operands as (Node | undefined)[];
  return kernelFn === fn && kernelName?.op === Op.String && asString(kernelName).string === name;
}

/** Where a `Kernel` instruction has its name: after the set and the function. */
const NAME_ARG = 2;

function renameKernel(program: Program, fn: Node, from: string, to: string): void {
  for (const kernel of program.globals.filter((node) => isKernel(node) && describes(node, fn, from)))
    kernel.args[NAME_ARG] = program.global(Op.String, null, [], stringLiterals(to));
}

/** Removes what describes other entry points and their arguments. */
function keepKernel(program: Program, { fn, name }: EntryPoint): void {
  const gone = new Set<Node>();
  for (const node of program.globals)
    if (isKernel(node) ? !describes(node, fn, name) : node.args.some((arg) => gone.has(arg))) gone.add(node);
  program.globals = program.globals.filter((node) => !gone.has(node));
}
