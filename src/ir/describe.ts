// Nodes and operands in words, for messages.
import { wordPlace } from "../binary/place.js";
import { SpirvError } from "../error.js";
import { findExtSet } from "../spec/ext-sets.js";
import { nameOf, opName } from "../spec/names.js";
import { opcodeTable, type Table } from "../spec/table.js";
import { EXT_SET_NAMES, IrOp, type Label, type Node } from "./nodes.js";

/** The grammar table that has an opcode of the IR, and its number there; nothing for constructs, jumps and params. */
export function grammarOf(op: number): [table: Table, value: number] | undefined {
  if (op < IrOp.If) return [opcodeTable(), op];
  const base = op & ~0xffff;
  if (base !== IrOp.Glsl && base !== IrOp.OpenCL) return undefined;
  return [findExtSet(EXT_SET_NAMES[base]).table!, op - base];
}

/** What follows `%` for a node or label: its id, or if it has none, "new" and its index. */
export const idText = ({ id, index }: Node | Label): string => (id === 0 ? `new${index}` : String(id));

/**
 * A node as messages name it: `OpLoad %48 "color"` by its id in the input, `OpLoad %new57` if it has none there, and
 * `OpStore at word 120, byte 0x000001e0 (node 57)` if it has no result.
 */
export function describeNode(node: Node): string {
  const { op, id, index, type, name, wordOffset } = node;
  const entry = grammarOf(op);
  const kind = op < IrOp.If ? opName(op) : ((entry ? nameOf(...entry) : IrOp[op]) ?? `opcode ${op}`);
  const hasOnlyPlace = id === 0 && type === null && wordOffset !== 0;
  const which = hasOnlyPlace ? `at ${wordPlace(wordOffset)} (node ${index})` : `%${idText(node)}`;
  return `${kind} ${which}${name === undefined ? "" : ` ${JSON.stringify(name)}`}`;
}

/** An error about a node, with the place of its instruction in the input if it has one. */
export const errorAt = ({ wordOffset }: Node, code: string, message: string): SpirvError =>
  new SpirvError(code, message, { wordOffset: wordOffset || undefined });
