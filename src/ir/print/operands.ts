// Puts a node's args and literals back in the grammar's order, with their kinds and names.
import { readString, stringEnd } from "../../binary/strings.js";
import { isExtInst } from "../../spec/classes.js";
import { findExtSet, type ExtSet } from "../../spec/ext-sets.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { operandNamesOf } from "../../spec/grammar.js";
import { nameOf } from "../../spec/names.js";
import { fillSlots, isIdKind, opcodeTable, type Table } from "../../spec/table.js";
import { EXT_SET_NAMES, IrOp, type Node } from "../nodes.js";
import { identifier } from "./doc.js";

/** It is `undefined` where the grammar needs an operand and the node has none left. */
export type Operand = Node | number | string | undefined;

export interface Value {
  readonly kind: OperandKind;
  readonly value: Operand;
}

/** What fills one slot of a layout: an operand, an enumerant and its parameters, or a run of repeated operands. */
export interface Field {
  readonly name: string;
  readonly slot: number;
  readonly values: Value[];
}

export interface Call {
  /** Without the set's. */
  readonly name: string;
  readonly set: ExtSet | undefined;
  readonly fields: Field[];
}

/** The node that `node` stands for. Unlike `resolve` it changes nothing, and it ends on a cycle of replacements. */
export function resolver(): (node: Node) => Node {
  const known = new Map<Node, Node>();
  return (node) => {
    if (node.replacement === null) return node;
    const chain = new Set<Node>();
    for (; node.replacement !== null && !known.has(node) && !chain.has(node); node = node.replacement) chain.add(node);
    const last = known.get(node) ?? node;
    for (const link of chain) known.set(link, last);
    return last;
  };
}

/** The string at `words[at]`, and where it ends; nothing if it has no end. */
function stringAt(words: Uint32Array, at: number): [string, number] | undefined {
  const end = stringEnd(words, at, words.length);
  return end < 0 ? undefined : [readString(words, at), end];
}

/** The text of an `OpString` or the name of an import. */
export const stringOf = (node: Node): string => stringAt(Uint32Array.from(node.literals), 0)?.[0] ?? "";

/** The operands of entry `key` of `table`. Any that its layout has no place for come last, with no name. */
export function fieldsOf(
  table: Table | undefined,
  key: number,
  args: readonly Node[],
  literals: readonly number[],
): Field[] {
  const fields: Field[] = [];
  let values: Value[] = [];
  let words: Uint32Array | undefined;
  let nextArg = 0;
  let nextLiteral = 0;
  const has = (kind: OperandKind): boolean => (isIdKind(kind) ? nextArg < args.length : nextLiteral < literals.length);

  function next(kind: OperandKind): Operand {
    if (!has(kind)) return undefined;
    if (isIdKind(kind)) return args[nextArg++];
    const text = kind === OperandKind.LiteralString && stringAt((words ??= Uint32Array.from(literals)), nextLiteral);
    if (!text) return literals[nextLiteral++];
    nextLiteral = text[1];
    return text[0];
  }

  function take(kind: OperandKind): number | undefined {
    const value = next(kind);
    values.push({ kind, value });
    const isNestedOpcode = kind === OperandKind.LiteralSpecConstantOpInteger && values.length > 1;
    return typeof value === "number" && !isNestedOpcode ? value : undefined;
  }

  const index = table?.indexOf(key) ?? -1;
  table?.layouts[index]?.forEach((slot, i) => {
    fillSlots([slot], { has, take });
    if (values.length > 0) fields.push({ name: operandNamesOf(table)[index][i] ?? "", slot, values });
    values = [];
  });
  for (const kind of [OperandKind.IdRef, OperandKind.Unknown]) while (has(kind)) take(kind);
  if (values.length > 0) fields.push({ name: "", slot: OperandKind.Unknown, values });
  return fields;
}

/** Reads nodes as calls of an opcode or an extended instruction. */
export function callReader(resolved: (node: Node) => Node): (node: Node) => Call {
  const sets = new Map<Node | string, ExtSet>();
  function setOf(key: Node | string): ExtSet {
    if (!sets.has(key)) {
      const set = findExtSet(typeof key === "string" ? key : stringOf(key));
      sets.set(key, { ...set, alias: identifier(set.alias) });
    }
    return sets.get(key)!;
  }

  function call(set: ExtSet | undefined, key: number, args: readonly Node[], literals: readonly number[]): Call {
    const table = set ? set.table : opcodeTable();
    const name = (table && nameOf(table, key)) ?? (set ? String(key) : (IrOp[key] ?? `Op${key}`));
    return { name, set, fields: fieldsOf(table, key, args, literals) };
  }

  return ({ op, args, literals }) => {
    const base = op >= IrOp.OpenCL ? IrOp.OpenCL : IrOp.Glsl;
    if (op >= base) return call(setOf(EXT_SET_NAMES[base]), op - base, args, literals);
    const imported = isExtInst(op) && args.length > 0 ? resolved(args[0]) : undefined;
    const instruction = literals.at(0);
    if (imported?.op !== Op.ExtInstImport || instruction === undefined) return call(undefined, op, args, literals);
    return call(setOf(imported), instruction, args.slice(1), literals.slice(1));
  };
}
