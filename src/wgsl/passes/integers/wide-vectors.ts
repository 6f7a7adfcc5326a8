// What SPIR-V does only to vectors, done to the arrays that hold vectors of 64-bit integers; and switches on one.
import { asSelect, asVectorExtractDynamic, asVectorInsertDynamic } from "../../../ir/generated/operands.js";
import { asVectorShuffle } from "../../../ir/generated/operands.js";
import type { Construct, Node } from "../../../ir/nodes.js";
import { Op } from "../../../spec/generated/enums.js";
import { pairConstant, type Lowering } from "./lowering.js";
import { comparePairs, selectPair } from "./wide.js";

/** What holds the wide result of an instruction that picks lanes; nothing for any other instruction. */
export function pickWideLanes(code: Lowering): Node | undefined {
  const { source, program } = code;
  const isLane = (index: Node, lane: number): Node => code.test(Op.IEqual, index, lane);
  switch (source.op) {
    case Op.CompositeConstruct:
      return code.wide(source.args.flatMap((arg) => code.pairs(arg)));
    case Op.VectorShuffle: {
      const { vector1, vector2, components } = asVectorShuffle(source);
      const lanes = [...code.pairs(vector1), ...code.pairs(vector2)];
      return code.wide(components.map((it) => lanes[it] ?? pairConstant(program, 0n)));
    }
    case Op.VectorExtractDynamic: {
      const { vector, index } = asVectorExtractDynamic(source);
      const at = code.word(index);
      return code.pairs(vector).reduce((found, lane, i) => selectPair(code, isLane(at, i), lane, found));
    }
    case Op.VectorInsertDynamic: {
      const { vector, component, index } = asVectorInsertDynamic(source);
      const at = code.word(index);
      return code.wide(code.pairs(vector).map((lane, i) => selectPair(code, isLane(at, i), component, lane)));
    }
    case Op.Select: {
      const { condition, object1, object2 } = asSelect(source);
      const [conditions, others] = [code.split(condition), code.pairs(object2)];
      const pick = (lane: Node, i: number): Node =>
        selectPair(code, conditions[i % conditions.length], lane, others[i]);
      return code.wide(code.pairs(object1).map(pick));
    }
    default:
      return undefined;
  }
}

/** Numbers the cases of a switch on a wide integer from 1, and gives the number that its selector has, or else 0. */
export function numberCases(code: Lowering, selector: Node, { regions }: Construct): Node {
  const { program } = code;
  let number = program.uint(0);
  regions.forEach((region, r) => {
    const { cases } = region;
    if (cases === null || cases.length === 0) return;
    for (let i = 0; i < cases.length; i += 2) {
      const value = pairConstant(program, (BigInt(cases[i + 1] ?? 0) << 32n) | BigInt(cases[i]));
      number = code.select(comparePairs(code, Op.IEqual, selector, value), program.uint(r + 1), number);
    }
    region.cases = [r + 1];
  });
  return number;
}
