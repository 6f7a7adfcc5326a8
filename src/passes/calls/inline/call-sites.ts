// What makes inlining one call illegal, or needed.
import { findDecoration } from "../../../ir/attributes.js";
import { isWeak, staysCall } from "../../../ir/facts/callees.js";
import { isDeadRegion, relink } from "../../../ir/facts/incoming-jumps.js";
import { isAccessChain, isBufferClass } from "../../../ir/facts/memory.js";
import { forbiddenBy, Forbids } from "../../../ir/facts/restrictions.js";
import { asAccessChain, asFunctionCall, asLoad } from "../../../ir/generated/operands.js";
import { bodyOf, resolve, type Node, type Region } from "../../../ir/nodes.js";
import { isHandleType, viewAs } from "../../../ir/types.js";
import { isAbort } from "../../../spec/classes.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";

/** Whether the callee's body means at this call what it means as a function. */
export function isInlinable(call: Node): boolean {
  const { function: fn, arguments: args } = asFunctionCall(call);
  const { params } = bodyOf(fn).entry;
  if (staysCall(fn) || isWeak(fn) || args.length !== params.length) return false;
  return params.every((param, i) => canStandFor(args[i], param));
}

/** False if the param's decorations mean something that its argument would lose. */
function canStandFor(arg: Node, { decorations }: Node): boolean {
  for (const decoration of decorations) {
    const forbidden = forbiddenBy(decoration);
    if (forbidden & Forbids.Inlining) return false;
    if (!(forbidden & Forbids.AccessChanges)) continue;
    let root = arg;
    while (isAccessChain(root.op) || root.op === Op.Load)
      root = root.op === Op.Load ? asLoad(root).pointer : asAccessChain(root).base;
    if (!findDecoration(root, decoration.kind)) return false;
  }
  return true;
}

/** Whether a function can end the invocation, which nothing in a continuing region may. */
export function canAbort(fn: Node): boolean {
  relink(fn);
  return aborts(bodyOf(fn));
}

/** It walks by itself, to skip dead code: an `OpUnreachable` there does no harm. */
function aborts({ nodes }: Region): boolean {
  for (const { op, control } of nodes) {
    if (isAbort(op)) return true;
    if (control === null) continue;
    if (control.regions.some((region, r) => !isDeadRegion(control, r) && aborts(region))) return true;
    if (control.merge.incoming.length === 0) break;
  }
  return false;
}

/** Whether a type puts a handle or a pointer to a buffer into a composite or a local, which only inlining can undo. */
export function hidesHandle(type: Node): boolean {
  const parts = new Set([type]);
  for (const part of parts) {
    const storageClass = part.op === Op.TypePointer ? viewAs(part, "pointer").storageClass : undefined;
    const isOwn = storageClass === StorageClass.Function || storageClass === StorageClass.Private;
    if (part.op === Op.TypeStruct || part.op === Op.TypeArray || isOwn)
      for (const arg of part.args) parts.add(resolve(arg));
    else if (part !== type && (storageClass === undefined ? isHandleType(part) : isBufferClass(storageClass)))
      return true;
  }
  return false;
}
