// Finds which specialization constants are used, and which of those WGSL needs to know when the shader is created.
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { isVariableIn } from "../../../ir/facts/memory.js";
import { asCopyMemory, asImageGather, asImageSampleImplicitLod } from "../../../ir/generated/operands.js";
import { asSpecConstantOp, asTypeArray } from "../../../ir/generated/operands.js";
import { bodyOf, EMPTY, resolve, type Node } from "../../../ir/nodes.js";
import { pointeeOf, scalarTypeOf, viewAs, viewOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { eachNode } from "../../../ir/walk.js";
import { isSpecConstant } from "../../../spec/classes.js";
import { ExecutionMode, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { WgslOverride } from "../../result.js";
import type { Translation } from "../../translation.js";

/** What is asked of a global, as the bits of a mask. */
export enum Demand {
  Used = 1,
  /** Of a type: it is used other than as all that a workgroup variable holds. */
  AsValue = 2,
  /** Of a constant: a workgroup's size, or the length of one of its arrays, is computed from it. */
  InSize = 4,
}

const USED_AS_VALUE = Demand.Used | Demand.AsValue;

/** Why a constant cannot be an override. */
const REASONS = {
  length: "it sets the length of an array",
  size: "WGSL cannot compute a size from it",
  operand: "an instruction needs it as a constant",
  type: "it is computed with in a type that overrides cannot have",
} as const;

/** The name in WGSL of a type that an override can have. */
export function overrideTypeOf(type: Node): WgslOverride["type"] | undefined {
  const view = viewOf(type);
  if (view.kind === "int") return view.width !== 32 ? undefined : view.isSigned ? "i32" : "u32";
  if (view.kind !== "float") return view.kind === "bool" ? "bool" : undefined;
  return view.encoding !== undefined ? undefined : view.width === 32 ? "f32" : view.width === 16 ? "f16" : undefined;
}

/** Whether a constant is made of numbers that are emulated, which no override-expression can hold. */
const isEmulated = ({ type }: Node): boolean =>
  type !== null && widthOf(type) > 0 && !overrideTypeOf(scalarTypeOf(type));

/** WGSL can change a part of an array or a struct only with a statement. */
const changesAggregate = (node: Node): boolean =>
  node.op === Op.SpecConstantOp &&
  asSpecConstantOp(node).opcode === Op.CompositeInsert &&
  typeOf(node).op !== Op.TypeVector;

/** Whether the writer needs only operators for an `OpSpecConstantOp`. */
function fitsInSize(node: Node): boolean {
  const { opcode, operands } = asSpecConstantOp(node);
  return opcode !== Op.SMod && operands.every((it) => typeOf(it).op === Op.TypeInt || typeOf(it).op === Op.TypeBool);
}

/** The operands of an instruction that must be constants in WGSL, and may be specialized in SPIR-V. */
function constantOperandsOf(node: Node): readonly (Node | undefined)[] {
  const { op, argCount } = node;
  if (op >= Op.ImageSampleImplicitLod && op <= Op.ImageDrefGather && op !== Op.ImageFetch) {
    // Of each four sampling instructions, the last two have a third operand, as gathers do.
    const hasThird = op >= Op.ImageGather || ((op - Op.ImageSampleImplicitLod) & 2) !== 0;
    const { imageOperands } = hasThird ? asImageGather(node) : asImageSampleImplicitLod(node);
    const component = op === Op.ImageGather ? asImageGather(node).component : undefined;
    return [imageOperands?.constOffset, imageOperands?.constOffsets, component];
  }
  // The last operand is a direction or the size of a cluster.
  const isClustered = op >= Op.GroupNonUniformIAdd && op <= Op.GroupNonUniformLogicalXor && argCount > 2;
  const isFixed =
    isClustered || op === Op.GroupNonUniformQuadSwap || (op === Op.GroupNonUniformRotateKHR && argCount > 3);
  return isFixed ? [node.arg(argCount - 1)] : EMPTY;
}

export class Demands {
  /** The constants that must be known, and why. */
  readonly reasons = new Map<Node, string>();
  private readonly masks: Int32Array;

  /** The args of globals must be resolved. */
  constructor({ program, scratch }: Translation) {
    this.masks = scratch.table(program.context.size);
    for (const { mode, args } of program.modes)
      if (mode === ExecutionMode.LocalSizeId) for (const arg of args) this.ask(arg, Demand.Used | Demand.InSize);
    for (const fn of program.functions) {
      this.use(fn);
      eachNode(bodyOf(fn).nodes, (node) => onlyDescribes(node) || this.use(node));
    }
    // A global stands after its operands.
    for (const node of program.globals.toReversed()) if (this.has(node, Demand.Used)) this.passOn(node);
  }

  has({ index }: Node, demand: Demand): boolean {
    return index < this.masks.length && (this.masks[index] & demand) !== 0;
  }

  private ask(node: Node, demands: number): void {
    this.masks[resolve(node).index] |= demands;
  }

  private fix(node: Node | undefined, reason: string): void {
    if (node && isSpecConstant(node.op) && !this.reasons.has(node)) this.reasons.set(node, reason);
  }

  private use(node: Node): void {
    if (node.type !== null) this.ask(node.type, USED_AS_VALUE);
    for (let i = 0; i < node.argCount; i++) this.ask(node.arg(i), USED_AS_VALUE);
    if (node.op === Op.CopyMemory) this.ask(pointeeOf(typeOf(asCopyMemory(node).source)) ?? node, USED_AS_VALUE);
    const operands = constantOperandsOf(node);
    for (let i = 0; i < operands.length; i++) this.fix(operands[i], REASONS.operand);
  }

  private passOn(node: Node): void {
    const { op } = node;
    if (op === Op.TypePointer && viewAs(node, "pointer").storageClass === StorageClass.Workgroup)
      return this.ask(pointeeOf(node)!, Demand.Used);
    // Its initializer can only be zero, which needs no words in WGSL.
    if (isVariableIn(node, StorageClass.Workgroup)) return this.ask(typeOf(node), Demand.Used);
    this.use(node);
    if (op === Op.TypeArray) {
      const { length } = asTypeArray(node);
      if (this.has(node, Demand.AsValue)) this.fix(length, REASONS.length);
      else this.ask(length, Demand.InSize);
    } else if (isSpecConstant(op)) {
      const isInSize = this.has(node, Demand.InSize);
      if (isEmulated(node) || node.args.some(isEmulated) || changesAggregate(node)) this.fix(node, REASONS.type);
      if (isInSize && op === Op.SpecConstantOp && !fitsInSize(node)) this.fix(node, REASONS.size);
      const reason = this.reasons.get(node);
      for (const arg of node.args) {
        if (reason) this.fix(arg, reason);
        else if (isInSize) this.ask(arg, Demand.InSize);
      }
    }
  }
}
