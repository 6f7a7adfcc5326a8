// Memory as an array of words, for what no WGSL type can mirror: narrow and wide integers, and variables that alias.
//
//   bytes[i]        (words[i >> 2] >> (i & 3) * 8), cut to 8 bits
//   bytes[i] = x    atomicAnd to clear that byte, then atomicOr, since another invocation may own its neighbours
import { alignUp, Layouts, type MatrixStorage, type TypeLayout } from "../../../analysis/layout.js";
import { Attribute } from "../../../ir/attributes.js";
import { unsignedValue } from "../../../ir/facts/composite-indices.js";
import { matrixStorageOf, shapeOf } from "../../../ir/facts/layout.js";
import type { Node } from "../../../ir/nodes.js";
import { componentOf, laneCount, viewOf, widthOf } from "../../../ir/types.js";
import { bytesAt, gcd, moved, stepOf, UNBOUNDED, type Offset } from "../../../passes/pointers/byte-offsets.js";
import { fromBits, toBits } from "../../../passes/pointers/number-bits.js";
import { isNumericalType, isScalarType } from "../../../spec/classes.js";
import { Decoration, Op } from "../../../spec/generated/enums.js";
import type { AccessCode } from "./access-code.js";
import { atomicCall } from "./atomics.js";
import { PLAIN_MATRICES, ROW, Space } from "./natural-layout.js";
import { extract, Place, type Atomic } from "./place.js";

const WORD = 4;

export class WordViews {
  private readonly layouts = new Layouts("std430", shapeOf);

  constructor(private readonly code: AccessCode) {}

  /** How many bytes a value of the type reaches, without the elements of a runtime array. */
  extentOf(type: Node): number {
    return this.layouts.of(type).extent;
  }

  /** The array that covers all the types: of words, or in a uniform buffer of vectors of four. */
  arrayFor(types: readonly Node[], space: Space): Node {
    const { program } = this.code;
    const stride = space === Space.Uniform ? ROW : WORD;
    const element = space === Space.Uniform ? program.vectorType(program.intType(), 4) : program.intType();
    const decorations = [Attribute.of(Decoration.ArrayStride, [stride])];
    if (types.some(endsInRuntimeArray)) return program.global(Op.TypeRuntimeArray, null, [element], [], decorations);
    const bytes = types.reduce((most, type) => Math.max(most, this.extentOf(type)), 1);
    return program.global(
      Op.TypeArray,
      null,
      [element, program.uint(alignUp(bytes, stride) / stride)],
      [],
      decorations,
    );
  }

  /** The place of a `type` at the start of such an array. */
  placeOf(type: Node, words: Place): Place {
    return new ViewPlace(this.code, type, words, this.layouts.of(type), PLAIN_MATRICES, bytesAt(0));
  }
}

function endsInRuntimeArray(type: Node): boolean {
  for (const part of partsOf([type])) if (part.op === Op.TypeRuntimeArray) return true;
  return false;
}

/** Whether storing any of these types writes only some bytes of a word. */
export function hasNarrowParts(types: readonly Node[]): boolean {
  for (const part of partsOf(types)) if (widthOf(part) > 0 && widthOf(part) < 32) return true;
  return false;
}

/** The types, and all that nest in them. */
function partsOf(types: readonly Node[]): Set<Node> {
  const parts = new Set(types);
  for (const type of parts) {
    const view = viewOf(type);
    if (view.kind === "array") parts.add(view.element);
    else if (view.kind === "struct") for (const member of view.members) parts.add(member);
  }
  return parts;
}

class ViewPlace extends Place {
  constructor(
    code: AccessCode,
    type: Node,
    private readonly words: Place,
    private readonly layout: TypeLayout,
    private readonly matrices: MatrixStorage,
    /** It has at most one term, whose stride divides a row. */
    private readonly offset: Offset,
  ) {
    super(code, type);
  }

  part(index: Node): Place {
    const { code, type, words, layout, matrices, offset } = this;
    if (type.op === Op.TypeStruct) {
      const i = unsignedValue(index);
      const member = layout.members[i];
      const at = moved(offset, member.offset);
      return new ViewPlace(code, componentOf(type, i)!, words, member.layout, matrixStorageOf(type, i), at);
    }
    let { stride } = layout;
    let element = layout.element!;
    // The columns of a row-major matrix are one component apart, and their components one row.
    if (type.op === Op.TypeMatrix && matrices.rowMajor) [stride, element] = [element.stride, { ...element, stride }];
    return new ViewPlace(code, componentOf(type)!, words, element, matrices, this.advanced(index, stride));
  }

  override length(): Node | undefined {
    const { code } = this;
    const { stride } = this.layout;
    const { bytes } = this.offset;
    let length = this.words.length();
    if (length === undefined || stride === 0) return undefined;
    const unit = gcd(gcd(WORD, stride), bytes);
    if (unit < WORD) length = code.word(Op.IMul, length, WORD / unit);
    if (bytes > 0) length = code.word(Op.ISub, length, bytes / unit);
    return stride === unit ? length : code.word(Op.UDiv, length, stride / unit);
  }

  override atomic(): Atomic | undefined {
    return this.word().atomic();
  }

  override load(): Node {
    const { code, type } = this;
    if (!isScalarType(type.op)) return super.load();
    const size = this.scalarSize();
    if (size === 0) return code.program.undef(type);
    let bits = this.word().load();
    if (size > WORD) {
      const pair = code.program.vectorType(code.program.intType(), 2);
      bits = code.emit(Op.CompositeConstruct, pair, [bits, this.word(WORD).load()]);
    } else if (size < WORD) bits = this.shifted(Op.ShiftRightLogical, bits, this.shift(size));
    return fromBits(code, type, bits);
  }

  override store(value: Node): void {
    const { code } = this;
    if (!isScalarType(this.type.op)) return this.fillsWords() ? this.storeWords(value) : super.store(value);
    const size = this.scalarSize();
    if (size === 0) return;
    const bits = toBits(code, value);
    if (size === WORD) return this.word().store(bits);
    if (size > WORD) {
      for (const i of [0, 1])
        this.word(i * WORD).store(code.emit(Op.CompositeExtract, code.program.intType(), [bits], [i]));
      return;
    }
    const word = this.atomic()!;
    const shift = this.shift(size);
    const mask = 2 ** (8 * size) - 1;
    const others =
      shift.op === Op.Constant
        ? code.uint(~(mask << unsignedValue(shift)))
        : code.word(Op.Not, code.word(Op.ShiftLeftLogical, mask, shift));
    atomicCall(code, "atomicAnd", word, others);
    atomicCall(code, "atomicOr", word, this.shifted(Op.ShiftLeftLogical, bits, shift));
  }

  /** Whether it is a vector of narrow numbers that shares no word with anything else. */
  private fillsWords(): boolean {
    const { type, layout, offset } = this;
    if (type.op !== Op.TypeVector || layout.stride >= WORD || layout.stride * 8 !== widthOf(type)) return false;
    return [layout.stride * laneCount(type), offset.bytes, stepOf(offset.terms)].every((it) => it % WORD === 0);
  }

  private storeWords(vector: Node): void {
    const { code, type } = this;
    const size = this.layout.stride;
    for (let start = 0; start < size * laneCount(type); start += WORD) {
      const lanes = Array.from({ length: WORD / size }, (_, i) => {
        const bits = toBits(code, extract(code, vector, type, start / size + i));
        return this.shifted(Op.ShiftLeftLogical, bits, code.uint(8 * size * i));
      });
      this.word(start).store(lanes.reduce((low, high) => code.word(Op.BitwiseOr, low, high)));
    }
  }

  /** In bytes; 0 for a scalar that is refused. */
  private scalarSize(): number {
    const size = isNumericalType(this.type.op) ? widthOf(this.type) / 8 : 0;
    const { bytes, terms } = this.offset;
    if ([1, 2, 4, 8].includes(size) && gcd(bytes, stepOf(terms)) % Math.min(size, WORD) === 0) return size;
    this.code.refuse(
      "this is no number that is aligned to its own size",
      "give the buffer a layout that Vulkan allows",
    );
    return 0;
  }

  private advanced(index: Node, stride: number): Offset {
    const { offset } = this;
    const known = unsignedValue(index);
    if (known !== Infinity || stride === 0) return moved(offset, stride && known * stride);
    const terms = [...offset.terms, { index, stride, count: UNBOUNDED }];
    const unit = gcd(stepOf(terms), this.hasRows ? ROW : WORD);
    const sum = this.code.sum({ bytes: 0, terms }, unit);
    return { bytes: offset.bytes, terms: [{ index: sum, stride: unit, count: UNBOUNDED }] };
  }

  private get hasRows(): boolean {
    return componentOf(this.words.type)!.op === Op.TypeVector;
  }

  /** The word that holds the byte `after` bytes on. */
  private word(after = 0): Place {
    const offset = moved(this.offset, after);
    if (!this.hasRows) return this.words.part(this.quotient(offset, WORD));
    return this.words.part(this.quotient(offset, ROW)).part(this.remainder(offset, WORD, ROW));
  }

  /** How many bits lie below a narrow scalar in its word. */
  private shift(size: number): Node {
    const lane = this.remainder(this.offset, size, WORD);
    const { code } = this;
    return lane.op === Op.Constant ? code.uint(unsignedValue(lane) * 8 * size) : code.word(Op.IMul, lane, 8 * size);
  }

  private shifted(op: Op, bits: Node, shift: Node): Node {
    return unsignedValue(shift) === 0 ? bits : this.code.word(op, bits, shift);
  }

  /** `offset / size`, rounded down. */
  private quotient({ bytes, terms }: Offset, size: number): Node {
    const unit = gcd(size, stepOf(terms));
    const sum = this.code.sum({ bytes: bytes - (bytes % unit), terms }, unit);
    return unit === size ? sum : this.code.word(Op.ShiftRightLogical, sum, Math.log2(size / unit));
  }

  /** `offset % whole / size`, rounded down. */
  private remainder({ bytes, terms }: Offset, size: number, whole: number): Node {
    if (stepOf(terms) % whole === 0) return this.code.uint(Math.floor((bytes % whole) / size));
    return this.code.word(Op.BitwiseAnd, this.quotient({ bytes: bytes % whole, terms }, size), whole / size - 1);
  }
}
