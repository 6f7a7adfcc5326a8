// Judges the offsets and strides that a module declares, under one set of layout rules.
import { alignUp, Layouts, straddles, type LayoutRules, type MatrixStorage } from "../../../analysis/layout.js";
import type { Shape, TypeLayout } from "../../../analysis/layout.js";
import { getOrInsert } from "../../../binary/get-or-insert.js";
import { isSpecConstant } from "../../../spec/classes.js";
import { AddressingModel, Capability, Decoration, Op } from "../../../spec/generated/enums.js";
import type { Context } from "../../model/context.js";
import type { Decor, Inst } from "../../model/instructions.js";
import { strideOf } from "../../model/memory.js";
import type { Type } from "../../model/types.js";

export interface LayoutFault {
  readonly code: string;
  readonly type: Type;
  readonly message: string;
  readonly vuid?: string;
}

/** An offset or a stride that specialization decides. */
const UNKNOWN = 0xffffffff;
const NO_MATRIX: MatrixStorage = { rowMajor: undefined, matrixStride: 0 };

interface Member {
  readonly index: number;
  readonly type: Type;
  offset: number | undefined;
  rowMajor: boolean | undefined;
  matrixStride: number;
}

/**
 * The value of an integer constant. That of `OpConstantSizeOfEXT` is known only if an option gives the descriptor's
 * size.
 */
function valueOf(constant: Inst): number | undefined {
  if (isSpecConstant(constant.op)) constant.cx.options.onOpenLayout?.();
  if (constant.op !== Op.ConstantSizeOfEXT) return constant.intValue;
  return descriptorLayout(constant.typeAt(0)).size || undefined;
}

function bytesOf({ kind, value, inst }: Decor): number {
  const isId = kind === Decoration.OffsetIdEXT || kind === Decoration.ArrayStrideIdEXT;
  return isId ? (valueOf(inst.cx.def(value)) ?? UNKNOWN) >>> 0 : value;
}

/** The members of a struct with their layout decorations, in the order of their offsets. */
function readMembers(struct: Type): Member[] {
  const members = struct.members.map((type, index): Member => ({
    index,
    type,
    offset: undefined,
    rowMajor: undefined,
    matrixStride: 0,
  }));
  for (const decor of struct.inst.decorations) {
    const { kind } = decor;
    if (decor.member < 0 || decor.member >= members.length) continue;
    const member = members[decor.member];
    if (kind === Decoration.Offset || kind === Decoration.OffsetIdEXT) member.offset = bytesOf(decor);
    else if (kind === Decoration.MatrixStride) member.matrixStride = decor.value;
    else if (kind === Decoration.RowMajor || kind === Decoration.ColMajor)
      member.rowMajor = kind === Decoration.RowMajor;
  }
  return members.sort((a, b) => (a.offset ?? UNKNOWN) - (b.offset ?? UNKNOWN));
}

const handleBits = (cx: Context): number => cx.instsWith(Op.SamplerImageAddressingModeNV).at(0)?.word(0) ?? 0;

const DESCRIPTORS = [
  [Op.TypeSampler, "sampler", 11476],
  [Op.TypeImage, "image", 11477],
  [Op.TypeBufferEXT, "buffer", 11478],
  [Op.TypeAccelerationStructureKHR, "buffer", 11479],
  [Op.TypeTensorARM, "tensor", 11480],
] as const;

type DescriptorOption = `${(typeof DESCRIPTORS)[number][1]}DescriptorLayout`;

/** The option that gives the layout of a descriptor in a heap, and the VUID for its alignment. */
function descriptorOf(op: Op): [option: DescriptorOption, vuid: string] | undefined {
  const row = DESCRIPTORS.find(([type]) => type === op);
  return row && [`${row[1]}DescriptorLayout`, `VUID-RuntimeSpirv-${row[1]}DescriptorAlignment-${row[2]}`];
}

/** The size and alignment of a descriptor, from the options. The size is 0 if none gives it. */
function descriptorLayout({ op, inst: { cx } }: Type): { size: number; alignment: number } {
  const option = descriptorOf(op)?.[0];
  const [size, alignment] = ((option && cx.options[option]) ?? "").split(":").map(Number);
  return { size: size || 0, alignment: alignment || 1 };
}

function descriptorShape(type: Type): Shape<Type> {
  const { cx } = type.inst;
  if (type.isTexture && cx.has(Capability.BindlessTextureNV)) return { kind: "scalar", width: cx.memo(handleBits) };
  return { kind: "opaque", ...descriptorLayout(type) };
}

/**
 * A type to check. `phase` is its offset modulo 16, on which it depends whether a vector in it crosses a 16-byte
 * boundary.
 */
type Visit = readonly [type: Type, phase: number, storage: MatrixStorage];

/** Keeps a work list of types, since they can nest too deeply for recursion. */
export class OffsetChecker {
  private readonly layouts: Layouts<Type>;
  private readonly canStraddle: boolean;
  private readonly members = new Map<Type, Member[]>();
  /** For each type, the combinations of phase and matrix storage that were checked; null once it has a fault. */
  private readonly seen = new Map<Type, Set<number> | null>();
  private readonly pending: Visit[] = [];
  private faults: LayoutFault[] = [];

  constructor(cx: Context, rules: LayoutRules, relaxed: boolean) {
    const pointerSize = cx.addressingModel === AddressingModel.Physical32 ? 4 : 8;
    this.layouts = new Layouts(rules, (type) => this.shapeOf(type), { pointerSize, relaxed, wholeColumns: true });
    this.canStraddle = relaxed && rules !== "scalar";
  }

  /** The faults within `root` that no earlier call gave, at most one for each type. */
  check(root: Type): LayoutFault[] {
    this.faults = [];
    this.visit(root, 0, NO_MATRIX);
    for (let next; (next = this.pending.pop());) {
      const [type, phase, storage] = next;
      if (this.seen.get(type) === null) continue;
      if (type.op === Op.TypeStruct) this.checkStruct(type, phase);
      else if (type.isArray) this.checkArray(type, phase, storage);
      else this.checkStride(type, this.layouts.of(type, storage));
    }
    return this.faults;
  }

  private visit(type: Type, offset: number, storage: MatrixStorage): void {
    const isStruct = type.op === Op.TypeStruct;
    if (type.isBroken || !(isStruct || type.isArray || (type.op === Op.TypeMatrix && storage.matrixStride))) return;
    const phase = this.canStraddle ? offset % 16 : 0;
    const key = phase + (isStruct ? 0 : (storage.rowMajor ? 16 : 0) + 32 * (storage.matrixStride ?? 0));
    let keys = this.seen.get(type);
    if (keys === undefined) this.seen.set(type, (keys = new Set()));
    if (keys === null || keys.has(key)) return;
    keys.add(key);
    this.pending.push([type, phase, storage]);
  }

  private fail(code: string, type: Type, message: string, vuid?: string): void {
    this.seen.set(type, null);
    this.faults.push({ code, type, message, vuid });
  }

  private shapeOf(type: Type): Shape<Type> {
    const { op, element, count, inst } = type;
    if (count === 0 && (op === Op.TypeArray || type.isVector)) inst.cx.options.onOpenLayout?.();
    if (op === Op.TypeInt || op === Op.TypeFloat) return { kind: "scalar", width: type.width };
    if (type.isVector) return { kind: "vector", element, count };
    if (op === Op.TypeMatrix) return { kind: "matrix", element: type.scalar, columns: count, rows: element.count };
    if (type.isPointer) return { kind: "pointer" };
    if (type.isArray) {
      const decor = strideOf(type);
      return { kind: "array", element, count, stride: decor && bytesOf(decor) !== UNKNOWN ? bytesOf(decor) : 0 };
    }
    if (op !== Op.TypeStruct || type.members.length === 0) return descriptorShape(type);
    const members = getOrInsert(this.members, type, readMembers);
    // If the last offset is unknown, so is the size. The struct keeps its alignment, but cannot overlap what follows
    // it.
    const isOpen = (members[members.length - 1].offset ?? UNKNOWN) === UNKNOWN;
    return { kind: "struct", members: isOpen ? members.map((it) => ({ ...it, offset: -Infinity })) : members };
  }

  private checkStruct(struct: Type, phase: number): void {
    const members = getOrInsert(this.members, struct, readMembers);
    const fail = (code: string, { index, type }: Member, message: string, vuid?: string): void =>
      this.fail(code, struct, `member ${index} (${type}) of ${struct} ${message}`, vuid);
    for (const member of members) {
      if (member.offset === undefined) return fail("missing", member, "needs an Offset");
      if (member.type.innermost.op !== Op.TypeMatrix) continue;
      if (member.rowMajor === undefined) return fail("missing", member, "needs RowMajor or ColMajor");
      if (member.matrixStride === 0) return fail("missing", member, "needs a MatrixStride above 0");
    }
    const placed = this.layouts.of(struct).members;
    for (let i = 0, free = 0; i < members.length && members[i].offset !== UNKNOWN; i++) {
      const member = members[i];
      const { type, offset = 0 } = member;
      const { layout } = placed[i];
      const alignment = this.layouts.memberAlignment(type, layout);
      if (type.op === Op.TypeRuntimeArray && i < members.length - 1)
        return fail(
          "runtime-array",
          member,
          `must have the highest offset, but member ${members[i + 1].index} lies after it`,
          "OpTypeRuntimeArray-04680",
        );
      if (offset % alignment !== 0)
        return fail(
          "alignment",
          member,
          `must be at a multiple of ${alignment}, but its offset is ${offset}`,
          descriptorOf(type.innermost.op)?.[1],
        );
      if (offset < free)
        return fail(
          "overlap",
          member,
          `is at offset ${offset}, but member ${members[i - 1].index} leaves no room before ${free}`,
        );
      if (this.canStraddle && type.isVector && straddles(phase + offset, layout.extent))
        return fail(
          "straddle",
          member,
          `crosses a 16-byte line, since it starts ${(phase + offset) % 16} bytes into one`,
        );
      this.visit(type, phase + offset, member);
      free = offset + layout.extent;
      if (this.layouts.rules !== "scalar" && (type.op === Op.TypeArray || type.op === Op.TypeStruct))
        free = alignUp(free, alignment);
    }
  }

  private checkArray(array: Type, phase: number, storage: MatrixStorage): void {
    const decor = strideOf(array);
    const stride = decor ? bytesOf(decor) : 0;
    if (stride === 0) return this.fail("missing", array, `${array} needs an ArrayStride above 0`);
    if (stride === UNKNOWN || !this.checkStride(array, this.layouts.of(array, storage))) return;
    // Elements differ only in their phase, so stop once that repeats.
    for (let i = 0; i === 0 || (i < array.count && (i * stride) % 16 !== 0); i++)
      this.visit(array.element, phase + i * stride, storage);
  }

  private checkStride(type: Type, { stride, alignment, element }: TypeLayout): boolean {
    const least = element?.extent ?? 0;
    if (stride % alignment === 0 && stride >= least) return true;
    const needed = stride < least ? `at least ${least}` : `a multiple of ${alignment}`;
    this.fail(
      "stride",
      type,
      `the ${type.isArray ? "Array" : "Matrix"}Stride of ${type} must be ${needed}, but it is ${stride}`,
    );
    return false;
  }
}
