// What the builder needs to know about each opcode and extended instruction.
import { isConstant, isSpecConstant, isTerminator, isType } from "../../spec/classes.js";
import { findExtSet } from "../../spec/ext-sets.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { nameOf } from "../../spec/names.js";
import { Section, sectionOf } from "../../spec/sections.js";
import { opcodeTable, type Layout, type Table } from "../../spec/table.js";
import { fault } from "../fault.js";
import { signatureOf, type Signature } from "./signatures.js";

const methods = /* @__PURE__ */ new Map<number, Method>();

/** An opcode or an extended instruction, as the builder needs to know it. */
export class Method {
  /** Counts up in order of first use, so that a builder's notes on methods fit a short array. */
  readonly slot = methods.size;
  readonly opcode: Op;
  readonly name: string;
  readonly layout: Layout;
  readonly signature: Signature;
  readonly hasType: boolean;
  readonly hasResult: boolean;
  readonly isType: boolean;
  readonly isTerminator: boolean;
  /** Whether the same operands give the same id. */
  readonly isInterned: boolean;
  /** Its section, unless it can stand in a block. */
  readonly section: Section | undefined;

  /** `number` is the opcode, or for an extended instruction its number in `set`. */
  constructor(
    table: Table,
    readonly number: number,
    readonly set: string | undefined,
  ) {
    const name = nameOf(table, number);
    if (name === undefined) throw fault("opcode", `${set ?? "SPIR-V"} has no instruction ${number}`);
    const opcode = (this.opcode = set === undefined ? number : Op.ExtInst);
    const section = sectionOf(opcode);
    const makesConstant = set === undefined && (isConstant(opcode) || /^(Spec)?Constant/.test(name));
    this.name = set === undefined ? `Op${name}` : `${set} ${name}`;
    this.layout = table.layouts[table.indexOf(number)];
    this.signature = signatureOf(name, set);
    this.hasType = set !== undefined || this.layout.includes(OperandKind.IdResultType);
    this.hasResult = set !== undefined || this.layout.includes(OperandKind.IdResult);
    this.isType = set === undefined && (isType(opcode) || name.startsWith("Type"));
    this.isTerminator = isTerminator(opcode);
    const isShared = this.isType ? opcode !== Op.TypeStruct : makesConstant && !isSpecConstant(opcode);
    this.isInterned = this.hasResult && (isShared || opcode === Op.String || opcode === Op.ExtInstImport);
    if (this.isType || makesConstant || name.startsWith("Alias")) this.section = Section.TypesGlobalValues;
    else this.section = section < Section.TypesGlobalValues ? section : undefined;
  }
}

/** The method of an opcode, or of an instruction of an extended set. */
export function methodOf(number: number, set?: string): Method {
  const table = set === undefined ? opcodeTable() : findExtSet(set).table;
  if (!table) throw fault("opcode", `the instructions of ${JSON.stringify(set)} are not known; use extInst`);
  const key = table.id * 0x10000 + number;
  let method = methods.get(key);
  if (!method || method.number !== number) methods.set(key, (method = new Method(table, number, set)));
  return method;
}
