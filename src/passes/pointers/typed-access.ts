// Writes one load, store or other use of an untyped pointer as accesses to the parts of its variable. It tries in turn:
//
// 1. a part of the very type that is wanted;
// 2. one scalar of the same size, with a bitcast;
// 3. for a composite, each of its own parts in these ways;
// 4. for a number, the bits of the scalars that it overlaps, with shifts and masks.
import { storageClassOf } from "../../ir/facts/memory.js";
import type { Node } from "../../ir/nodes.js";
import { isNumericalType } from "../../spec/classes.js";
import { MemoryModel, MemorySemantics, Op, Scope, StorageClass } from "../../spec/generated/enums.js";
import { moved, stepOf, valuesIn, type Offset } from "./byte-offsets.js";
import type { CodeEmitter } from "./code-emitter.js";
import { partOf, type MemoryType } from "./memory-types.js";
import { fromBits, hasBits, toBits } from "./number-bits.js";
import { PartLocator, type Found, type Path, type Search } from "./part-locator.js";
import { variableOf, withoutAlignment, type Address, type MemoryOperands } from "./untyped-pointers.js";

/** How many parts one access may be split into. */
const MAX_PARTS = 1 << 14;

/**
 * The methods load if their `value` or `bits` is `null`, and otherwise store it. They return what was loaded, or any node
 * after a store. `null` means that the access cannot be written, and what was emitted for it must be taken back.
 */
export class TypedAccess {
  private readonly locator: PartLocator;
  private readonly storageClass: StorageClass;
  private parts = 0;

  constructor(
    private readonly code: CodeEmitter,
    private readonly object: MemoryType,
    private readonly address: Address,
    private readonly chainOp: Op,
    private memory: MemoryOperands,
  ) {
    this.locator = new PartLocator(code);
    this.storageClass = storageClassOf(variableOf(address.start));
  }

  /** Calls `use` with a typed pointer, if a part of the wanted type lies at the address. */
  exact(search: Search, use: (pointer: Node) => Node, offset: Offset = this.address): Node | null {
    return this.locator.find(this.object, offset, search, (layout, path) => use(this.chain(layout, path)));
  }

  /** The whole load or store. As a last resort, a pointer that was never cast is trusted to be at a part of its type. */
  transfer(layout: MemoryType, value: Node | null, isCast: boolean): Node | null {
    const { length } = this.code.out;
    return (
      this.part(layout, this.address, value) ??
      this.code.takeBack(length) ??
      (isCast ? null : this.whole(layout, this.address, value, true))
    );
  }

  /** The access chain from the variable, through its descriptor, to the part at `path`. */
  private chain({ type }: MemoryType, path: Path): Node {
    const { code } = this;
    const { start, decorations } = this.address;
    let count = start.argCount;
    for (let step = path; step; step = step.outer) count++;
    if (count === 1) return variableOf(start);
    const args = new Array<Node>(count);
    for (let step = path; step; step = step.outer) args[--count] = step.index;
    while (count > 0) args[--count] = start.arg(count);
    const chain = code.emit(this.chainOp, code.pointerType(this.storageClass, type), args);
    chain.decorations = decorations;
    return chain;
  }

  private move(type: Node, pointer: Node, value: Node | null): Node {
    const { code } = this;
    const { scopes, literals } = this.memory;
    const args = value ? [pointer, value] : [pointer];
    for (let i = 0; i < scopes.length; i++) args.push(scopes[i]);
    return code.emit(value ? Op.Store : Op.Load, value ? null : type, args, literals);
  }

  private whole(layout: MemoryType, offset: Offset, value: Node | null, isTrusted = false): Node | null {
    const search = { wanted: layout, type: value ? null : layout.type, canBranch: true, isTrusted };
    return this.exact(search, (pointer) => this.move(layout.type, pointer, value), offset);
  }

  private part(layout: MemoryType, offset: Offset, value: Node | null): Node | null {
    const { code } = this;
    const { type } = layout;
    if (++this.parts > MAX_PARTS) return null;
    const whole = this.whole(layout, offset, value);
    if (whole) return whole;
    this.memory = withoutAlignment(this.memory);
    const recast = this.recast(layout, offset, value);
    if (recast) return recast;
    if (!layout.element && type.op !== Op.TypeStruct) return this.number(layout, offset, value);
    if (layout.count === Infinity) return null;
    const results: Node[] = [];
    for (let i = 0; i < layout.count; i++) {
      const part = partOf(layout, i)!;
      const piece = value && code.emit(Op.CompositeExtract, part.layout.type, [value], [i]);
      const result = this.part(part.layout, moved(offset, part.offset), piece);
      if (!result) return null;
      results.push(result);
    }
    return value ?? code.emit(Op.CompositeConstruct, type, results);
  }

  /** Calls `found` for each scalar that the offset may lie in. */
  private atScalar(offset: Offset, type: Node | null, found: Found): Node | null {
    return this.locator.find(this.object, offset, { wanted: null, type, canBranch: true }, found);
  }

  /** A number or a vector that lies on one scalar of its size. */
  private recast({ type, size, extent, element }: MemoryType, offset: Offset, value: Node | null): Node | null {
    const { code } = this;
    if (size < 4 || size !== extent || !isNumericalType((type.op === Op.TypeVector ? element!.type : type).op))
      return null;
    return this.atScalar(offset, value ? null : type, (leaf, path, rest) => {
      if (leaf.size !== size || !isNumericalType(leaf.type.op) || valuesIn(rest, 1, size)) return null;
      const result = this.move(leaf.type, this.chain(leaf, path), value && code.cast(leaf.type, value));
      return value ? result : code.cast(type, result);
    });
  }

  /** A number, by its bits. One of 64 bits goes as two words. */
  private number({ type, size }: MemoryType, offset: Offset, value: Node | null): Node | null {
    const { code } = this;
    if (!hasBits(code, type)) return null;
    const bits = value && toBits(code, value);
    if (size <= 4) {
      const result = this.bytes(size, offset, bits);
      return result && (value ?? fromBits(code, type, result));
    }
    const word = code.program.intType();
    const [low, high] = [0, 1].map((i) =>
      this.bytes(4, moved(offset, 4 * i), bits && code.emit(Op.CompositeExtract, word, [bits], [i])),
    );
    if (!low || !high) return null;
    return value ?? code.cast(type, code.emit(Op.CompositeConstruct, code.program.vectorType(word, 2), [low, high]));
  }

  /** Up to four bytes, as the low bits of a word, halved until each piece lies within one scalar. */
  private bytes(size: number, offset: Offset, bits: Node | null): Node | null {
    const { code } = this;
    const type = bits ? null : code.program.intType();
    const result = this.atScalar(offset, type, (leaf, path, rest) => this.field(size, leaf, path, rest, bits));
    if (result || size === 1) return result;
    const half = size / 2;
    const low = this.bytes(half, offset, bits);
    const high = low && this.bytes(half, moved(offset, half), bits && code.word(Op.ShiftRightLogical, bits, 8 * half));
    if (!low || !high) return null;
    return bits ?? code.word(Op.BitwiseOr, low, code.word(Op.ShiftLeftLogical, high, 8 * half));
  }

  /** `size` bytes within the scalar `leaf`. A store to less than all of it must keep the other bits. */
  private field(size: number, leaf: MemoryType, path: Path, offset: Offset, bits: Node | null): Node | null {
    const { code } = this;
    const { program } = code;
    const { first, last } = valuesIn(offset, 0, leaf.size) ?? { first: 0, last: Infinity };
    const isAligned = first % size === 0 && (first === last || stepOf(offset.terms) % size === 0);
    if (!isAligned || last + size > leaf.size || !hasBits(code, leaf.type)) return null;
    const pointer = this.chain(leaf, path);
    const read = (): Node => toBits(code, this.move(leaf.type, pointer, null));
    const write = (all: Node): Node => this.move(leaf.type, pointer, fromBits(code, leaf.type, all));
    if (size === leaf.size) return bits ? write(bits) : read();

    // Where the bytes are in the scalar: in which of its words, and how many bits up.
    const at = first === last ? null : code.sum(offset);
    const shift = at ? code.word(Op.IMul, code.word(Op.BitwiseAnd, at, 3), 8) : 8 * (first % 4);
    const lane = leaf.size < 8 ? null : at ? code.word(Op.ShiftRightLogical, at, 2) : program.uint(first >> 2);
    const wordOf = (all: Node): Node => (lane ? code.word(Op.VectorExtractDynamic, all, lane) : all);
    const ones = 2 ** (8 * size) - 1;
    if (!bits) return code.word(Op.BitwiseAnd, code.word(Op.ShiftRightLogical, wordOf(read()), shift), ones);

    const kept = code.word(Op.Not, code.word(Op.ShiftLeftLogical, ones, shift));
    const added = code.word(Op.ShiftLeftLogical, code.word(Op.BitwiseAnd, bits, ones), shift);
    if (this.storageClass !== StorageClass.Function && this.storageClass !== StorageClass.Private)
      return this.updateShared(leaf, pointer, kept, added);
    // A store's memory operands do not suit a load.
    const old = toBits(code, code.emit(Op.Load, leaf.type, [pointer]));
    const merged = code.word(Op.BitwiseOr, code.word(Op.BitwiseAnd, wordOf(old), kept), added);
    return write(lane ? code.emit(Op.VectorInsertDynamic, old.type, [old, merged, lane]) : merged);
  }

  /** Other invocations may write the rest of the word at the same time, so only atomics can change a part of it. */
  private updateShared({ type, size }: MemoryType, pointer: Node, kept: Node, added: Node): Node | null {
    const { code, storageClass } = this;
    const { program } = code;
    if (type.op !== Op.TypeInt || size !== 4 || storageClass === StorageClass.Output) return null;
    const widest = program.dialect.memoryModel === MemoryModel.Vulkan ? Scope.QueueFamily : Scope.Device;
    const scope = program.uint(storageClass === StorageClass.Workgroup ? Scope.Workgroup : widest);
    code.emit(Op.AtomicAnd, type, [pointer, scope, program.uint(MemorySemantics.None), code.cast(type, kept)]);
    return code.emit(Op.AtomicOr, type, [pointer, scope, program.uint(MemorySemantics.None), code.cast(type, added)]);
  }
}
