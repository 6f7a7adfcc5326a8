// Finds the names of the grammar in the text.
import { Op } from "../../spec/generated/enums.js";
import { NEEDS } from "../../spec/generated/tables.js";
import { indexOfName, spellingsOf } from "../../spec/names.js";
import type { PackedNeeds } from "../../spec/pack.js";
import { opcodeTable, perTable, type Table } from "../../spec/table.js";
import { nearestName } from "../suggest.js";
import { NameMap } from "./name-map.js";
import type { Scanner } from "./scanner.js";

/** The names met so far. Filling it as they come spares a short run from hashing the whole grammar. */
const metIn = /* @__PURE__ */ perTable(() => new NameMap());

/** The entry of `table` that the text from `start` to `end` names, or -1. */
export function findKeyword(table: Table, scanner: Scanner, start: number, end: number): number {
  const met = metIn(table);
  const known = met.get(scanner.view, start, end);
  if (known !== 0) return known - 1;
  const index = indexOfName(table, scanner.text(start, end));
  if (index >= 0) met.add(scanner.view, start, end, index + 1);
  return index;
}

export const namesIn = (table: Table): string[] => spellingsOf(table).flat();

/** The end of a message about a misspelled name. */
export function didYouMean(word: string, candidates: Iterable<string>, prefix = ""): string {
  const nearest = nearestName(word, candidates);
  return nearest === undefined ? "" : `; did you mean ${prefix}${nearest}?`;
}

const needsIn = /* @__PURE__ */ perTable((table) => JSON.parse(NEEDS[table.id]) as PackedNeeds[]);

/** Bit x says whether SPIR-V 1.x can have this entry of the opcodes: in its core, or by a capability or an extension. */
export function versionsWith(index: number): number {
  const [first, last, capabilities, extensions] = needsIn(opcodeTable())[index];
  if (capabilities.length > 0 || extensions.length > 0) return -1;
  return first < 0 ? 0 : (-1 << first) & (last < 0 ? -1 : (2 << last) - 1);
}

/** The opcodes that the specification and its extensions allow in `OpSpecConstantOp`. */
// prettier-ignore
export const specConstantOpcodes = (): Op[] => [
  Op.AccessChain, Op.InBoundsAccessChain, Op.PtrAccessChain, Op.InBoundsPtrAccessChain,
  Op.UntypedAccessChainKHR, Op.UntypedInBoundsAccessChainKHR, Op.UntypedPtrAccessChainKHR,
  Op.UntypedInBoundsPtrAccessChainKHR,
  Op.VectorShuffle, Op.CompositeExtract, Op.CompositeInsert,
  Op.ConvertFToU, Op.ConvertFToS, Op.ConvertSToF, Op.ConvertUToF, Op.UConvert, Op.SConvert, Op.FConvert,
  Op.QuantizeToF16, Op.ConvertPtrToU, Op.ConvertUToPtr, Op.PtrCastToGeneric, Op.GenericCastToPtr, Op.Bitcast,
  Op.SNegate, Op.FNegate, Op.IAdd, Op.FAdd, Op.ISub, Op.FSub, Op.IMul, Op.FMul, Op.UDiv, Op.SDiv, Op.FDiv,
  Op.UMod, Op.SRem, Op.SMod, Op.FRem, Op.FMod,
  Op.LogicalEqual, Op.LogicalNotEqual, Op.LogicalOr, Op.LogicalAnd, Op.LogicalNot, Op.Select,
  Op.IEqual, Op.INotEqual, Op.UGreaterThan, Op.SGreaterThan, Op.UGreaterThanEqual, Op.SGreaterThanEqual,
  Op.ULessThan, Op.SLessThan, Op.ULessThanEqual, Op.SLessThanEqual,
  Op.ShiftRightLogical, Op.ShiftRightArithmetic, Op.ShiftLeftLogical, Op.BitwiseOr, Op.BitwiseXor, Op.BitwiseAnd, Op.Not,
  Op.CooperativeMatrixLengthKHR, Op.CooperativeMatrixLengthNV,
];
