// WGSL expressions as text, each with what is needed to nest it, move it or repeat it.
import { resolve, type Node } from "../../ir/nodes.js";
import { laneCount } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { Op } from "../../spec/generated/enums.js";

/** From the tightest. WGSL has no order among the last five, so any mix of them needs parentheses. */
export enum Precedence {
  Primary,
  Unary,
  Multiplicative,
  Additive,
  Shift,
  Relational,
  And,
  Or,
  BitAnd,
  BitOr,
  BitXor,
}

/** SPIR-V puts signedness in the opcode, so an expression keeps the sign that it has until a use needs the other. */
export enum Sign {
  None,
  Signed,
  Unsigned,
}

/** Bits. */
export enum Trait {
  None = 0,
  /** A name, a literal or a path from one, which is better repeated than given a name. */
  Cheap = 1,
  /** WGSL evaluates it when the shader or the pipeline is created. */
  Constant = 2,
  /** It holds an override. */
  Override = 4,
  /** It depends on which invocations run it, so it must not move past a branch. */
  Pinned = 8,
}

export class Expr {
  /** A bit for each variable that it reads, by `Values.bitOf`. It must not move past a write to one. */
  reads = 0;
  /** A bit for each variable of a loop that it reads, by its place. The back edge orders its assignments by these. */
  carried = 0;
  /** What it was made with: an operator, the letters of a swizzle after a dot, or the name `transpose`. */
  operator = "";
  left: Expr | null = null;
  right: Expr | null = null;
  /** The lanes of a vector or the columns of a matrix, if it was put together from them. */
  parts: readonly Expr[] | null = null;
  /** The constant that it spells, which can be spelled again with the other sign. */
  literal: Node | null = null;

  /** `type` is that of the IR, whose signedness `sign` overrides. */
  constructor(
    readonly text: string,
    readonly type: Node,
    readonly sign: Sign,
    public traits: number = Trait.None,
    readonly precedence: Precedence = Precedence.Primary,
  ) {}

  /** Takes on what an operand depends on. It stays constant only if the operand is. */
  from(operand: Expr): this {
    this.reads |= operand.reads;
    this.carried |= operand.carried;
    this.traits =
      (this.traits | (operand.traits & (Trait.Override | Trait.Pinned))) & (operand.traits | ~Trait.Constant);
    return this;
  }

  is(trait: Trait): boolean {
    return (this.traits & trait) !== 0;
  }
}

/** The sign of an integer type or of its lanes. It is asked of every value, so it makes no view. */
export function signOf(type: Node): Sign {
  if (type.op === Op.TypeVector) type = resolve(type.arg(0));
  return type.op !== Op.TypeInt ? Sign.None : type.literals[1] === 0 ? Sign.Unsigned : Sign.Signed;
}

/** A name, or any other text that is cheap and depends on nothing. */
export const named = (text: string, type: Node, traits: number = Trait.None): Expr =>
  new Expr(text, type, signOf(type), Trait.Cheap | traits);

const enclosed = ({ text, precedence }: Expr, loosest: Precedence): string =>
  precedence > loosest ? `(${text})` : text;

// prettier-ignore
const PRECEDENCES: Record<string, Precedence> = {
  "*": Precedence.Multiplicative, "/": Precedence.Multiplicative, "%": Precedence.Multiplicative,
  "+": Precedence.Additive, "-": Precedence.Additive, "<<": Precedence.Shift, ">>": Precedence.Shift,
  "&&": Precedence.And, "||": Precedence.Or, "&": Precedence.BitAnd, "|": Precedence.BitOr, "^": Precedence.BitXor,
};

/** The loosest operand that needs no parentheses. A comparison encloses a shift, since `a < b >> c` starts a template. */
function operandLimit(precedence: Precedence): Precedence {
  if (precedence === Precedence.Additive) return Precedence.Multiplicative;
  if (precedence === Precedence.Relational) return Precedence.Additive;
  return precedence === Precedence.And || precedence === Precedence.Or ? Precedence.Relational : Precedence.Unary;
}

export function binary(left: Expr, operator: string, right: Expr, type: Node, sign = Sign.None): Expr {
  const precedence = PRECEDENCES[operator] ?? Precedence.Relational;
  const limit = operandLimit(precedence);
  const chains =
    left.precedence === precedence && precedence !== Precedence.Shift && precedence !== Precedence.Relational;
  const text = `${chains ? left.text : enclosed(left, limit)} ${operator} ${enclosed(right, limit)}`;
  const made = new Expr(text, type, sign, Trait.Constant, precedence).from(left).from(right);
  made.operator = operator;
  made.left = left;
  made.right = right;
  return made;
}

export function unary(operator: string, operand: Expr): Expr {
  const text = operator + enclosed(operand, Precedence.Primary);
  const made = new Expr(text, operand.type, operand.sign, Trait.Constant, Precedence.Unary).from(operand);
  made.operator = operator;
  made.left = operand;
  return made;
}

const OPPOSITES: Partial<Record<string, string>> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};

/** The opposite of a condition. An order of floats has no plain opposite, because of NaN. */
export function negated(condition: Expr): Expr {
  const { operator, left, right, type } = condition;
  if (operator === "!") return left!;
  const isExact = right !== null && (right.sign !== Sign.None || operator === "==" || operator === "!=");
  const opposite = isExact ? OPPOSITES[operator] : undefined;
  return opposite ? binary(left!, opposite, right!, type) : unary("!", condition);
}

/** A call of a built-in function or a constructor. `traits` is `Trait.None` for a function that is never constant. */
export function call(callee: string, args: readonly Expr[], type: Node, sign: Sign, traits = Trait.Constant): Expr {
  let text = `${callee}(`;
  for (let i = 0; i < args.length; i++) {
    const { precedence } = args[i];
    // `f(a < b, c > d)` would be read as a template.
    const mayOpenTemplate = precedence >= Precedence.Relational && precedence <= Precedence.Or;
    text += i === args.length - 1 ? args[i].text : mayOpenTemplate ? `(${args[i].text}), ` : `${args[i].text}, `;
  }
  const made = new Expr(`${text})`, type, sign, traits);
  for (let i = 0; i < args.length; i++) made.from(args[i]);
  return made;
}

/** A member, an element or a swizzle: `path` is `.name` or `[index]`. */
export function part(whole: Expr, path: string, type: Node, sign = signOf(type)): Expr {
  const traits = Trait.Constant | (whole.traits & Trait.Cheap);
  return new Expr(enclosed(whole, Precedence.Primary) + path, type, sign, traits).from(whole);
}

/** The same integers with this sign. The conversions between `i32` and `u32` keep the bits. */
export function withSign(value: Expr, sign: Sign): Expr {
  if (value.sign === sign || sign === Sign.None) return value;
  const { type, literal, parts } = value;
  if (literal !== null && type.op === Op.TypeInt) return integerLiteral(literal, sign);
  const letter = sign === Sign.Signed ? "i" : "u";
  if (type.op !== Op.TypeVector) return call(`${letter}32`, [value], type, sign);
  const lanes = literal !== null && parts !== null ? parts.map((it) => withSign(it, sign)) : [value];
  return call(
    `vec${laneCount(type)}${letter}`,
    lanes.every(({ text }) => text === lanes[0].text) ? [lanes[0]] : lanes,
    type,
    sign,
  );
}

/** A 32-bit integer constant, or zero for an undefined one. */
export function integerLiteral(constant: Node, sign: Sign): Expr {
  const bits = constant.op === Op.Constant ? constant.literals[0] : 0;
  const value = bits | 0;
  // The lowest `i32` is the negation of a number that is none.
  const text = sign === Sign.Unsigned ? `${bits}u` : value === -0x80000000 ? `i32(${value})` : `${value}`;
  const precedence = sign === Sign.Signed && value < 0 ? Precedence.Unary : Precedence.Primary;
  const made = new Expr(text, typeOf(constant), sign, Trait.Cheap | Trait.Constant, precedence);
  made.literal = constant;
  return made;
}
