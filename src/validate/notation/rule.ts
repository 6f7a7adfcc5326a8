// The forms that a rule can take: a check, or a signature in the language of operand types that is described below.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { isConstant, isExtInst } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { EXT_SETS } from "../../spec/generated/tables.js";
import { indexOfName } from "../../spec/names.js";
import { enumTable, opcodeTable, tableAt, type Table } from "../../spec/table.js";
import type { Context } from "../model/context.js";
import { Inst } from "../model/instructions.js";
import type { Type } from "../model/types.js";
import { fail, listed, operandName } from "../reporting/messages.js";

export type Check = (inst: Inst, cx: Context) => void;

/** Instructions of one extended set, by `ExtSet.alias`, which is the name of the set's enum. */
export interface ExtOps {
  readonly set: string;
  /** Most modules import one set or none, so a set's table is unpacked only when this is called. */
  numbers(): readonly number[];
}

export interface Rule {
  readonly code: string;
  /** What it checks: some instructions, or with `"module"` the whole, after them all. */
  readonly on: readonly Op[] | ExtOps | "module";
  readonly check: Check;
}

/** The rules of one topic. It is called once, on first use, so that importing the validator costs nothing. */
export type Topic = () => Rule[];

/** Checks each of these instructions, in the order of the module, unless it uses an undefined id or a broken type. */
export const rule = (code: string, on: readonly Op[] | ExtOps, check: Check): Rule => ({ code, on, check });

/** Checks the module as a whole. It runs on any module at all, so it must put up with null objects. */
export const moduleRule = (code: string, check: (cx: Context) => void): Rule => ({
  code,
  on: "module",
  check: (_, cx) => check(cx),
});

/** The opcodes numbered from `first` to `last`. */
export const span = (first: Op, last: Op): Op[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** Looks up a name that a rule spells out. An unknown one is a mistake in the rule. */
export function valueIn(table: Table, name: string): number {
  const index = indexOfName(table, name);
  if (index < 0) throw new Error(`a rule names ${name}, which the grammar lacks`);
  return table.values[index];
}

// What the rules of the extended instruction sets share.

/** The operand that is an extended instruction's first argument, after its set and number. */
export const FIRST_ARG = 2;

/** Instructions of a built-in set by their names, parted by white space; without names, all of them. */
export function extOps(importName: string, names?: string): ExtOps {
  const [, set, , id] = EXT_SETS.find(([name]) => name === importName)!;
  return { set, numbers: () => names?.split(/\s+/).map((name) => valueIn(tableAt(id), name)) ?? tableAt(id).values };
}

/** The version at the end of the import name of an instruction's set. */
export function versionText(inst: Inst): string {
  const { cx } = inst;
  return getOrInsert(cx.memo(versionTexts), inst.word(0), () =>
    inst.def(0).string(0).slice(cx.setOf(inst)?.name.length),
  );
}

const versionTexts = (): Map<number, string> => new Map();

/** Whether the instruction only says something about its operands, and can be dropped. */
export const isNonSemantic = (inst: Inst): boolean => inst.cx.setOf(inst)?.isNonSemantic === true;

// Lets the rules of an operation also check that operation inside an `OpSpecConstantOp`.

/** These rules, and one that applies them to the operation inside an `OpSpecConstantOp`. */
export function withSpecConstantOps(rules: Rule[]): Rule[] {
  const inner = rule("", [Op.SpecConstantOp], (inst, cx) => {
    const op: Op = inst.word(0);
    for (const { code, on, check } of rules) {
      if (!(on as readonly Op[]).includes(op)) continue;
      const operation = new Inst(cx, 0, inst.at, op, inst.type, inst.id, inst.first + 1, inst.count - 1);
      cx.code = code;
      check(operation, cx);
    }
  });
  return [...rules, inner];
}

// A small language of operand types. A signature gives a pattern for the result type, and one for each operand's type.
//
//   pattern  = choice { " | " choice }           a choice is terms parted by spaces, all of which must hold
//   "_"                                          anything, or an operand that is not an id
//   bool int uint float num                      a scalar; `uint` has signedness 0, and `num` is int or float
//   int32 float16/32                             with one of these widths
//   int* intx intx3 float32x2/4                  scalar or vector; vector; vector of these sizes
//   int+ floatM floatC                           scalar, vector or cooperative matrix; matrix; cooperative matrix
//   R  $1  R.scalar  $0.element                  the same type as the result, as operand 1, or as that part of it
//   count=R  width=$0  scalar=R  element=$1      as many components, as wide, the same scalar, made of or pointing at
//   TypeRayQueryKHR                              a type of that opcode
//   ptr  ptr:Function/Private  ->int32           a pointer; into one of these classes; whose pointee fits one term
//   const  value                                 defined by a constant instruction; any value that has a type
//
// Operands are counted from 0, after the result and, for an extended instruction, after its set and number. Patterns for
// absent optional operands are skipped. A last pattern that starts with "..." holds for all the rest.

enum Test {
  Number,
  Same,
  Count,
  Width,
  Scalar,
  Element,
  Opcode,
  Pointer,
  Pointee,
  Constant,
  Value,
}

enum Shape {
  Scalar = 1,
  Vector = 2,
  Matrix = 4,
  Cooperative = 8,
}

const RESULT = -1;
const SHAPES: Record<string, [Shape, string]> = {
  "": [Shape.Scalar, "scalar"],
  "*": [Shape.Scalar | Shape.Vector, "scalar or vector"],
  x: [Shape.Vector, "vector"],
  "+": [Shape.Scalar | Shape.Vector | Shape.Cooperative, "scalar, vector or cooperative matrix"],
  M: [Shape.Matrix, "matrix"],
  C: [Shape.Cooperative, "cooperative matrix"],
};
const FAMILIES: Record<string, string> = {
  bool: "bool",
  int: "integer",
  uint: "unsigned integer",
  float: "float",
  num: "numeric",
};
const RELATIONS: Record<string, Test> = {
  count: Test.Count,
  width: Test.Width,
  scalar: Test.Scalar,
  element: Test.Element,
};

const numbers = (text: string | undefined): number[] => (text ? text.split("/").map(Number) : []);

function shapeOf(type: Type): Shape {
  if (type.scalar === type) return Shape.Scalar;
  if (type.isVector) return Shape.Vector;
  return type.op === Op.TypeMatrix ? Shape.Matrix : Shape.Cooperative;
}

/** One term of a pattern. All kinds share this class, since matching is hot and V8 is fastest with one object shape. */
class Term {
  test = Test.Value;
  /** A family, an opcode's name, or the part of a reference. */
  name = "";
  shape = "";
  shapes = 0;
  /** Scalar opcodes or a type's opcode; storage classes for a pointer. */
  allowed: number[] = [];
  widths: number[] = [];
  counts: number[] = [];
  operand = RESULT;
  inner: Term | null = null;

  constructor(text: string) {
    const number = /^(bool|u?int|float|num)([\d/]*)([*x+MC]?)([\d/]*)$/.exec(text);
    const reference = /^(?:(\w+)=)?(?:R|\$(\d+))(?:\.(scalar|element))?$/.exec(text);
    if (number) {
      [, this.name, , this.shape] = number;
      this.test = Test.Number;
      this.shapes = SHAPES[this.shape][0];
      this.allowed = { bool: [Op.TypeBool], float: [Op.TypeFloat], num: [Op.TypeInt, Op.TypeFloat] }[this.name] ?? [
        Op.TypeInt,
      ];
      this.widths = numbers(number[2]);
      this.counts = numbers(number[4]);
    } else if (reference) {
      this.test = reference[1] ? RELATIONS[reference[1]] : Test.Same;
      this.operand = reference[2] ? Number(reference[2]) : RESULT;
      this.name = reference[3] ?? "";
    } else if (text.startsWith("->")) {
      this.test = Test.Pointee;
      this.inner = new Term(text.slice(2));
    } else if (text.startsWith("ptr")) {
      this.test = Test.Pointer;
      this.name = text.slice(4);
      if (this.name) this.allowed = this.name.split("/").map((it) => valueIn(enumTable(OperandKind.StorageClass), it));
    } else if (text === "const") {
      this.test = Test.Constant;
    } else if (text !== "value") {
      this.test = Test.Opcode;
      this.allowed = [valueIn(opcodeTable(), (this.name = text))];
    }
  }

  holds(type: Type, def: number, inst: Inst, base: number): boolean {
    switch (this.test) {
      case Test.Number:
        return (
          (type.scalar.op === this.allowed[0] || (this.allowed.length > 1 && type.scalar.op === this.allowed[1])) &&
          (shapeOf(type) & this.shapes) !== 0 &&
          !(type.isSigned && this.name === "uint") &&
          (this.widths.length === 0 || this.widths.includes(type.width)) &&
          (this.counts.length === 0 || this.counts.includes(type.count))
        );
      case Test.Same:
        return type === this.other(inst, base);
      case Test.Count: {
        // A size that a specialization constant gives may yet turn out equal.
        const other = this.other(inst, base);
        return (
          type.count === other.count || (type.isVector && other.isVector && (type.count === 0 || other.count === 0))
        );
      }
      case Test.Width:
        return type.width === this.other(inst, base).width;
      case Test.Scalar:
        return type.scalar === this.other(inst, base).scalar;
      case Test.Element:
        return type.element === this.other(inst, base);
      case Test.Opcode:
        return type.op === this.allowed[0];
      case Test.Pointer:
        return type.isPointer && (this.allowed.length === 0 || this.allowed.includes(type.storageClass));
      case Test.Pointee:
        return type.op === Op.TypePointer && this.inner!.holds(type.element, def, inst, base);
      case Test.Constant:
        return isConstant(inst.cx.rows.op[def]);
      case Test.Value:
        return type.exists;
    }
  }

  describe(inst: Inst, base: number): string {
    const other = this.other(inst, base).toString();
    const sizes = (list: number[], unit: string): string =>
      list.length > 0 ? `${listed(list.map(String))}-${unit} ` : "";
    const number = (): string =>
      `${sizes(this.counts, "component")}${sizes(this.widths, "bit")}${FAMILIES[this.name]} ${SHAPES[this.shape][1]}`;
    const texts: Record<Test, () => string> = {
      [Test.Number]: () => `${/^[8aeiou]/.test(number()) ? "an" : "a"} ${number()}`,
      [Test.Same]: () => other,
      [Test.Count]: () => `with as many components as ${other}`,
      [Test.Width]: () => `with components as wide as those of ${other}`,
      [Test.Scalar]: () => `with the component type of ${other}`,
      [Test.Element]: () => `of ${other}`,
      [Test.Opcode]: () => `an Op${this.name}`,
      [Test.Pointer]: () => `a pointer${this.name && ` into ${listed(this.name.split("/"))}`}`,
      [Test.Pointee]: () => `pointing at ${this.inner!.describe(inst, base)}`,
      [Test.Constant]: () => "given by a constant instruction",
      [Test.Value]: () => "a value",
    };
    return texts[this.test]();
  }

  private other(inst: Inst, base: number): Type {
    const type = this.operand === RESULT ? inst.type : inst.typeOf(base + this.operand);
    return this.name === "scalar" ? type.scalar : this.name === "element" ? type.element : type;
  }
}

const baseOf = (inst: Inst): number => (isExtInst(inst.op) ? FIRST_ARG : 0);

/** Reports that operand `index`, or with -1 the result type, is not what it must be. `what` replaces the operand's name. */
export function reportOperand(inst: Inst, index: number, expected: string, what?: string, vuid?: string): false {
  const def = inst.def(index);
  const found = index < 0 ? `it is ${inst.type}` : `${def} is ${def.type.exists ? def.type : "not a value"}`;
  return fail(inst, `${what ?? operandName(inst, index)} must be ${expected}, but ${found}`, { vuid });
}

/** Reports unless operand `index` has exactly this type. Says whether it has. */
export const checkTypeOf = (inst: Inst, index: number, type: Type): boolean =>
  inst.typeOf(index) === type || reportOperand(inst, index, type.toString());

/** A pattern, parsed on first use. Make it once; rules that are not whole signatures can call it too. */
export class Pattern {
  private choices: Term[][] | null = null;

  constructor(private readonly text: string) {}

  /** Whether `type` fits, with `inst` for what the pattern refers to, and the row `def` for `const`. */
  matches(type: Type, inst: Inst, def = inst.row): boolean {
    const choices = this.choices ?? this.parse();
    const base = baseOf(inst);
    search: for (let c = 0; c < choices.length; c++) {
      const terms = choices[c];
      for (let t = 0; t < terms.length; t++) if (!terms[t].holds(type, def, inst, base)) continue search;
      return true;
    }
    return false;
  }

  describe(inst: Inst): string {
    return (this.choices ?? this.parse())
      .map((terms) => terms.map((it) => it.describe(inst, baseOf(inst))).join(" "))
      .join(", or ");
  }

  /** Checks operand `index`, counted as `Inst` does, or with -1 the result type. Says whether it fits. */
  check(inst: Inst, index: number, vuid?: string, what?: string): boolean {
    const def = index < 0 ? inst.row : inst.rowOf(index);
    if (this.matches(index < 0 ? inst.type : inst.cx.resultType(def), inst, def)) return true;
    return reportOperand(inst, index, this.describe(inst), what, vuid);
  }

  private parse(): Term[][] {
    return (this.choices = this.text
      .split(" | ")
      .map((choice) => (choice === "_" ? [] : choice.split(" ").map((it) => new Term(it)))));
  }
}

/**
 * A rule that the result type and the operands fit their patterns. It reports the first that does not, and runs `then` only
 * if all do. For instance `signature("logic/select", [Op.Any], "bool", ["boolx"])`.
 */
export function signature(
  code: string,
  on: readonly Op[] | ExtOps,
  result: string,
  operands: readonly string[] = [],
  then?: (inst: Inst, cx: Context) => void,
): Rule {
  const repeats = operands.at(-1)?.startsWith("...") ?? false;
  const resultPattern = result === "_" ? null : new Pattern(result);
  const patterns = operands.map((text) => (text === "_" ? null : new Pattern(text.replace("...", ""))));
  return rule(code, on, (inst, cx) => {
    if (resultPattern !== null && !resultPattern.check(inst, RESULT)) return;
    const base = baseOf(inst);
    const count = repeats ? inst.count - base : Math.min(inst.count - base, patterns.length);
    for (let i = 0; i < count; i++) {
      const pattern = patterns[Math.min(i, patterns.length - 1)];
      if (pattern !== null && !pattern.check(inst, base + i)) return;
    }
    then?.(inst, cx);
  });
}
