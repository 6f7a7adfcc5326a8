// Renames an entry point, or keeps one and removes the others.
import type { Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import type { Node } from "../ir/nodes.js";
import { PassManager } from "../ir/pass-manager.js";
import type { EntryPoint, Program } from "../ir/program.js";
import { removeDeadGlobals } from "../passes/cleanup/dead-globals.js";
import { trimCapabilities } from "../passes/cleanup/trim-capabilities.js";
import { ExecutionModel } from "../spec/generated/enums.js";
import { printable } from "../text/printable.js";
import { keepKernel, renameKernel } from "./clspv.js";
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
