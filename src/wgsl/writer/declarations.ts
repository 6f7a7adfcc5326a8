// What stands outside functions: constants, overrides, variables and helpers. Each is declared when it is first used.
import { partCount } from "../../ir/facts/composite-indices.js";
import { asSpecConstantOp, asVariable } from "../../ir/generated/operands.js";
import { EMPTY, resolve, type Node } from "../../ir/nodes.js";
import { pointeeOf, scalarTypeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { isScalarType } from "../../spec/classes.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { float16Value } from "../../text/float-formats.js";
import { AT_RUN_TIME, helper, type HelperSignature, type Intrinsic } from "../intrinsics.js";
import { identifierFor } from "../names.js";
import type { Translation } from "../translation.js";
import { construct } from "./composites.js";
import { call, Expr, integerLiteral, named, Precedence, Sign, signOf, Trait, withSign } from "./expression.js";
import { expressionOf, type OperandSource } from "./instructions.js";
import { Lines } from "./lines.js";
import { spaced, TypeWriter } from "./types.js";

const LARGEST_FLOAT = 3.4028234663852886e38;
/** A constant with a longer text than this is declared once, by name. */
const MAX_INLINE_CONSTANT = 60;

/** The nearest number with this many significant digits. `toPrecision` is slow, so it serves only far from 1. */
function withDigits(value: number, digits: number): number {
  let scale = 1;
  while (Math.abs(value) * scale < 10 ** (digits - 1) && scale < 1e22) scale *= 10;
  // Up to there a power of ten is exact, so the quotient is the nearest double to the decimal.
  return scale > 1 && scale < 1e22 ? Math.round(value * scale) / scale : Number(value.toPrecision(digits));
}

/** The fewest digits that give the same `f32`. */
function floatText(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return Object.is(value, -0) ? "-0.0" : `${value}.0`;
  let short = value;
  for (let digits = 6; digits <= 9; digits++) if (Math.fround((short = withDigits(value, digits))) === value) break;
  // A shorter text for the largest float lies beyond it, which is an error.
  const text = String(Math.abs(short) > LARGEST_FLOAT ? value : short);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

export class Declarations implements OperandSource {
  readonly types: TypeWriter;
  readonly globals = new Lines();
  readonly helpers = new Lines();
  /** Assignments that each entry point starts with, for initializers that are no constants in WGSL. */
  readonly lateInitializers: string[] = [];
  /** By the index of a node: its expression. The writer of a function adds that function's values. */
  readonly exprs: (Expr | undefined)[];
  private readonly helperNames = new Map<Intrinsic, Map<string, string>>();
  /** By their text, so that a buffer that several modules have is declared once. */
  private readonly buffers = new Map<string, Node>();
  private readonly sizes = new Map<Node, Expr>();

  constructor(readonly translation: Translation) {
    this.types = new TypeWriter(translation, this);
    this.exprs = new Array<undefined>(translation.program.context.size);
  }

  /** The expression for a global. */
  use(node: Node): Expr {
    return (this.exprs[node.index] ??= this.global(node));
  }

  /** Outside a function there is nowhere to put a value, so it is repeated. */
  repeatable(value: Expr): Expr {
    return value;
  }

  hidden(value: Expr): Expr {
    const { type } = value;
    return this.intrinsic(AT_RUN_TIME, [withSign(value, signOf(type))], type);
  }

  /** A workgroup's size, or the length of one of its arrays. WGSL evaluates those when the pipeline is created. */
  lengthOf(constant: Node): string {
    return this.size(constant).text;
  }

  size(constant: Node): Expr {
    if (constant.op !== Op.SpecConstantOp && constant.op !== Op.SpecConstantComposite) return this.use(constant);
    const inPlainSight: OperandSource = { use: (it) => this.size(it), repeatable: (it) => it, hidden: (it) => it };
    const size = this.sizes.get(constant) ?? this.computed(constant, inPlainSight);
    if (!size.is(Trait.Constant))
      this.translation.refuse(
        constant,
        "WGSL cannot compute this size from overrides",
        "give values in `specialization`",
      );
    this.sizes.set(constant, size);
    return size;
  }

  /** A call of a built-in function or a helper. */
  intrinsic(intrinsic: Intrinsic, args: readonly Expr[], type: Node | null): Expr {
    const name = intrinsic.body
      ? this.helper(
          intrinsic,
          type,
          args.map((it) => it.type),
        )
      : intrinsic.name;
    return call(name, args, type!, type === null ? Sign.None : signOf(type), Trait.None);
  }

  /** Zero, which also serves for an undefined value. */
  zero(type: Node): Expr {
    // naga miscompiles a constant such as `vec4f(1, vec3f())`.
    if (type.op === Op.TypeVector) {
      const lane = scalarTypeOf(type).op === Op.TypeBool ? "false" : "0";
      return named(`${this.types.spell(type)}(${lane})`, type, Trait.Constant);
    }
    return named(`${this.types.spell(type)}()`, type, Trait.Constant);
  }

  private helper(intrinsic: Intrinsic, resultType: Node | null, argTypes: readonly Node[]): string {
    if (!intrinsic.body) return intrinsic.name;
    const { types, helpers } = this;
    const args = argTypes.map((it) => this.parameterType(it));
    const result = resultType === null || resultType.op === Op.TypeVoid ? "" : types.spell(resultType);
    const known = this.helperNames.get(intrinsic) ?? this.helperNames.set(intrinsic, new Map()).get(intrinsic)!;
    const key = `${args.join()}:${result}`;
    let name = known.get(key);
    if (name !== undefined) return name;
    name = this.translation.names.global(
      known.size === 0 ? intrinsic.name : `${intrinsic.name} ${args[0] ?? result}`,
      "helper",
    );
    known.set(key, name);
    const use: HelperSignature["use"] = (...signature) => this.helper(...signature);
    const body = intrinsic.body({ resultType, argTypes, result, args, type: (it) => types.spell(it), use });
    const parameters = args.map((type, i) => `${intrinsic.parameters![i]}: ${type}`);
    helpers.add(`fn ${name}(${parameters.join(", ")})${result && ` -> ${result}`} {`);
    for (const line of body) helpers.add(line, 1);
    helpers.add("}");
    helpers.add("");
    return name;
  }

  /** A handle's `Expr` has its variable for a type, since WGSL's type follows from how that variable is used. */
  private parameterType(type: Node): string {
    return this.translation.resources.get(type)?.type ?? this.types.spell(type);
  }

  private global(node: Node): Expr {
    const type = typeOf(node);
    switch (node.op) {
      case Op.Variable:
        return this.variable(node);
      case Op.Constant:
      case Op.ConstantTrue:
      case Op.ConstantFalse:
      case Op.ConstantNull:
      case Op.Undef:
        return isScalarType(type.op) ? this.scalar(node, type) : this.zero(type);
      case Op.ConstantComposite:
      case Op.ConstantCompositeReplicateEXT:
        return this.composite(node, type);
      case Op.SpecConstant:
      case Op.SpecConstantTrue:
      case Op.SpecConstantFalse:
        return this.override(node, this.scalar(node, type));
      case Op.SpecConstantOp:
      case Op.SpecConstantComposite:
      case Op.SpecConstantCompositeReplicateEXT:
        return this.computed(node, this);
      default:
        this.translation.refuse(node, "WGSL has no such value", "leave it out of the shader");
        return named("0", type);
    }
  }

  private scalar(node: Node, type: Node): Expr {
    const spelled = this.types.spell(type);
    const { op } = node;
    if (type.op === Op.TypeInt) {
      const plain =
        op === Op.SpecConstant ? this.translation.program.node(Op.Constant, type, EMPTY, node.literals) : node;
      return integerLiteral(plain, signOf(type));
    }
    if (type.op === Op.TypeBool)
      return named(String(op === Op.ConstantTrue || op === Op.SpecConstantTrue), type, Trait.Constant);
    const bits = node.literals.at(0) ?? 0;
    const value = spelled === "f16" ? float16Value(bits) : float32Value(bits);
    if (!Number.isFinite(value)) return this.nonFinite(bits, type, spelled);
    const text = floatText(value) + (spelled === "f16" ? "h" : "");
    const precedence = text[0] === "-" ? Precedence.Unary : Precedence.Primary;
    return new Expr(text, type, Sign.None, Trait.Cheap | Trait.Constant, precedence);
  }

  /** No constant of WGSL may be infinite or NaN, so these are made from their bits at run time. */
  private nonFinite(bits: number, type: Node, spelled: string): Expr {
    const word = this.hidden(named(`0x${bits.toString(16)}u`, this.translation.program.intType())).text;
    return new Expr(spelled === "f16" ? `f16(unpack2x16float(${word}).x)` : `bitcast<f32>(${word})`, type, Sign.None);
  }

  private composite(node: Node, type: Node): Expr {
    const value = construct(this.types, type, this.constituents(node, type, this));
    if (value.text.length <= MAX_INLINE_CONSTANT) {
      if (!value.is(Trait.Constant)) return value;
      value.traits |= Trait.Cheap;
      value.literal = node;
      return value;
    }
    return value.is(Trait.Constant) ? this.declare("const", node, value, "table") : this.asFunction(node, value);
  }

  private constituents(node: Node, type: Node, source: OperandSource): Expr[] {
    const parts = node.args.map((it) => source.use(resolve(it)));
    const isReplicated =
      node.op === Op.ConstantCompositeReplicateEXT || node.op === Op.SpecConstantCompositeReplicateEXT;
    return isReplicated ? new Array<Expr>(partCount(type)).fill(parts[0]) : parts;
  }

  /** An expression of overrides. A scalar is an override too, unless evaluating it early could fail. */
  private computed(node: Node, source: OperandSource): Expr {
    const type = typeOf(node);
    let value: Expr;
    if (node.op === Op.SpecConstantOp) {
      const { opcode, operands, literals } = asSpecConstantOp(node);
      value = expressionOf(this.translation.program.node(opcode, type, operands, literals), source, this);
    } else value = construct(this.types, type, this.constituents(node, type, source));
    if (value.is(Trait.Cheap)) return value;
    if (value.is(Trait.Constant) && isScalarType(type.op)) return this.override(node, withSign(value, signOf(type)));
    return value.is(Trait.Constant) && value.text.length <= 2 * MAX_INLINE_CONSTANT
      ? value
      : this.asFunction(node, value);
  }

  private override(node: Node, initial: Expr): Expr {
    const value = this.declare("override", node, initial, "setting");
    value.traits |= Trait.Override;
    return value;
  }

  private declare(keyword: "const" | "override", node: Node, value: Expr, fallback: string): Expr {
    const { names, attributes } = this.translation;
    const type = typeOf(node);
    // A size and a use in code may each declare one computed constant.
    const name = node.op === Op.SpecConstantOp ? names.global(node.name, "derived") : names.of(node, fallback);
    const typed = keyword === "const" ? name : `${name}: ${this.types.spell(type)}`;
    this.globals.add(`${spaced(attributes.get(node))}${keyword} ${typed} = ${value.text};`, 0, node);
    return named(name, type, Trait.Constant);
  }

  private asFunction(node: Node, value: Expr): Expr {
    const type = typeOf(node);
    const { text } = withSign(value, signOf(type));
    const getter = helper(identifierFor(node.name, "derived"), "", () => [`return ${text};`]);
    return named(this.intrinsic(getter, EMPTY, type).text, type);
  }

  private variable(node: Node): Expr {
    const { translation, types } = this;
    const { storageClass, initializer } = asVariable(node);
    const data = pointeeOf(typeOf(node))!;
    const resource = translation.resources.get(node);
    const isOwn = storageClass === StorageClass.Private || storageClass === StorageClass.Workgroup;
    if (!isOwn && resource === undefined)
      translation.refuse(node, "WGSL has no such variable", "use a buffer, a texture, or private or workgroup memory");
    const type = resource?.type ?? (isOwn || resource ? types.spell(data) : "");
    // GLSL lets a block go without a name of its own.
    if (!node.name && data.name) node.name = data.name.replace(/^[A-Z]+/, (it) => it.toLowerCase());
    if (resource?.space && translation.entries.length > 1) {
      const key = `${translation.attributes.get(node)} ${type} ${node.name}`;
      const twin = this.buffers.get(key);
      if (twin) return named(translation.names.of(twin), data);
      this.buffers.set(key, node);
    }
    const name = translation.names.of(node);
    const space = resource ? resource.space : storageClass === StorageClass.Private ? "private" : "workgroup";
    let declaration = `${spaced(translation.attributes.get(node))}var${space ? `<${space}>` : ""} ${name}: ${type}`;
    // Variables start as zero anyway, and that is the only initializer that workgroup memory can have.
    if (initializer && initializer.op !== Op.ConstantNull && initializer.op !== Op.Undef) {
      const value = withSign(this.use(initializer), signOf(data));
      if (value.is(Trait.Constant)) declaration += ` = ${value.text}`;
      else this.lateInitializers.push(`${name} = ${value.text};`);
    }
    this.globals.add(`${declaration};`, 0, node);
    return named(name, resource?.type ? node : data);
  }
}

const FLOAT_BITS = /* @__PURE__ */ new Uint32Array(1);
const FLOATS = /* @__PURE__ */ new Float32Array(FLOAT_BITS.buffer);

function float32Value(bits: number): number {
  FLOAT_BITS[0] = bits;
  return FLOATS[0];
}
