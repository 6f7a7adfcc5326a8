// The interfaces and workgroup sizes of entry points.
import { inOrder } from "../analysis/in-order.js";
import { SmallMap } from "../analysis/small-map.js";
import { readString, stringEnd } from "../binary/strings.js";
import { isConstant, isVariable } from "../spec/classes.js";
import { BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import type { Constants } from "./constants.js";
import { fillSlot, type Types } from "./describe.js";
import { innermost, variableName } from "./descriptors.js";
import { spell, type Scan } from "./scan.js";
import type { EntryPoint, InterfaceVariable, ReflectedVariable } from "./types.js";

export function variableAt(scan: Scan, types: Types, at: number): ReflectedVariable {
  const id = scan.words[at + 2];
  const type = types.of(scan.dataType(at));
  const name = variableName(scan, at);
  return name === undefined ? { id, type } : { id, type, name };
}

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

const byLocation = (a: InterfaceVariable, b: InterfaceVariable): number =>
  (a.location ?? 2 ** 32) - (b.location ?? 2 ** 32) || (a.component ?? 0) - (b.component ?? 0);

function hasWorkgroups(model: ExecutionModel): boolean {
  // The models from GLCompute to MeshNV, and from TaskEXT on, are the compute, task and mesh ones.
  return (model >= ExecutionModel.GLCompute && model <= ExecutionModel.MeshNV) || model >= ExecutionModel.TaskEXT;
}

/** The offset of the constant that is the built-in `WorkgroupSize`, or 0. */
function sizeConstant(scan: Scan): number {
  for (let at = scan.declarations; at < scan.code; at = scan.endOf(at)) {
    if (!isConstant(scan.opAt(at))) continue;
    if (scan.value(scan.notesOf(scan.words[at + 2]), Decoration.BuiltIn) === BuiltIn.WorkgroupSize) return at;
  }
  return 0;
}

/** By function: the offset of the execution mode that gives its workgroup size. */
function sizeModes({ words, executionModes }: Scan): SmallMap<number, number> {
  const modes = new SmallMap<number, number>();
  for (const at of executionModes) {
    const mode: ExecutionMode = words[at + 2];
    if (mode === ExecutionMode.LocalSize || mode === ExecutionMode.LocalSizeId) modes.set(words[at + 1], at);
  }
  return modes;
}

/** `at` is the offset of an execution mode, or of the built-in constant. */
function setWorkgroupSize(scan: Scan, constants: Constants, entry: EntryPoint, at: number): void {
  const { words } = scan;
  const op = scan.opAt(at);
  const isMode = op === Op.ExecutionMode || op === Op.ExecutionModeId;
  const isLiteral = isMode && words[at + 2] === ExecutionMode.LocalSize;
  const size = (axis: number): number => {
    if (!isMode) return constants.count(words[at + 2], "the workgroup size", axis);
    return isLiteral ? words[at + 3 + axis] : constants.count(words[at + 3 + axis], "the workgroup size");
  };
  entry.workgroupSize = [size(0), size(1), size(2)];
  if (isLiteral || op === Op.SpecConstantOp || op === Op.ConstantNull) return;
  const ids = [3, 4, 5].map((w) => constants.specId(words[Math.min(at + w, scan.endOf(at) - 1)]) ?? null);
  if (ids.some((id) => id !== null)) entry.workgroupSizeSpecIds = ids;
}

function entryPointAt(scan: Scan, types: Types, at: number): EntryPoint {
  const { words } = scan;
  const inputs: InterfaceVariable[] = [];
  const outputs: InterfaceVariable[] = [];
  const end = scan.endOf(at);
  // Before SPIR-V 1.4 an interface may list a variable twice.
  const seen = new SmallMap<number, true>();
  for (let w = stringEnd(words, at + 3, end); w < end; w++) {
    if (!isVariable(scan.opOf(words[w]))) continue;
    const variable = scan.find(words[w]);
    const storage: StorageClass = words[variable + 3];
    if ((storage !== StorageClass.Input && storage !== StorageClass.Output) || seen.get(variable)) continue;
    seen.add(variable, true);
    (storage === StorageClass.Input ? inputs : outputs).push(interfaceVariable(scan, types, variable));
  }
  return {
    name: readString(words, at + 3),
    stage: spell(OperandKind.ExecutionModel, words[at + 1]),
    workgroupMemorySize: 0,
    inputs: inOrder(inputs, byLocation),
    outputs: inOrder(outputs, byLocation),
    bindings: [],
    pushConstants: [],
  };
}

/** Every entry point, with what it uses still to be filled in. */
export function entryPoints(scan: Scan, types: Types, constants: Constants): EntryPoint[] {
  const { words } = scan;
  let builtIn: number | undefined;
  let modes: SmallMap<number, number> | undefined;
  return scan.entryPoints.map((at) => {
    const entry = entryPointAt(scan, types, at);
    if (!hasWorkgroups(words[at + 1])) return entry;
    // The built-in constant overrides every execution mode.
    const size = (builtIn ??= sizeConstant(scan)) || (modes ??= sizeModes(scan)).get(words[at + 2]);
    if (size) setWorkgroupSize(scan, constants, entry, size);
    return entry;
  });
}
