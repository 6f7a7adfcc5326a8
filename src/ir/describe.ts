// Nodes and operands in words, for messages.
import { findExtSet } from "../spec/ext-sets.js";
import { nameOf, opName } from "../spec/names.js";
import { opcodeTable, type Table } from "../spec/table.js";
import { EXT_SET_NAMES, IrOp, type Node } from "./nodes.js";

/** The grammar table that has an opcode of the IR, and its number there; nothing for constructs, jumps and params. */
export function grammarOf(op: number): [table: Table, value: number] | undefined {
  if (op < IrOp.If) return [opcodeTable(), op];
  const base = op & ~0xffff;
  if (base !== IrOp.Glsl && base !== IrOp.OpenCL) return undefined;
  return [findExtSet(EXT_SET_NAMES[base]).table!, op - base];
}

/** A node as messages name it, such as `OpLoad #12 "color"`. The number is its `index`. */
export function describeNode({ op, index, name }: Node): string {
  const entry = grammarOf(op);
  const kind = op < IrOp.If ? opName(op) : ((entry ? nameOf(...entry) : IrOp[op]) ?? `opcode ${op}`);
  return `${kind} #${index}${name === undefined ? "" : ` ${JSON.stringify(name)}`}`;
}
