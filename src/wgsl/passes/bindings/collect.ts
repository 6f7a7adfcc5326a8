// Finds the resource variables that the entry points use, and groups those that can share a binding of WebGPU.
import { baseOf, isAccessChain, isBufferClass, pointerOf } from "../../../ir/facts/memory.js";
import { bodyOf, resolve, type Node } from "../../../ir/nodes.js";
import { blockDecorationOf, isHandleType, pointeeOf, withoutArrays } from "../../../ir/types.js";
import { typeOf, variableStorageClass } from "../../../ir/values.js";
import { eachNode } from "../../../ir/walk.js";
import { Visibility, type Place } from "../../../reflect/webgpu-entries.js";
import { Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import { WgslOp } from "../../intrinsics.js";
import type { WgslDescriptor } from "../../result.js";
import type { Entry, Translation } from "../../translation.js";
import { compareSlots, slotOf, type Handle, type Slot } from "./slots.js";

/** One binding of WebGPU. Each of its variables serves other entry points. */
export interface Binding extends Place {
  readonly kind: WgslDescriptor["kind"];
  /** Nothing for push constants. */
  readonly slot: Slot | undefined;
  readonly handle: Handle | undefined;
  readonly uses: { readonly variable: Node; readonly entry: Entry }[];
}

export const VISIBILITY = { vertex: Visibility.Vertex, fragment: Visibility.Fragment, compute: Visibility.Compute };

/** The binding of what has no place yet. */
export const UNPLACED = -1;

function kindOf(variable: Node, translation: Translation): Binding["kind"] | undefined {
  switch (variableStorageClass(variable)) {
    case StorageClass.PushConstant:
      return "push-constants";
    case StorageClass.StorageBuffer:
      return "storage-buffer";
    case StorageClass.Uniform: {
      const block = pointeeOf(typeOf(variable));
      return block && blockDecorationOf(block) === Decoration.BufferBlock ? "storage-buffer" : "uniform-buffer";
    }
    case StorageClass.UniformConstant: {
      const handle = translation.handles.get(variable);
      const type = pointeeOf(typeOf(variable));
      if (handle === undefined && type && !isHandleType(withoutArrays(type)))
        translation.refuse(variable, "WebGPU has no uniforms outside of buffers", "put it in a uniform block");
      return handle?.resource.kind;
    }
    default:
      return undefined;
  }
}

/** Where one descriptor needs several bindings, the plainest keeps its place. */
function rankOf({ handle }: Binding): number {
  if (handle === undefined || handle.filtered) return 0;
  return handle.compared ? 1 : 2;
}

const NO_SLOT: Slot = { set: -1, binding: 0, element: 0 };
const bySlot = (a: Binding, b: Binding): number => compareSlots(a.slot ?? NO_SLOT, b.slot ?? NO_SLOT);

/** In the order of their slots. */
export function collectBindings(translation: Translation): Binding[] {
  const { survey, entries, handles } = translation;
  const found: Binding[] = [];
  for (const entry of entries) {
    const own = survey.functions.get(entry.fn)!;
    for (const variable of own.calls.length === 0 ? own.variables : survey.variablesOf(entry.fn)) {
      const kind = kindOf(variable, translation);
      if (kind === undefined) continue;
      const handle = handles.get(variable);
      const slot = kind === "push-constants" ? undefined : (handle?.slot ?? slotOf(variable));
      found.push({ group: slot?.set ?? 0, binding: UNPLACED, kind, slot, handle, uses: [{ variable, entry }] });
    }
  }
  if (found.length < 2) return found;

  found.sort((a, b) => bySlot(a, b) || rankOf(a) - rankOf(b));
  const bindings: Binding[] = [];
  // By kind or handle: the last binding of it. WGSL lets an entry point have only one variable at a binding.
  const latest = new Map<Handle | string, Binding>();
  for (const next of found) {
    const [use] = next.uses;
    const last = latest.get(next.handle ?? next.kind);
    if (last && bySlot(last, next) === 0 && last.uses.at(-1)!.entry !== use.entry) {
      last.uses.push(use);
    } else {
      bindings.push(next);
      latest.set(next.handle ?? next.kind, next);
    }
  }
  return bindings;
}

/** The variables that must be writable: those that are stored to, and those that hold atomics, even only to load them. */
export function findWritten({ survey }: Translation, buffers: readonly Binding[]): Set<Node> {
  const written = new Set<Node>();
  const roots = new Map<Node, Node>();
  const rootOf = (pointer: Node): Node => roots.get(pointer) ?? pointer;
  let hasAtomics = false;
  function note(node: Node): void {
    const { op } = node;
    if (op === Op.Store) {
      if (isInBuffer(pointerOf(node))) written.add(rootOf(pointerOf(node)));
    } else if (isAccessChain(op) || op === Op.CopyObject) {
      if (isInBuffer(node)) roots.set(node, rootOf(baseOf(node)));
    } else if (op === WgslOp.Call && node.argCount > 0 && isInBuffer(baseOf(node))) {
      hasAtomics = true;
      written.add(rootOf(baseOf(node)));
    }
  }
  for (const fn of survey.functions.keys()) eachNode(bodyOf(fn).nodes, note);
  if (!hasAtomics) return written;
  const plain = new Set<Node>();
  for (const { uses } of buffers)
    for (const { variable } of uses) if (holdsAtomics(typeOf(variable), plain)) written.add(variable);
  return written;
}

/** It is asked at each store and chain, so it makes no view. */
function isInBuffer({ type }: Node): boolean {
  return type !== null && type.op === Op.TypePointer && isBufferClass(type.literals[0]);
}

/** `plain` remembers the types that hold none. */
function holdsAtomics(root: Node, plain: Set<Node>): boolean {
  const types = new Set([root]);
  for (const type of types) {
    if (type.op === WgslOp.TypeAtomic) return true;
    for (const part of type.args) if (!plain.has(resolve(part))) types.add(resolve(part));
  }
  for (const type of types) plain.add(type);
  return false;
}
