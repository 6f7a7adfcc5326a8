// Subgroup instructions become calls of WGSL's subgroup functions, which take only 32-bit numbers and halves.
//
//   %r = OpGroupNonUniformSMax %uint %subgroup Reduce %x   →   u32(subgroupMax(i32(x)))
//   %r = OpGroupNonUniformShuffleXor %float %subgroup %x %m   →   subgroupShuffle(x, subgroup_invocation_id ^ m)
//
// Some forms read built-in inputs, so it runs before the interface is lowered. What it makes may have integers of any
// width. It does not say whether a call is in uniform control flow.
import { constantValue } from "../../../ir/constants.js";
import { asFunctionCall } from "../../../ir/generated/operands.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import { laneCount, scalarTypeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { GroupOperation, Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { replaceInstructions } from "../integers/code.js";
import { combineInLoop, reduceOrScan, reductionOf } from "./arithmetic.js";
import { countBits, findBit, hasBit } from "./ballots.js";
import { isConstantBelow, Lanes, type LaneInputs } from "./lanes.js";

const QUAD_SIZE = 4;
const QUAD_SWAPS = ["quadSwapX", "quadSwapY", "quadSwapDiagonal"];

/** The first and the last opcode of each run of subgroup instructions. */
const RUNS = [
  [Op.GroupNonUniformElect, Op.GroupNonUniformQuadSwap],
  [Op.SubgroupBallotKHR, Op.SubgroupFirstInvocationKHR],
  [Op.SubgroupAllKHR, Op.SubgroupReadInvocationKHR],
  [Op.GroupNonUniformQuadAllKHR, Op.GroupNonUniformQuadAnyKHR],
];

const isSubgroupOp = ({ op }: Node): boolean => RUNS.some(([first, last]) => op >= first && op <= last);

export function lowerSubgroups(translation: Translation): void {
  const { survey, entries } = translation;
  if (!RUNS.some((run) => survey.hasAnyFrom(run[0], run[1]))) return;
  translation.enable("subgroups");
  const inVertexStage = new Set(entries.filter(({ stage }) => stage === "vertex").map(({ fn }) => fn));
  for (const fn of inVertexStage)
    for (const call of survey.functions.get(fn)!.calls) inVertexStage.add(asFunctionCall(call).function);
  const inputs: LaneInputs = new Map();
  replaceInstructions(translation, isSubgroupOp, (code, fn) => {
    const { source, program } = code;
    if (!inVertexStage.has(fn)) return lowerInstruction(new Lanes(code, code.nodes, inputs));
    translation.refuse(source, "WebGPU has no subgroup operations in a vertex shader", "move this to a compute shader");
    return program.undef(typeOf(source));
  });
  translation.forgetSurvey();
  for (const { fn, source } of entries) {
    const used = translation.survey.variablesOf(fn);
    source.interface = [...new Set([...source.interface, ...[...inputs.values()].filter((it) => used.has(it))])];
  }
}

function lowerInstruction(code: Lanes): Node {
  const { source, program } = code;
  const { op } = source;
  // In Vulkan, the scope that most of them name first is always the subgroup.
  const hasScope = op <= Op.GroupNonUniformQuadSwap || op === Op.GroupNonUniformRotateKHR;
  const [value, operand, clusterSize] = source.args.slice(Number(hasScope)).map(resolve);
  /** SPIR-V lets each invocation have its own distance, and WGSL does not. */
  const relative = (name: string, toId: Op): Node =>
    isConstantBelow(operand)
      ? code.bitwise(name, value, code.uint(operand))
      : code.shuffle(value, code.op(toId, code.id(), code.uint(operand)));
  /** The value of the invocation that has the place `index` in the same cluster. */
  const inCluster = (size: Node, index: Node): Node => {
    const mask = code.op(Op.ISub, size, 1);
    const first = code.op(Op.BitwiseAnd, code.id(), code.op(Op.Not, mask));
    return code.shuffle(value, code.op(Op.BitwiseOr, first, code.op(Op.BitwiseAnd, index, mask)));
  };

  switch (op) {
    case Op.GroupNonUniformElect: {
      // naga has no `subgroupElect`.
      const id = code.id();
      return code.test(Op.IEqual, code.across("subgroupBroadcastFirst", id), id);
    }
    case Op.GroupNonUniformAll:
    case Op.SubgroupAllKHR:
      return code.across("subgroupAll", value);
    case Op.GroupNonUniformAny:
    case Op.SubgroupAnyKHR:
      return code.across("subgroupAny", value);
    case Op.GroupNonUniformAllEqual:
    case Op.SubgroupAllEqualKHR:
      return code.across("subgroupAll", isEqual(code, value, code.bitwise("subgroupBroadcastFirst", value)));
    case Op.GroupNonUniformBroadcastFirst:
    case Op.SubgroupFirstInvocationKHR:
      return code.bitwise("subgroupBroadcastFirst", value);
    case Op.GroupNonUniformBroadcast:
    case Op.SubgroupReadInvocationKHR:
      if (!isConstantBelow(operand)) return code.shuffle(value, operand);
      return code.bitwise("subgroupBroadcast", value, code.uint(operand));
    case Op.GroupNonUniformBallot:
    case Op.SubgroupBallotKHR:
      return code.bitcast(typeOf(source), code.ballot(value));
    case Op.GroupNonUniformInverseBallot:
      return hasBit(code, value, code.id());
    case Op.GroupNonUniformBallotBitExtract:
      return hasBit(code, value, operand);
    case Op.GroupNonUniformBallotBitCount:
      return countBits(code);
    case Op.GroupNonUniformBallotFindLSB:
    case Op.GroupNonUniformBallotFindMSB:
      return findBit(code);
    case Op.GroupNonUniformShuffle:
      return code.shuffle(value, operand);
    case Op.GroupNonUniformShuffleXor:
      return relative("subgroupShuffleXor", Op.BitwiseXor);
    case Op.GroupNonUniformShuffleUp:
      return relative("subgroupShuffleUp", Op.ISub);
    case Op.GroupNonUniformShuffleDown:
      return relative("subgroupShuffleDown", Op.IAdd);
    case Op.GroupNonUniformRotateKHR:
      return inCluster(
        clusterSize ? code.uint(clusterSize) : code.size(),
        code.op(Op.IAdd, code.id(), code.uint(operand)),
      );
    case Op.GroupNonUniformQuadBroadcast:
      if (!isConstantBelow(operand, QUAD_SIZE)) return inCluster(program.uint(QUAD_SIZE), code.uint(operand));
      return code.bitwise("quadBroadcast", value, code.uint(operand));
    case Op.GroupNonUniformQuadSwap:
      if (isConstantBelow(operand, QUAD_SWAPS.length))
        return code.bitwise(QUAD_SWAPS[Number(constantValue(operand))], value);
      return code.shuffle(value, code.op(Op.BitwiseXor, code.id(), code.op(Op.IAdd, code.uint(operand), 1)));
    case Op.GroupNonUniformQuadAllKHR:
    case Op.GroupNonUniformQuadAnyKHR: {
      const like = op === Op.GroupNonUniformQuadAllKHR ? Op.GroupNonUniformLogicalAnd : Op.GroupNonUniformLogicalOr;
      return combineInLoop(code, reductionOf(like), value, GroupOperation.ClusteredReduce, program.uint(QUAD_SIZE));
    }
    default:
      return reduceOrScan(code);
  }
}

function isEqual(code: Lanes, a: Node, b: Node): Node {
  const { op } = scalarTypeOf(typeOf(a));
  const lanes = code.test(op === Op.TypeBool ? Op.LogicalEqual : op === Op.TypeInt ? Op.IEqual : Op.FOrdEqual, a, b);
  return laneCount(typeOf(a)) === 1 ? lanes : code.emit(Op.All, code.program.boolType(), [lanes]);
}
