// Atomics. Invocations run in turn, so each is a plain load and store that the race checker knows to be atomic.
import { typeOf } from "../../ir/values.js";
import { GLSLstd450 as Glsl, Op } from "../../spec/generated/enums.js";
import { Access, requireShowable } from "../codegen/access.js";
import type { Generator, Handler, Handlers } from "../codegen/generator.js";
import { assignSlot, newSlot, scalar, whole, zeroCode, type Scalar } from "../codegen/scalars.js";
import { clockOf, fence } from "./barriers.js";
import { sum } from "./floats.js";
import { glslLane } from "./glsl.js";
import { add, and, or, signedMax, signedMin, subtract, unsignedMax, unsignedMin, xor } from "./integers.js";
import { applyLane, type Lane } from "./lanes.js";

/** Writes what an atomic does with the `old` value of one lane, by calling `put` for what it stores. */
type Change = (g: Generator, old: Scalar, operands: Scalar[], put: (value: Scalar) => void) => void;

/** With no `change`, it only loads. */
function atomic(change?: Change): Handler {
  return (g, node) => {
    const { code } = g;
    const [pointer, , semantics, ...rest] = node.args;
    const place = g.place(pointer);
    const operands = rest.slice(node.op === Op.AtomicCompareExchange ? 1 : 0).map((it) => g.scalars(it));
    const results = g.shapes.kindsOf(place.type).map((kind) => newSlot(code, kind, g.check));
    for (const slot of results) assignSlot(code, slot, scalar(slot.kind, zeroCode(slot.kind)));
    g.unlessHelper(() => {
      const access = new Access(g, place);
      if (change) fence(g, semantics);
      if (g.check) code.effect(`${clockOf(g)}.atomic(l,${node.op !== Op.AtomicStore},${change !== undefined})`);
      access.announce(change ? "write" : "read", true);
      access.leaves.forEach((leaf, lane) => {
        const old = access.load(leaf);
        assignSlot(code, results[lane], old);
        change?.(
          g,
          old,
          operands.map((it) => it[lane]),
          (value) => {
            requireShowable(g, place, [value]);
            access.store(leaf, value);
          },
        );
      });
    });
    return node.type === null || typeOf(node).op === Op.TypeVoid ? undefined : results;
  };
}

/** Without an operand, it goes by 1. */
const modify = (lane: Lane): Handler =>
  atomic((g, old, [value = scalar(old.kind, whole(old.kind, 1))], put) =>
    put(applyLane(g, lane, old.kind, old, value)),
  );

const exchange: Change = (_, _old, [value], put) => put(value);

const compareExchange: Change = (g, old, [value, comparator], put) => {
  g.requireDefined(g.poisonOf([old, comparator]), "a branch");
  g.code.block(`if(${old.code}===${comparator.code})`, () => put(value));
};

export const atomicHandlers = (): Handlers => ({
  [Op.AtomicLoad]: atomic(),
  [Op.AtomicStore]: atomic(exchange),
  [Op.AtomicExchange]: atomic(exchange),
  [Op.AtomicCompareExchange]: atomic(compareExchange),
  [Op.AtomicIIncrement]: modify(add),
  [Op.AtomicIDecrement]: modify(subtract),
  [Op.AtomicIAdd]: modify(add),
  [Op.AtomicISub]: modify(subtract),
  [Op.AtomicSMin]: modify(signedMin),
  [Op.AtomicUMin]: modify(unsignedMin),
  [Op.AtomicSMax]: modify(signedMax),
  [Op.AtomicUMax]: modify(unsignedMax),
  [Op.AtomicAnd]: modify(and),
  [Op.AtomicOr]: modify(or),
  [Op.AtomicXor]: modify(xor),
  [Op.AtomicFAddEXT]: modify(sum),
  [Op.AtomicFMinEXT]: modify(glslLane(Glsl.NMin)),
  [Op.AtomicFMaxEXT]: modify(glslLane(Glsl.NMax)),
});
