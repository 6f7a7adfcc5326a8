// The interfaces and workgroup sizes of entry points.
import { readString, stringEnd } from "../binary/strings.js";
import { isConstant, isVariable } from "../spec/classes.js";
import { BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import type { Constants } from "./constants.js";
import { fillSlot, type Types } from "./describe.js";
import { innermost, named, variableName } from "./descriptors.js";
import { spell, type Scan } from "./scan.js";
import type { EntryPoint, InterfaceVariable, ReflectedVariable } from "./types.js";

export const variableAt = (scan: Scan, types: Types, at: number): ReflectedVariable =>
  named<ReflectedVariable>({ id: scan.words[at + 2], type: types.of(scan.dataType(at)) }, variableName(scan, at));

function interfaceVariable(scan: Scan, types: Types, at: number): InterfaceVariable {
  const variable: InterfaceVariable = variableAt(scan, types, at);
  const notes = scan.notesOf(variable.id);
  fillSlot(scan, notes, variable);
  const index = scan.value(notes, Decoration.Index);
  const semantic = scan.decoration(notes, Decoration.UserSemantic);
  if (index !== undefined) variable.index = index;
  if (semantic !== 0) variable.semantic = readString(scan.words, semantic);
  if (variable.location !== undefined || variable.builtIn !== undefined) return variable;
  const block = types.of(innermost(scan, scan.dataType(at)));
  for (const { location } of block.kind === "struct" ? block.members : []) {
    if (location !== undefined) variable.location = Math.min(location, variable.location ?? location);
  }
  return variable;
}

/** Sorts in place. The lists are short and mostly in order, and starting a sort costs more than looking. */
export function inOrder<T>(list: T[], compare: (a: T, b: T) => number): T[] {
  for (let i = 1; i < list.length; i++) if (compare(list[i - 1], list[i]) > 0) return list.sort(compare);
  return list;
}

const byLocation = (a: InterfaceVariable, b: InterfaceVariable): number =>
  (a.location ?? 2 ** 32) - (b.location ?? 2 ** 32) || (a.component ?? 0) - (b.component ?? 0);

function hasWorkgroups(model: ExecutionModel): boolean {
  // The models from GLCompute to MeshNV, and from TaskEXT on, are the compute, task and mesh ones.
  return (model >= ExecutionModel.GLCompute && model <= ExecutionModel.MeshNV) || model >= ExecutionModel.TaskEXT;
}

/** Every entry point, with what it uses still to be filled in. */
export function entryPoints(scan: Scan, types: Types, constants: Constants): EntryPoint[] {
  const { words } = scan;
  const sizeModes = new Map<number, number>();
  for (const at of scan.executionModes) {
    const mode: ExecutionMode = words[at + 2];
    if (mode === ExecutionMode.LocalSize || mode === ExecutionMode.LocalSizeId) sizeModes.set(words[at + 1], at);
  }
  const isSizeConstant = (at: number): boolean =>
    isConstant(scan.opAt(at)) && scan.value(scan.notesOf(words[at + 2]), Decoration.BuiltIn) === BuiltIn.WorkgroupSize;
  let sizeConstant: number | undefined;

  function setWorkgroupSize(entry: EntryPoint, mode: number | undefined): void {
    // The built-in constant overrides every execution mode.
    const builtIn = (sizeConstant ??= scan.declarations.find(isSizeConstant) ?? 0);
    const at = builtIn || mode;
    if (!at) return;
    const isLiteral = !builtIn && words[at + 2] === ExecutionMode.LocalSize;
    const size = (axis: number): number => {
      if (builtIn) return constants.count(words[at + 2], "the workgroup size", axis);
      return isLiteral ? words[at + 3 + axis] : constants.count(words[at + 3 + axis], "the workgroup size");
    };
    entry.workgroupSize = [size(0), size(1), size(2)];
    if (isLiteral || scan.opAt(at) === Op.SpecConstantOp || scan.opAt(at) === Op.ConstantNull) return;
    const ids = [3, 4, 5].map((w) => constants.specId(words[Math.min(at + w, scan.endOf(at) - 1)]) ?? null);
    if (ids.some((id) => id !== null)) entry.workgroupSizeSpecIds = ids;
  }

  return scan.entryPoints.map((at) => {
    const entry: EntryPoint = {
      name: readString(words, at + 3),
      stage: spell(OperandKind.ExecutionModel, words[at + 1]),
      workgroupMemorySize: 0,
      inputs: [],
      outputs: [],
      bindings: [],
      pushConstants: [],
    };
    const end = scan.endOf(at);
    // Before SPIR-V 1.4 an interface may list a variable twice.
    const seen = new Set<number>();
    for (let w = stringEnd(words, at + 3, end); w < end; w++) {
      if (!isVariable(scan.opOf(words[w])) || seen.has(words[w])) continue;
      seen.add(words[w]);
      const variable = scan.find(words[w]);
      const storage: StorageClass = words[variable + 3];
      if (storage === StorageClass.Input) entry.inputs.push(interfaceVariable(scan, types, variable));
      if (storage === StorageClass.Output) entry.outputs.push(interfaceVariable(scan, types, variable));
    }
    inOrder(entry.inputs, byLocation);
    inOrder(entry.outputs, byLocation);
    if (hasWorkgroups(words[at + 1])) setWorkgroupSize(entry, sizeModes.get(words[at + 2]));
    return entry;
  });
}
