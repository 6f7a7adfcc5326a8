// Where an invocation stands in its subgroup, and how values of any type move between invocations.
import { Attribute, findDecoration } from "../../../ir/attributes.js";
import { constantValue } from "../../../ir/constants.js";
import { Effect } from "../../../ir/facts/effects.js";
import { addVariable } from "../../../ir/node-builder.js";
import type { Node } from "../../../ir/nodes.js";
import { pointeeOf, scalarTypeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { BuiltIn, Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import { builtIn } from "../../intrinsics.js";
import { atRunTime, Code } from "../integers/code.js";
import { isNarrow, isWide, pairType } from "../integers/lowering.js";

/** No subgroup of WebGPU is larger, and WGSL refuses a constant id that is not below it. */
const MAX_SUBGROUP_SIZE = 128;

const BUILT_IN_NAMES = {
  [BuiltIn.SubgroupLocalInvocationId]: "subgroup_invocation_id",
  [BuiltIn.SubgroupSize]: "subgroup_size",
} as const;

/** The Input variables of the built-ins that the new code reads. */
export type LaneInputs = Map<BuiltIn, Node>;

export class Lanes extends Code {
  constructor(
    { translation, source }: Code,
    nodes: Node[],
    readonly inputs: LaneInputs,
  ) {
    super(translation, source, nodes);
  }

  id(): Node {
    return this.input(BuiltIn.SubgroupLocalInvocationId);
  }

  size(): Node {
    return this.input(BuiltIn.SubgroupSize);
  }

  /** An integer operand of any type as a `u32`. */
  uint(value: Node): Node {
    const known = constantValue(value);
    return known === undefined ? this.resize(this.program.intType(), value) : this.program.uint(Number(known));
  }

  /** Calls one of WGSL's subgroup functions. The result has the type of `value`, which must be one that WGSL takes. */
  across(name: string, value: Node, ...others: Node[]): Node {
    return this.call(builtIn(name, Effect.Convergent), typeOf(value), value, ...others);
  }

  ballot(predicate: Node): Node {
    return this.call(builtIn("subgroupBallot", Effect.Convergent), this.shaped(this.program.intType(), 4), predicate);
  }

  /** As `across`, for a value of any type, and a function that treats each bit alike. */
  bitwise(name: string, value: Node, ...others: Node[]): Node {
    const type = typeOf(value);
    const words = this.intsLike(type);
    if (scalarTypeOf(type).op === Op.TypeBool) {
      const number = this.select(value, this.splat(words, 1), this.splat(words, 0));
      return this.test(Op.INotEqual, this.across(name, number, ...others), 0);
    }
    if (isNarrow(type)) return this.resize(type, this.across(name, this.resize(words, value), ...others));
    if (!isWide(type)) return this.across(name, value, ...others);
    const pair = pairType(this.program);
    return this.join(
      this.split(value).map((it) => this.bitcast(typeOf(it), this.across(name, this.bitcast(pair, it), ...others))),
    );
  }

  /** The value that the invocation `id` has. */
  shuffle(value: Node, id: Node): Node {
    return this.bitwise("subgroupShuffle", value, isConstantBelow(id) ? this.uint(id) : atRunTime(this, this.uint(id)));
  }

  private input(builtIn: keyof typeof BUILT_IN_NAMES): Node {
    const { program, inputs } = this;
    let variable = inputs.get(builtIn);
    if (!variable) {
      const isIt = (node: Node): boolean =>
        node.op === Op.Variable && findDecoration(node, Decoration.BuiltIn)?.literals[0] === builtIn;
      const options = { name: BUILT_IN_NAMES[builtIn], decorations: [Attribute.of(Decoration.BuiltIn, [builtIn])] };
      variable = program.globals.find(isIt) ?? addVariable(program, StorageClass.Input, program.intType(), options);
      inputs.set(builtIn, variable);
    }
    return this.uint(this.emit(Op.Load, pointeeOf(typeOf(variable))!, [variable]));
  }
}

export function isConstantBelow(value: Node, limit = MAX_SUBGROUP_SIZE): boolean {
  const known = Number(constantValue(value));
  return known >= 0 && known < limit;
}
