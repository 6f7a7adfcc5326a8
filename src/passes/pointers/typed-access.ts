// One load, store or other use of an untyped pointer, as accesses to the parts of its variable.
import { EMPTY, type Node } from "../../ir/nodes.js";
import { isNumericalType } from "../../spec/classes.js";
import { MemoryAccess, MemoryModel, Op, Scope, StorageClass } from "../../spec/generated/enums.js";
import { fromBits, hasBits, toBits } from "./number-bits.js";
import { Locator, searchFor, type Path, type Search } from "./part-locator.js";
import { moved, stepOf, valuesIn, type Address, type Offset } from "./byte-offsets.js";
import { partOf, type View } from "./memory-types.js";
import type { Writer } from "./code-emitter.js";

/** How many parts one access may be split into. */
const MAX_PARTS = 1 << 14;

/** Each method gives nothing if the access cannot be written; the caller then takes back what was. */
export class Access {
  private readonly locator: Locator;
  private readonly storageClass: StorageClass;
  private parts = 0;

  constructor(
    private readonly writer: Writer,
    private readonly object: View,
    private readonly address: Address,
    private readonly chainOp: Op,
    /** The memory operands. */
    private literals: readonly number[] = EMPTY,
    private readonly scopes: readonly Node[] = EMPTY,
  ) {
    this.locator = new Locator(writer);
    this.storageClass = address.start.arg(0).literals[0];
  }

  /** Calls `use` with a typed pointer, where the address is that of a part of the wanted type. */
  exact(search: Search, use: (pointer: Node) => Node, offset: Offset = this.address): Node | null {
    return this.locator.find(this.object, offset, search, (view, path) => use(this.chain(view, path)));
  }

  /** Loads, or stores `value`. A pointer that was never cast can only be at a part of its own type. */
  transfer(view: View, value: Node | null, isCast: boolean): Node | null {
    const { length } = this.writer.out;
    return (
      this.part(view, this.address, value) ??
      this.writer.takeBack(length) ??
      (isCast ? null : this.whole(view, this.address, value, true))
    );
  }

  private chain({ type }: View, path: Path): Node {
    const { writer } = this;
    const { start, decorations } = this.address;
    let count = start.argCount;
    for (let step = path; step; step = step.outer) count++;
    if (count === 1) return start.arg(0);
    const args = new Array<Node>(count);
    for (let step = path; step; step = step.outer) args[--count] = step.index;
    while (count > 0) args[--count] = start.arg(count);
    const chain = writer.emit(this.chainOp, writer.pointerType(this.storageClass, type), args);
    chain.decorations = decorations;
    return chain;
  }

  private move(type: Node, pointer: Node, value: Node | null): Node {
    const { writer, scopes, literals } = this;
    const args = value ? [pointer, value] : [pointer];
    for (let i = 0; i < scopes.length; i++) args.push(scopes[i]);
    return writer.emit(value ? Op.Store : Op.Load, value ? null : type, args, literals);
  }

  private whole(view: View, offset: Offset, value: Node | null, isTrusted = false): Node | null {
    const search = { wanted: view, isTrusted, mayBePast: false, canBranch: true, type: value ? null : view.type };
    return this.exact(search, (pointer) => this.move(view.type, pointer, value), offset);
  }

  private part(view: View, offset: Offset, value: Node | null): Node | null {
    const { writer } = this;
    const { type } = view;
    if (++this.parts > MAX_PARTS) return null;
    const whole = this.whole(view, offset, value);
    if (whole) return whole;
    const [mask = 0] = this.literals;
    if (mask & MemoryAccess.Aligned) this.literals = [mask & ~MemoryAccess.Aligned, ...this.literals.slice(2)];
    const recast = this.recast(view, offset, value);
    if (recast) return recast;
    if (!view.element && type.op !== Op.TypeStruct) return this.number(view, offset, value);
    if (view.count === Infinity) return null;
    const results: Node[] = [];
    for (let i = 0; i < view.count; i++) {
      const part = partOf(view, i)!;
      const piece = value && writer.emit(Op.CompositeExtract, part.view.type, [value], [i]);
      const result = this.part(part.view, moved(offset, part.offset), piece);
      if (!result) return null;
      results.push(result);
    }
    return value ?? writer.emit(Op.CompositeConstruct, type, results);
  }

  /** A number or a vector that lies on one scalar of its size. */
  private recast({ type, size, extent, element }: View, offset: Offset, value: Node | null): Node | null {
    const { writer } = this;
    if (size < 4 || size !== extent || !isNumericalType((type.op === Op.TypeVector ? element!.type : type).op))
      return null;
    return this.locator.find(this.object, offset, searchFor(null, value ? null : type), (leaf, path, rest) => {
      if (leaf.size !== size || !isNumericalType(leaf.type.op) || valuesIn(rest, 1, size)) return null;
      const result = this.move(leaf.type, this.chain(leaf, path), value && writer.cast(leaf.type, value));
      return value ? result : writer.cast(type, result);
    });
  }

  private number({ type, size }: View, offset: Offset, value: Node | null): Node | null {
    const { writer } = this;
    if (!hasBits(writer, type)) return null;
    const bits = value && toBits(writer, value);
    if (size <= 4) {
      const result = this.bytes(size, offset, bits);
      return result && (value ?? fromBits(writer, type, result));
    }
    const word = writer.program.intType();
    const [low, high] = [0, 1].map((i) =>
      this.bytes(4, moved(offset, 4 * i), bits && writer.emit(Op.CompositeExtract, word, [bits], [i])),
    );
    if (!low || !high) return null;
    return (
      value ?? writer.cast(type, writer.emit(Op.CompositeConstruct, writer.program.vectorType(word, 2), [low, high]))
    );
  }

  /** Up to four bytes, as the low bits of a word, halved until each piece lies within one scalar. */
  private bytes(size: number, offset: Offset, bits: Node | null): Node | null {
    const { writer } = this;
    const search = searchFor(null, bits ? null : writer.program.intType());
    const result = this.locator.find(this.object, offset, search, (leaf, path, rest) =>
      this.field(size, leaf, path, rest, bits),
    );
    if (result || size === 1) return result;
    const half = size / 2;
    const low = this.bytes(half, offset, bits);
    const high =
      low && this.bytes(half, moved(offset, half), bits && writer.word(Op.ShiftRightLogical, bits, 8 * half));
    if (!low || !high) return null;
    return bits ?? writer.word(Op.BitwiseOr, low, writer.word(Op.ShiftLeftLogical, high, 8 * half));
  }

  private field(size: number, leaf: View, path: Path, offset: Offset, bits: Node | null): Node | null {
    const { writer } = this;
    const { program } = writer;
    const { first, last } = valuesIn(offset, 0, leaf.size) ?? { first: 0, last: Infinity };
    const isAligned = first % size === 0 && (first === last || stepOf(offset.terms) % size === 0);
    if (!isAligned || last + size > leaf.size || !hasBits(writer, leaf.type)) return null;
    const pointer = this.chain(leaf, path);
    const read = (): Node => toBits(writer, this.move(leaf.type, pointer, null));
    const write = (all: Node): Node => this.move(leaf.type, pointer, fromBits(writer, leaf.type, all));
    if (size === leaf.size) return bits ? write(bits) : read();

    const at = first === last ? null : writer.sum(offset);
    const shift = at ? writer.word(Op.IMul, writer.word(Op.BitwiseAnd, at, 3), 8) : 8 * (first % 4);
    const lane = leaf.size < 8 ? null : at ? writer.word(Op.ShiftRightLogical, at, 2) : program.uint(first >> 2);
    const wordOf = (all: Node): Node => (lane ? writer.word(Op.VectorExtractDynamic, all, lane) : all);
    const ones = 2 ** (8 * size) - 1;
    if (!bits) return writer.word(Op.BitwiseAnd, writer.word(Op.ShiftRightLogical, wordOf(read()), shift), ones);

    const kept = writer.word(Op.Not, writer.word(Op.ShiftLeftLogical, ones, shift));
    const added = writer.word(Op.ShiftLeftLogical, writer.word(Op.BitwiseAnd, bits, ones), shift);
    if (this.storageClass !== StorageClass.Function && this.storageClass !== StorageClass.Private)
      return this.updateShared(leaf, pointer, kept, added);
    // A store's memory operands do not suit a load.
    const old = toBits(writer, writer.emit(Op.Load, leaf.type, [pointer]));
    const merged = writer.word(Op.BitwiseOr, writer.word(Op.BitwiseAnd, wordOf(old), kept), added);
    return write(lane ? writer.emit(Op.VectorInsertDynamic, old.type, [old, merged, lane]) : merged);
  }

  /** Other invocations may write the rest of the word at the same time, so only atomics can change a part of it. */
  private updateShared({ type, size }: View, pointer: Node, kept: Node, added: Node): Node | null {
    const { writer, storageClass } = this;
    const { program } = writer;
    if (type.op !== Op.TypeInt || size !== 4 || storageClass === StorageClass.Output) return null;
    const widest = program.dialect.memoryModel === MemoryModel.Vulkan ? Scope.QueueFamily : Scope.Device;
    const scope = program.uint(storageClass === StorageClass.Workgroup ? Scope.Workgroup : widest);
    writer.emit(Op.AtomicAnd, type, [pointer, scope, program.uint(0), writer.cast(type, kept)]);
    return writer.emit(Op.AtomicOr, type, [pointer, scope, program.uint(0), writer.cast(type, added)]);
  }
}
