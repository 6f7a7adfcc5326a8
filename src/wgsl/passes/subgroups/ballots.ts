// The instructions that read a ballot, which is a `vec4u` with a bit for each invocation. WGSL has none of them.
import { asGroupNonUniformBallotBitCount, asGroupNonUniformBallotFindLSB } from "../../../ir/generated/operands.js";
import type { Node } from "../../../ir/nodes.js";
import { typeOf } from "../../../ir/values.js";
import { GroupOperation, Op } from "../../../spec/generated/enums.js";
import { helper, WgslOp } from "../../intrinsics.js";
import type { Lanes } from "./lanes.js";

const HAS_BIT = /* @__PURE__ */ helper("ballot_bit", "ballot id", () => [
  "return ((ballot[(id >> 5u) & 3u] >> (id & 31u)) & 1u) != 0u;",
]);

const BELOW = /* @__PURE__ */ helper("ballot_below", "ballot id", () => [
  "let n = vec4u(id) - min(vec4u(id), vec4u(0u, 32u, 64u, 96u));",
  "return select(ballot, ballot & ((vec4u(1u) << n) - 1u), n < vec4u(32u));",
]);

const COUNT = /* @__PURE__ */ helper("ballot_count", "ballot", () => ["return dot(countOneBits(ballot), vec4u(1u));"]);

// A word with no bit gives all ones, which is the greatest `u32` and a negative `i32`.
const FIRST = /* @__PURE__ */ helper("ballot_first", "ballot", () => [
  "let n = firstTrailingBit(ballot) | vec4u(0u, 32u, 64u, 96u);",
  "return min(min(n.x, n.y), min(n.z, n.w));",
]);

const LAST = /* @__PURE__ */ helper("ballot_last", "ballot", () => [
  "let n = vec4i(firstLeadingBit(ballot) | vec4u(0u, 32u, 64u, 96u));",
  "return u32(max(max(n.x, n.y), max(n.z, n.w)));",
]);

export const hasBit = (code: Lanes, ballot: Node, id: Node): Node =>
  code.call(HAS_BIT, code.program.boolType(), ballot, code.uint(id));

const below = (code: Lanes, ballot: Node, id: Node): Node => code.call(BELOW, typeOf(ballot), ballot, id);

/** Without the bits beyond the subgroup, which do not count. One that comes straight from a vote has none. */
const withinSubgroup = (code: Lanes, ballot: Node): Node =>
  ballot.op === WgslOp.Call && code.translation.intrinsicOf(ballot).name === "subgroupBallot"
    ? ballot
    : below(code, ballot, code.size());

export function countBits(code: Lanes): Node {
  const { operation, value } = asGroupNonUniformBallotBitCount(code.source);
  const end = (): Node => (operation === GroupOperation.InclusiveScan ? code.op(Op.IAdd, code.id(), 1) : code.id());
  const counted = operation === GroupOperation.Reduce ? withinSubgroup(code, value) : below(code, value, end());
  return code.resize(typeOf(code.source), code.call(COUNT, code.program.intType(), counted));
}

export function findBit(code: Lanes): Node {
  const { source, program } = code;
  const { value } = asGroupNonUniformBallotFindLSB(source);
  const isFirst = source.op === Op.GroupNonUniformBallotFindLSB;
  const found = code.call(isFirst ? FIRST : LAST, program.intType(), isFirst ? value : withinSubgroup(code, value));
  return code.resize(typeOf(source), found);
}
