// Finds what the runner cannot do in a shader, and tells all of it at once.
import { listFor } from "../binary/get-or-insert.js";
import { SpirvError } from "../error.js";
import { describeNode, errorAt, grammarOf } from "../ir/describe.js";
import { partCount } from "../ir/facts/composite-indices.js";
import { onlyDescribes, setOf } from "../ir/facts/debug-info.js";
import { bodyOf, IrOp, resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { locationOf } from "../ir/source-location.js";
import { componentOf, isHandleType, viewOf } from "../ir/types.js";
import { isGlobalVariable, typeOf, variableStorageClass } from "../ir/values.js";
import { eachNode } from "../ir/walk.js";
import { RUN_LIMITS } from "../limits.js";
import { isCompositeType, isExtInst, isType } from "../spec/classes.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName, nameOf, opName } from "../spec/names.js";
import { printable } from "../text/printable.js";
import { scalarKindOf } from "./kinds.js";

/** `OpLoad`, or for an extended instruction its own name. */
export function instructionName({ op }: Node): string {
  const entry = grammarOf(op);
  return op < IrOp.If ? opName(op) : ((entry && nameOf(...entry)) ?? IrOp[op]);
}

const SHOWN = 30;
const MOST_EMPTY_PARTS = 1000;

export class Lacks {
  private readonly found = new Map<string, Node[]>();

  /** `what` follows "the runner lacks". */
  add(node: Node, what: string): void {
    listFor(this.found, what).push(node);
  }

  throwIfAny(): void {
    const lines = [...this.found].slice(0, SHOWN).map(([what, [first, ...others]]) => {
      const source = locationOf(first);
      const more = others.length > 0 ? `, and ${others.length} more` : "";
      return printable(`  ${what}: ${source ? `${source.file}:${source.line}, ` : ""}${describeNode(first)}${more}`);
    });
    if (lines.length === 0) return;
    const [[{ wordOffset }]] = this.found.values();
    const rest = this.found.size > SHOWN ? [`  and ${this.found.size - SHOWN} more`] : [];
    throw new SpirvError("run/unsupported", ["the runner lacks:", ...lines, ...rest].join("\n"), { wordOffset });
  }
}

const isKnownClass = (storage: StorageClass): boolean =>
  storage === StorageClass.PhysicalStorageBuffer ||
  (storage <= StorageClass.StorageBuffer &&
    ![StorageClass.CrossWorkgroup, StorageClass.Generic, StorageClass.AtomicCounter].includes(storage));

/** By type: what the runner lacks for it or for a part of it. */
function lackingTypes({ globals }: Program): Map<Node | null, string> {
  const lacking = new Map<Node | null, string>();
  const depths = new Map<Node, number>();
  /** By type without scalars: how many parts it has, at any depth. */
  const hollows = new Map<Node, number>();
  function lackOf(type: Node): string | undefined {
    const view = viewOf(type);
    if (view.kind === "int" || view.kind === "float")
      return scalarKindOf(type) === undefined ? `this ${view.width}-bit type` : undefined;
    if (view.kind === "pointer" && !isKnownClass(view.storageClass))
      return `the storage class ${enumName(OperandKind.StorageClass, view.storageClass)}`;
    if (view.kind === "other" || view.kind === "accelerationStructure" || type.op === Op.TypeUntypedPointerKHR)
      return opName(type.op);
    if (view.kind === "vector" && view.count > 16) return "vectors of more than 16 components";
    if (type.op === Op.TypeArray && partCount(type) === 0) return "arrays whose length is 0, or not known";
    if (isHandleType(type) || view.kind === "function") return undefined;
    const parts =
      view.kind === "struct"
        ? view.members
        : view.kind === "pointer"
          ? [view.pointee!]
          : isCompositeType(type.op)
            ? [componentOf(type)!]
            : [];
    depths.set(type, 1 + parts.reduce((most, it) => Math.max(most, depths.get(it) ?? 0), 0));
    if (depths.get(type)! > RUN_LIMITS.typeDepth) return `types that nest more than ${RUN_LIMITS.typeDepth} deep`;
    // What holds no scalar counts as a small value, whose parts are visited one by one.
    const isHollow = isCompositeType(type.op) && parts.every((it) => hollows.has(it));
    if (isHollow)
      hollows.set(
        type,
        1 + parts.reduce((sum, it) => sum + hollows.get(it)!, 0) * (type.op === Op.TypeArray ? partCount(type) : 1),
      );
    if (isHollow && hollows.get(type)! > MOST_EMPTY_PARTS)
      return `types of more than ${MOST_EMPTY_PARTS} empty structs`;
    return parts.map((it) => lacking.get(it)).find(Boolean);
  }
  // A type stands after its parts, so this needs no recursion.
  for (const global of globals) {
    const lack = isType(global.op) ? lackOf(global) : undefined;
    if (lack) lacking.set(global, lack);
  }
  return lacking;
}

const isFlow = ({ op, control, target }: Node): boolean =>
  control !== null ||
  target !== null ||
  [Op.FunctionCall, Op.Variable, Op.Return, Op.ReturnValue, Op.Kill, Op.TerminateInvocation, Op.Unreachable].includes(
    op,
  );

/** Throws unless the runner has every instruction and type of these functions. The last is the entry point. */
export function requireSupported(program: Program, functions: readonly Node[], has: (op: number) => boolean): void {
  const [lacks, types] = [new Lacks(), lackingTypes(program)];
  const entry = functions[functions.length - 1];
  if (bodyOf(entry).entry.params.length > 0) throw errorAt(entry, "run/unsupported", "an entry point has parameters");
  function check(node: Node): void {
    if (onlyDescribes(node)) return;
    let lack = node.type && types.get(typeOf(node));
    for (let i = 0; i < node.argCount; i++) {
      const arg = resolve(node.arg(i));
      lack ??= arg.type && types.get(typeOf(arg));
      if (isGlobalVariable(arg) && variableStorageClass(arg) === StorageClass.PhysicalStorageBuffer)
        lack ??= "this variable";
    }
    if (!has(node.op) && !isFlow(node))
      lack = isExtInst(node.op) ? `the instructions of ${setOf(node).name}` : instructionName(node);
    if (lack) lacks.add(node, lack);
  }
  for (const fn of functions) eachNode(bodyOf(fn).nodes, check);
  lacks.throwIfAny();
}
