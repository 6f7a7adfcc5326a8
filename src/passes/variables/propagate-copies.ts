// Removes a local array or struct that is only a copy of read-only memory, or of a constant. Front ends make such copies
// to index a value by a variable, which also keeps `promote` from removing them.
//
//   x = variable
//   store x, (load uniforms.lights)
//   use (load x[i])                        use (load uniforms.lights[i])
//
// It must not move a load to memory that can change or is volatile, nor to an array that takes only a uniform index.
import { sameLiterals } from "../../ir/attributes.js";
import { isVisibleAt } from "../../ir/facts/code-positions.js";
import { indexedType, indexesArray, partCount, typeAtPath } from "../../ir/facts/composite-indices.js";
import { findCarriedDecoration, restrictsSubstitution } from "../../ir/facts/decorations.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { indicesOf, LocalVariables, type Local } from "../../ir/facts/local-variables.js";
import { baseOf, hasInitializer, isAccessChain, isVariableIn, pointerOf } from "../../ir/facts/memory.js";
import { storageClassOf, type Memory } from "../../ir/facts/memory.js";
import { asCompositeConstruct, asCompositeExtract, asCopyLogical, asLoad } from "../../ir/generated/operands.js";
import { asStore } from "../../ir/generated/operands.js";
import { EMPTY, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { PendingEdits } from "../../ir/rewrite/pending-edits.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { become } from "../../ir/walk.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";

/**
 * Removes copies into locals that `promote` must leave because they are indexed by variables. If a local is stored once,
 * before all its loads, with a value from read-only memory, the loads read that memory instead. If the value is a
 * constant, it becomes the initializer. A copy of an array of push constants stays, since Vulkan allows only a uniform
 * index into those.
 */
export const propagateCopies: Pass = {
  name: "propagate-copies",
  run(program) {
    const locals = new LocalVariables(program);
    const edits = new PendingEdits(program);
    let changes = 0;
    for (const fn of openFunctions(program)) {
      if (!locals.scan(fn)) continue;
      for (const local of locals.all) if (removeCopy(program, locals, edits, local)) changes++;
      edits.commit(fn);
    }
    return changes;
  },
};

/** Where in memory a value was read: a pointer, and the parts that were then taken out. */
interface CopySource {
  readonly pointer: Node;
  readonly path: readonly number[];
  /** The type that the memory has there. It differs from the value's at most in layout. */
  readonly type: Node;
}

/** Through how many instructions a value is followed back to its load. */
const MAX_DEPTH = 8;

/** Whether it is a whole array of buffers, which needs a capability to be indexed by a variable. A copy of it does not. */
const isDescriptorArray = ({ pointer, path, type }: CopySource): boolean =>
  isVariableIn(pointer, StorageClass.Uniform) && path.length === 0 && type.op !== Op.TypeStruct;

/** Returns whether the local was such a copy. */
function removeCopy(program: Program, locals: LocalVariables, edits: PendingEdits, local: Local): boolean {
  const { variable, stores, loads } = local;
  if (local.escapes || stores.length !== 1 || hasInitializer(variable) || partCount(local.type) === 0) return false;
  const [store] = stores;
  const { pointer, object } = asStore(store.node);
  if (pointer !== variable) return false;
  if (object.op === Op.ConstantComposite || object.op === Op.ConstantNull) {
    // A load that the store does not reach is undefined, so it may see the constant too.
    variable.args = [object];
  } else {
    const source = sourceOf(locals.memory, object, 0);
    if (source === null) return false;
    locals.locate();
    if (!loads.every((load) => isVisibleAt(store, load)) || !redirect(program, edits, local, source)) return false;
  }
  edits.remove(store.node);
  return true;
}

function sourceOf(memory: Memory, value: Node, depth: number): CopySource | null {
  if (depth > MAX_DEPTH || restrictsSubstitution(value)) return null;
  switch (value.op) {
    case Op.Load:
      return isRepeatable(memory, value) ? { pointer: pointerOf(value), path: EMPTY, type: typeOf(value) } : null;
    case Op.CopyLogical:
      return sourceOf(memory, asCopyLogical(value).operand, depth + 1);
    case Op.CompositeExtract: {
      const { composite, indexes } = asCompositeExtract(value);
      const whole = sourceOf(memory, composite, depth + 1);
      return whole && { ...whole, path: [...whole.path, ...indexes], type: typeAtPath(whole.type, indexes) };
    }
    case Op.CompositeConstruct:
      return sourceOfParts(memory, value, depth + 1);
    default:
      return null;
  }
}

/** The source of a value that is put together from all the parts of one thing, in order, as to change its layout. */
function sourceOfParts(memory: Memory, value: Node, depth: number): CopySource | null {
  const { constituents } = asCompositeConstruct(value);
  const first = constituents.length > 0 ? sourceOf(memory, constituents[0], depth) : null;
  if (first === null || first.path.length === 0) return null;
  const { pointer } = first;
  const path = first.path.slice(0, -1);
  const type = typeAtPath(pointeeOf(typeOf(pointer))!, path);
  if (type.op !== typeOf(value).op || partCount(type) !== constituents.length) return null;
  const isInOrder = constituents.every((constituent, index) => {
    const part = index === 0 ? first : sourceOf(memory, constituent, depth);
    return part?.pointer === pointer && sameLiterals(part.path, [...path, index]);
  });
  return isInOrder ? { pointer, path, type } : null;
}

/** Whether a load would give the same value at any later place, by a plain chain from a variable. */
function isRepeatable(memory: Memory, load: Node): boolean {
  const { pointer, memoryAccess } = asLoad(load);
  if (typeOf(pointer).op !== Op.TypePointer || memoryAccess) return false;
  for (let step = pointer; step.op !== Op.Variable; step = baseOf(step))
    if (!isAccessChain(step.op) || step.decorations.length > 0) return false;
  return memory.isReadOnly(pointer) && !memory.isVolatile(load);
}

/** Makes the loads read the source. Returns false, and changes nothing, if one would get another type or need a uniform index. */
function redirect(program: Program, edits: PendingEdits, local: Local, source: CopySource): boolean {
  const { pointer, path, type } = source;
  if (isDescriptorArray(source)) return false;
  const storageClass = storageClassOf(pointer);
  const loads = local.loads.map(({ node }) => ({ load: node, indices: indicesOf(pointerOf(node)) }));
  if (storageClass === StorageClass.PushConstant && loads.some(({ indices }) => indexesArray(type, indices)))
    return false;
  if (loads.some(({ load, indices }) => indices.reduce(indexedType, type) !== typeOf(load))) return false;
  const prefix = path.map((index) => program.uint(index));
  for (const { load, indices } of loads) {
    const pointerType = program.pointerType(storageClass, typeOf(load));
    const args = [pointer, ...prefix, ...indices];
    const chain = args.length === 1 ? pointer : edits.insert(load, Op.AccessChain, pointerType, args);
    const carried = findCarriedDecoration(pointerOf(load));
    if (carried && chain !== pointer) chain.decorations = [carried];
    become(load, Op.Load, [chain]);
  }
  edits.removeLocal(local);
  return true;
}
