// Whether the values of a module's specialization constants can decide if it is valid.
import { IdTable } from "../binary/id-table.js";
import { HeaderWord } from "../binary/input.js";
import { Walker } from "../binary/walker.js";
import { isSpecConstant } from "../spec/classes.js";
import { endOf, opcodeOf, wordCountOf } from "../spec/first-word.js";
import { Decoration, Op } from "../spec/generated/enums.js";
import { isUseKind } from "../spec/table.js";

let idle: Walker | undefined;
const specConstants = /* @__PURE__ */ new IdTable();

enum Mark {
  Changed = 1,
  Unchanged,
}

/** Marks the specialization constants whose values depend on those with these ids, or on none that is open. */
function markConstants(words: Uint32Array, ids: ReadonlySet<number> | undefined): void {
  specConstants.reset(words[HeaderWord.Bound], words.length);
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
    const op = opcodeOf(words[at]);
    if (op === Op.Function) break;
    if (op === Op.Decorate && words[at + 2] === Decoration.SpecId && ids?.has(words[at + 3]) === false)
      specConstants.set(words[at + 1], Mark.Unchanged);
    if (!isSpecConstant(op) || specConstants.get(words[at + 2])) continue;
    const end = op === Op.SpecConstant ? at : endOf(words, at);
    let marks = 0;
    // A literal may be taken for an id, so only operations whose operands are all ids can count as unchanged.
    const isPlain = op !== Op.SpecConstantOp || words[at + 3] > Op.CompositeInsert;
    for (let w = at + (op === Op.SpecConstantOp ? 4 : 3); isPlain && w < end; w++) marks |= specConstants.get(words[w]);
    specConstants.set(words[at + 2], marks === Mark.Unchanged ? Mark.Unchanged : Mark.Changed);
  }
}

/** Whether no rule looks at the values of this instruction's operands, or at whether they are constant. */
function takesAnyValue({ words, sets }: Walker, at: number): boolean {
  const op = opcodeOf(words[at]);
  switch (op) {
    case Op.Name:
    case Op.SpecConstantComposite:
    case Op.Variable:
    case Op.FunctionCall:
    case Op.ReturnValue:
    case Op.Phi:
    case Op.BranchConditional:
    case Op.Switch:
      return true;
    case Op.Decorate:
      return words[at + 2] === Decoration.SpecId || words[at + 2] === Decoration.RelaxedPrecision;
    case Op.Store:
      // Further operands may be scopes.
      return wordCountOf(words[at]) === 3;
    case Op.ExtInst:
      return sets.get(words[at + 3])?.alias === "GLSLstd450";
    default:
      return computes(op === Op.SpecConstantOp ? words[at + 3] : op);
  }
}

/** Composites, conversions of numbers, arithmetic, comparisons and bit operations. */
const computes = (op: Op): boolean =>
  (op >= Op.VectorShuffle && op <= Op.CompositeInsert) ||
  (op >= Op.ConvertFToU && op <= Op.QuantizeToF16) ||
  (op >= Op.Bitcast && op <= Op.BitCount);

/**
 * For a readable module. False if every specialization constant is only computed with. True if one is a length, an
 * index, a scope, a built-in or anything else that might have rules for its value.
 * @param ids the `SpecId`s of the only constants to ask about, with all that is computed from them
 */
export function valuesMayMatter(words: Uint32Array, ids?: ReadonlySet<number>): boolean {
  const walker = (idle ??= new Walker()).start(words);
  const { kinds } = walker;
  try {
    // Modes and decorations come before the constants that they use.
    markConstants(words, ids);
    for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
      end = walker.step(at);
      for (let w = at + 1; w < end; w++) {
        if (isUseKind(kinds[w]) && specConstants.get(words[w]) === Mark.Changed && !takesAnyValue(walker, at))
          return true;
      }
    }
    return walker.hasUnknownWords;
  } finally {
    walker.release();
  }
}
