// Notes on each variable how it is accessed through untyped pointers, for whoever reads the printed program.
//
//   PointerLoad f32 (data + 8 + 4 * i)   =>   on data, the note "read as f32 at byte 8 + 4n"
//
// It changes no code, and `liftPointers` does not depend on it.
import { mix } from "../../binary/hash.js";
import { NodeMap } from "../../ir/node-map.js";
import { appended, bodyOf, EMPTY, IrOp, type Node, type NodeDiagnostic } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { eachNode } from "../../ir/walk.js";
import type { Offset } from "./byte-offsets.js";
import { accessedType, Addresses, pointerOf, variableOf } from "./untyped-pointers.js";

/** For the opcodes from `PointerLoad` to `PointerLength`. */
const VERBS: readonly string[] = ["read as ", "written as ", "used in place as ", "measured as "];

const isUse = ({ severity, message }: NodeDiagnostic): boolean =>
  severity === "note" && VERBS.includes(message[0] as string);

/** Takes the notes of `inferPointerUses` off a variable. */
export function forgetUses(variable: Node): void {
  const { diagnostics } = variable;
  if (diagnostics.length === 0) return;
  variable.diagnostics = diagnostics.every(isUse) ? EMPTY : diagnostics.filter((it) => !isUse(it));
}

/**
 * After `lowerPointers`, notes on each variable the types that it is read and written as, and at which byte offsets.
 * The notes are diagnostics, so they print. `liftPointers` takes them off.
 */
export const inferPointerUses: Pass = {
  name: "infer-pointer-uses",
  run: noteUses,
};

interface Use {
  readonly variable: Node;
  readonly op: number;
  readonly type: Node;
  readonly offset: Offset;
  /** Another in the same slot. */
  readonly next: Use | undefined;
}

const isSamePlace = (a: Offset, b: Offset): boolean =>
  a.bytes === b.bytes && a.terms.length === b.terms.length && a.terms.every((it, i) => it.stride === b.terms[i].stride);

function placeOf({ bytes, terms }: Offset): string {
  let place = bytes === 0 ? " at byte 0" : ` at byte ${bytes}`;
  for (let i = 0; i < terms.length; i++) place += ` + ${terms[i].stride}n`;
  return place;
}

function noteUses({ functions, context }: Program): number {
  const addresses = new Addresses();
  // The uses that have a note, by hash, so that no text is made for the many that repeat one.
  const seen = new Array<Use | undefined>(1 << (30 - Math.clz32(context.size | 64)));
  const notes = new NodeMap<NodeDiagnostic[]>();
  const variables: Node[] = [];
  function note(node: Node): void {
    const { op } = node;
    if (op < IrOp.PointerLoad || op > IrOp.PointerLength) return;
    const offset = addresses.of(pointerOf(node));
    const variable = variableOf(offset.start);
    const type = accessedType(node);
    let hash = mix(mix(mix(op, variable.index << 3), type.index), offset.bytes);
    for (let i = 0; i < offset.terms.length; i++) hash = mix(hash, offset.terms[i].stride);
    const slot = hash & (seen.length - 1);
    const next = seen[slot];
    for (let use = next; use; use = use.next)
      if (use.variable === variable && use.op === op && use.type === type && isSamePlace(use.offset, offset)) return;
    seen[slot] = { variable, op, type, offset, next };
    const message = [VERBS[op - IrOp.PointerLoad], type, placeOf(offset)];
    const found: NodeDiagnostic = { severity: "note", message };
    const earlier = notes.get(variable);
    if (!earlier) variables.push(variable);
    notes.set(variable, earlier ? appended(earlier, found) : [found]);
  }
  for (const fn of functions) eachNode(bodyOf(fn).nodes, note);
  for (const variable of variables) {
    const own = notes.get(variable)!;
    forgetUses(variable);
    variable.diagnostics = variable.diagnostics.length === 0 ? own : [...variable.diagnostics, ...own];
  }
  return variables.length;
}
