// Subgroup operations. A sweep runs the active invocations in order, so a scan is a running total.
import { countBits } from "../../analysis/evaluate-int.js";
import { unsignedValue } from "../../ir/facts/composite-indices.js";
import { resolve, type Node } from "../../ir/nodes.js";
import { GLSLstd450 as Glsl, GroupOperation, Op } from "../../spec/generated/enums.js";
import { lanesBelow } from "../codegen/built-ins.js";
import { toSlot } from "../codegen/code.js";
import type { Generator, Handler, Handlers, Hazard } from "../codegen/generator.js";
import { asIndex } from "../codegen/pointers.js";
import {
  CLEAN,
  literal,
  mapFields,
  readAt,
  resized,
  scalar,
  selected,
  whole,
  type Scalar,
} from "../codegen/scalars.js";
import { Kind, widthOfKind } from "../kinds.js";
import { Exchange } from "./exchange.js";
import { product, sum } from "./floats.js";
import { glslLane } from "./glsl.js";
import { add, and, multiply, or, signedMax, signedMin, unsignedMax, unsignedMin, xor } from "./integers.js";
import { applyLane, type Lane } from "./lanes.js";

/** How values are combined, and the one that changes nothing. */
type Monoid = readonly [lane: Lane, identity: (kind: Kind) => string];

const zero = (kind: Kind): string => (kind === Kind.Bool ? "false" : whole(kind, 0));
const ones = (kind: Kind): string => (kind === Kind.Bool ? "true" : whole(kind, -1));
const one = (kind: Kind): string => whole(kind, 1);
function signedEnd(kind: Kind, isHighest: boolean): string {
  const value = (-1n << BigInt(widthOfKind(kind) - 1)) ^ (isHighest ? -1n : 0n);
  return literal(kind === Kind.I64 ? value : Number(value));
}

const laneOf = ({ settings }: Generator): string => `(l&${settings.subgroupSize - 1})`;

/** Combines the values of the active invocations in each cluster of `size`. Only a reduction has to wait for the others. */
function combine(
  g: Generator,
  values: readonly Scalar[],
  [lane, identity]: Monoid,
  operation: GroupOperation,
  size = g.settings.subgroupSize,
): Scalar[] {
  const { code } = g;
  const cluster = `l>>${31 - Math.clz32(size)}`;
  const latest = code.carried("-1");
  const isFirst = code.define(Kind.Bool, `${latest}!==${cluster}`);
  code.effect(`${latest}=${cluster}`);
  const scans = values.map((value) => {
    const { kind, poison } = value;
    const start = scalar(kind, identity(kind));
    const total = scalar(kind, code.carried(start.code), poison === CLEAN ? CLEAN : code.carried(CLEAN));
    const before = selected(code, scalar(Kind.Bool, isFirst), start, total);
    const after = applyLane(g, lane, kind, before, value);
    code.effect(`${total.code}=${after.code}`);
    if (poison !== CLEAN) code.effect(`${total.poison}=${after.poison}`);
    return operation === GroupOperation.ExclusiveScan ? before : after;
  });
  if (operation === GroupOperation.InclusiveScan || operation === GroupOperation.ExclusiveScan) return scans;
  const totals = scans.map((scan) =>
    mapFields(scan, (field, kind) => {
      const array = code.array(kind, Math.ceil(code.lanes / size));
      code.effect(`${array}[${cluster}]=${toSlot(kind, field)}`);
      return array;
    }),
  );
  g.steps.meet();
  return totals.map((total) => readAt(code, total, cluster));
}

function clusterOf(g: Generator, given: Node | undefined): number {
  const { subgroupSize } = g.settings;
  const size = given ? unsignedValue(resolve(given)) : subgroupSize;
  if (size > subgroupSize) g.forbid("true", "a cluster is larger than the subgroup; raise subgroupSize");
  else if (countBits(size) === 1) return size;
  else g.forbid("true", "the size of a cluster is not a power of two");
  return subgroupSize;
}

const arithmetic =
  (...monoid: Monoid): Handler =>
  (g, node) => {
    const [, value, size] = node.args;
    const operation: GroupOperation = node.literals[0];
    if (operation > GroupOperation.ClusteredReduce) return g.refuse("partitioned subgroup operations");
    return combine(g, g.scalars(value), monoid, operation, clusterOf(g, size));
  };

/** The operand after the scope, or the only one of an older form. */
const valueOf = (g: Generator, node: Node): readonly Scalar[] => g.scalars(node.arg(hasScope(node.op) ? 1 : 0));
const hasScope = (op: number): boolean => op <= Op.GroupNonUniformQuadSwap || op === Op.GroupNonUniformRotateKHR;

/** The first active invocation of the subgroup, which no later one can change. */
const firstActive = (g: Generator): Scalar =>
  combine(g, [scalar(Kind.I32, "l")], [unsignedMin, ones], GroupOperation.InclusiveScan)[0];

const broadcastFirst = (g: Generator, values: readonly Scalar[]): Scalar[] => {
  const first = firstActive(g);
  return new Exchange(g, values).from(first);
};

const vote =
  (monoid: Monoid, size?: number): Handler =>
  (g, node) =>
    combine(g, valueOf(g, node), monoid, GroupOperation.Reduce, size);

const allEqual: Handler = (g, node) => {
  const values = valueOf(g, node);
  const first = broadcastFirst(g, values);
  const isSame = g.compute(Kind.Bool, values.map((it, i) => `${it.code}===${first[i].code}`).join("&&"), values);
  return combine(g, [isSame], [and, ones], GroupOperation.Reduce);
};

/** `source` gives the lane to read, from the reader's own and the instruction's last operand, among `size` neighbours. */
const shuffle =
  (source: (lane: string, operand: string, size: number) => string, fixedSize?: number): Handler =>
  (g, node) => {
    const operand = asIndex(g, g.scalar(node.arg(hasScope(node.op) ? 2 : 1)));
    const size = fixedSize ?? clusterOf(g, node.args[3]);
    const exchange = new Exchange(g, valueOf(g, node));
    const lane = g.code.define(Kind.I32, source(`(l&${size - 1})`, operand.code, size));
    const invocation = g.compute(Kind.I32, `${lane}>>>0<${size}?(l&${-size})+${lane}:-1`, [operand]);
    return exchange.from(invocation, "a read from an invocation that is inactive, or outside the subgroup");
  };

const WORDS = [0, 1, 2, 3];

const ballot: Handler = (g, node) => {
  const [predicate] = valueOf(g, node);
  const words = WORDS.filter((word) => 32 * word < g.settings.subgroupSize).map((word) =>
    g.compute(Kind.I32, `${predicate.code}&&${laneOf(g)}>>5===${word}?1<<${laneOf(g)}:0`, [predicate]),
  );
  const totals = combine(g, words, [xor, zero], GroupOperation.Reduce);
  return WORDS.map((word) => totals[word] ?? scalar(Kind.I32, "0"));
};

/** What is asked of the bits of a ballot: the answer with one more word, from that for the words below. */
const BALLOT_QUESTIONS = {
  count: (below: number, word: number): number => Math.max(below, 0) + countBits(word),
  lowest: (below: number, word: number, first: number): number =>
    below >= 0 || word === 0 ? below : first + 31 - Math.clz32(word & -word),
  highest: (below: number, word: number, first: number): number => (word === 0 ? below : first + 31 - Math.clz32(word)),
};

/** Only the bits below `end` count. */
function askBallot(g: Generator, node: Node, question: keyof typeof BALLOT_QUESTIONS, end: string): Scalar[] {
  const { code } = g;
  const words = valueOf(g, node).filter((_, word) => 32 * word < g.settings.subgroupSize);
  const ask = code.ref(BALLOT_QUESTIONS[question]);
  const answer = words.reduce(
    (below, it, word) =>
      code.define(Kind.I32, `${ask}(${below},${it.code}&${code.ref(lanesBelow)}(${end},${word}),${32 * word})`),
    "-1",
  );
  const kind = g.kindOf(node);
  return [
    g.compute(kind, resized(answer, Kind.I32, kind), words, [
      `${answer}<0`,
      "a search in a ballot that has no bit set",
    ]),
  ];
}

function bitOf(g: Generator, node: Node, index: Scalar): Scalar[] {
  const word = valueOf(g, node).reduce((others, it, i) =>
    selected(g.code, g.compute(Kind.Bool, `${index.code}>>5===${i}`, []), it, others),
  );
  const hazard: Hazard = [
    `${index.code}>>>0>=${g.settings.subgroupSize}`,
    "a ballot's bit past the end of the subgroup",
  ];
  return [g.compute(Kind.Bool, `(${word.code}>>>${index.code}&1)!==0`, [word, index], hazard)];
}

const bitCount: Handler = (g, node) => {
  const ends = [`${g.settings.subgroupSize}`, `${laneOf(g)}+1`, laneOf(g)];
  return askBallot(g, node, "count", ends[node.literals[0]]);
};

const at = (_: string, index: string): string => index;

export const subgroupHandlers = (): Handlers => ({
  [Op.GroupNonUniformIAdd]: arithmetic(add, zero),
  [Op.GroupNonUniformFAdd]: arithmetic(sum, zero),
  [Op.GroupNonUniformIMul]: arithmetic(multiply, one),
  [Op.GroupNonUniformFMul]: arithmetic(product, one),
  [Op.GroupNonUniformSMin]: arithmetic(signedMin, (kind) => signedEnd(kind, true)),
  [Op.GroupNonUniformSMax]: arithmetic(signedMax, (kind) => signedEnd(kind, false)),
  [Op.GroupNonUniformUMin]: arithmetic(unsignedMin, ones),
  [Op.GroupNonUniformUMax]: arithmetic(unsignedMax, zero),
  [Op.GroupNonUniformFMin]: arithmetic(glslLane(Glsl.NMin), () => "Infinity"),
  [Op.GroupNonUniformFMax]: arithmetic(glslLane(Glsl.NMax), () => "(-Infinity)"),
  [Op.GroupNonUniformBitwiseAnd]: arithmetic(and, ones),
  [Op.GroupNonUniformBitwiseOr]: arithmetic(or, zero),
  [Op.GroupNonUniformBitwiseXor]: arithmetic(xor, zero),
  [Op.GroupNonUniformLogicalAnd]: arithmetic(and, ones),
  [Op.GroupNonUniformLogicalOr]: arithmetic(or, zero),
  [Op.GroupNonUniformLogicalXor]: arithmetic(xor, zero),

  [Op.GroupNonUniformElect]: (g) => [g.compute(Kind.Bool, `${firstActive(g).code}===l`, [])],
  [Op.GroupNonUniformAll]: vote([and, ones]),
  [Op.GroupNonUniformAny]: vote([or, zero]),
  [Op.GroupNonUniformAllEqual]: allEqual,
  [Op.GroupNonUniformQuadAllKHR]: vote([and, ones], 4),
  [Op.GroupNonUniformQuadAnyKHR]: vote([or, zero], 4),
  [Op.SubgroupAllKHR]: vote([and, ones]),
  [Op.SubgroupAnyKHR]: vote([or, zero]),
  [Op.SubgroupAllEqualKHR]: allEqual,

  [Op.GroupNonUniformBroadcastFirst]: (g, node) => broadcastFirst(g, valueOf(g, node)),
  [Op.SubgroupFirstInvocationKHR]: (g, node) => broadcastFirst(g, valueOf(g, node)),
  [Op.GroupNonUniformBroadcast]: shuffle(at),
  [Op.SubgroupReadInvocationKHR]: shuffle(at),
  [Op.GroupNonUniformShuffle]: shuffle(at),
  [Op.GroupNonUniformShuffleXor]: shuffle((lane, mask) => `${lane}^${mask}`),
  [Op.GroupNonUniformShuffleUp]: shuffle((lane, delta) => `${delta}<0?-1:${lane}-${delta}|0`),
  [Op.GroupNonUniformShuffleDown]: shuffle((lane, delta) => `${delta}<0?-1:${lane}+${delta}|0`),
  [Op.GroupNonUniformRotateKHR]: shuffle((lane, delta, size) => `${lane}+${delta}&${size - 1}`),
  [Op.GroupNonUniformQuadBroadcast]: shuffle(at, 4),
  [Op.GroupNonUniformQuadSwap]: shuffle((lane, direction) => `${lane}^${direction}+1`, 4),

  [Op.GroupNonUniformBallot]: ballot,
  [Op.SubgroupBallotKHR]: ballot,
  [Op.GroupNonUniformBallotBitCount]: bitCount,
  [Op.GroupNonUniformBallotFindLSB]: (g, node) => askBallot(g, node, "lowest", `${g.settings.subgroupSize}`),
  [Op.GroupNonUniformBallotFindMSB]: (g, node) => askBallot(g, node, "highest", `${g.settings.subgroupSize}`),
  [Op.GroupNonUniformInverseBallot]: (g, node) => bitOf(g, node, scalar(Kind.I32, laneOf(g))),
  [Op.GroupNonUniformBallotBitExtract]: (g, node) => bitOf(g, node, asIndex(g, g.scalar(node.arg(2)))),
});
