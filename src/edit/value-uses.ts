// Whether the values of a module's specialization constants can decide if it is valid.
import { IdTable } from "../binary/id-table.js";
import { HeaderWord } from "../binary/input.js";
import { Walker } from "../binary/walker.js";
import { isSpecConstant } from "../spec/classes.js";
import { Decoration, Op } from "../spec/generated/enums.js";
import { isUseKind } from "../spec/table.js";

let idle: Walker | undefined;
const specConstants = /* @__PURE__ */ new IdTable();

/** Whether no rule looks at the values of this instruction's operands, or at whether they are constant. */
function takesAnyValue({ words, sets }: Walker, at: number): boolean {
  const op: Op = words[at] & 0xffff;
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
      return words[at] >>> 16 === 3;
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
 */
export function valuesMayMatter(words: Uint32Array): boolean {
  const walker = (idle ??= new Walker()).start(words);
  const { kinds } = walker;
  specConstants.reset(words[HeaderWord.Bound], words.length);
  try {
    // Modes and decorations come before the constants that they use.
    for (let at: number = HeaderWord.Length; at < words.length; at += words[at] >>> 16) {
      if (isSpecConstant(words[at] & 0xffff)) specConstants.set(words[at + 2], 1);
      else if ((words[at] & 0xffff) === Op.Function) break;
    }
    for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
      end = walker.step(at);
      for (let w = at + 1; w < end; w++) {
        if (isUseKind(kinds[w]) && specConstants.get(words[w]) && !takesAnyValue(walker, at)) return true;
      }
    }
    return walker.hasUnknownWords;
  } finally {
    walker.finish();
  }
}
