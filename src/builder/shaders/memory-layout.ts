// Types with explicit layout. They are tagged copies, since Vulkan wants offsets in buffers and forbids them elsewhere.
import { checkRules, Layouts, type LayoutRules, type Shape, type TypeLayout } from "../../analysis/layout.js";
import { MAX_INSTRUCTION_WORDS, MAX_STRUCT_DEPTH } from "../../limits.js";
import { versionWord } from "../../spec/env.js";
import { Decoration, Op, StorageClass } from "../../spec/generated/enums.js";
import { CoreBuilder } from "../words/assemble.js";
import { fault } from "../fault.js";
import type { Method } from "../instructions/method.js";
import { isArray, type MembersOf, type Type, type TypeOptions } from "../types.js";
import { Value } from "../values.js";

/** How a type is laid out in memory. */
export interface LayoutChoice {
  readonly layout?: LayoutRules;
  /** Stores matrices row by row. */
  readonly rowMajor?: boolean;
}

/** Where a type's parts lie, in bytes. */
export interface Placement<T = Type> {
  /** From the start of the struct that holds it. */
  readonly offset: number;
  /** With the padding at its end. A runtime array counts as empty. */
  readonly size: number;
  readonly alignment: number;
  /** The step between elements, components or columns. */
  readonly stride: number;
  readonly element: Placement<T extends Type ? T["element"] : Type> | undefined;
  readonly members: { readonly [K in keyof MembersOf<T>]: Placement<MembersOf<T>[K]> };
}

/** As many as one instruction can put together. */
const MAX_PARTS = MAX_INSTRUCTION_WORDS - 3;

const isUnsized = (type: Type | undefined): boolean => type !== undefined && isArray(type) && type.count < 0;

function shapeOf(type: Type, rowMajor: boolean, isKernel: boolean): Shape<Type> {
  const { kind, element, count } = type;
  if (kind === "int" || kind === "float") return { kind: "scalar", width: type.width };
  if (kind === "vector") return { kind, element, count };
  if (kind === "matrix") return { kind, element: type.scalar, columns: count, rows: element.count };
  if (isArray(type)) return { kind: "array", element, count: Math.max(0, count) };
  if (kind === "struct") return { kind, members: type.members.map((member) => ({ type: member, rowMajor })) };
  if (kind === "pointer" && (isKernel || type.storage === StorageClass.PhysicalStorageBuffer)) return { kind };
  throw fault(
    "layout",
    `${type.toString()} has no layout in memory${kind === "bool" ? "; store an integer instead" : ""}`,
  );
}

function placement(type: Type, layout: TypeLayout, offset: number): Placement {
  const { size, alignment, stride } = layout;
  // Parts are made on request, since a type that repeats a part may have too many to list.
  return {
    offset,
    size,
    alignment,
    stride,
    get element() {
      return layout.element && placement(type.element, layout.element, 0);
    },
    get members() {
      const parts = layout.members.map((it, i) => placement(type.members[i], it.layout, it.offset));
      return (
        type.memberNames.length === 0 ? parts : Object.fromEntries(parts.map((it, i) => [type.memberNames[i], it]))
      ) as never;
    },
  };
}

/** One way of laying types out, and the copies made for it. */
interface Scheme {
  readonly tag: string;
  readonly rowMajor: boolean;
  readonly layouts: Layouts<Type>;
  readonly copies: Map<Type, Type>;
}

export class LayoutBuilder extends CoreBuilder {
  private schemes: Map<string, Scheme> | undefined;
  /** For each laid-out copy: the type that it was first made from, and how. */
  private originals: Map<Type, { readonly plain: Type; readonly scheme: Scheme }> | undefined;

  /**
   * The offsets, size and strides of a type under the given rules, or those of a buffer's type as it was laid out.
   * @example
   * const b = new Builder();
   * const light = b.struct({ power: b.f32, color: b.vector(b.f32, 3) });
   * assert.equal(b.layoutOf(light, { layout: "std430" }).members.color.offset, 16);
   * assert.equal(b.layoutOf(light, { layout: "scalar" }).size, 16);
   */
  layoutOf<T extends Type>(type: T, choice?: LayoutChoice): Placement<T> {
    const own = choice ? undefined : this.originals?.get(this.checked(type))?.scheme;
    const { layouts, rowMajor } = own ?? this.scheme(choice ?? {});
    return placement(type, layouts.of(this.checked(type), { rowMajor }), 0);
  }

  /**
   * A copy of the type with its offsets and strides, for a `PhysicalStorageBuffer` pointer. Buffers make their own.
   * A struct that ends in a runtime array becomes a block.
   */
  laidOut<T extends Type>(type: T, choice: LayoutChoice = {}): T {
    const isBlock = this.checked(type).kind === "struct" && isUnsized(type.members.at(-1));
    return (isBlock ? this.blockOf(type, choice) : this.copy(type, this.scheme(choice), 0)) as T;
  }

  /** @internal A whole struct or array sheds its layout when it is loaded, and takes it on when it is stored. */
  override call(method: Method, args: readonly unknown[], options?: TypeOptions): unknown {
    const { opcode } = method;
    const [pointer, object] = args;
    const isAccess = (opcode === Op.Load || opcode === Op.Store) && pointer instanceof Value;
    const pointee = isAccess ? (pointer as Value).type.element : undefined;
    const plain = pointee && this.originals?.get(pointee)?.plain;
    if (!plain) return super.call(method, args, options);
    if (opcode === Op.Store) {
      const needsCopy = object instanceof Value && object.type === plain;
      return super.call(method, needsCopy ? [pointer, this.convert(object as Value, pointee), ...args.slice(2)] : args);
    }
    const loaded = super.call(method, args) as Value;
    // The next such load must come this way too.
    this.memos[method.slot] = undefined;
    return this.convert(loaded, plain);
  }

  /** A laid-out copy of a struct that is decorated as a block. */
  protected blockOf(struct: Type, choice: LayoutChoice): Type {
    if (this.checked(struct).kind !== "struct")
      throw fault("type", `a buffer holds a struct, not ${struct.toString()}`);
    return this.aggregate(struct, this.scheme(choice), 0, true);
  }

  /** The type without the layout that a buffer gave it. */
  protected plain(type: Type): Type {
    return this.originals?.get(type)?.plain ?? type;
  }

  private convert(value: Value, to: Type): Value {
    if (value.type === to) return value;
    if (this.requirements.version >= versionWord(1, 4)) return this.copyLogical(to, value);
    if (to.count < 0 || to.count > MAX_PARTS)
      throw fault("layout", `before SPIR-V 1.4, ${to.toString()} can only be copied element by element`);
    const parts = Array.from({ length: to.count }, (_, i) =>
      this.convert(this.instruction(Op.CompositeExtract, [value, i]) as Value, to.members.at(i) ?? to.element),
    );
    return this.instruction(Op.CompositeConstruct, [to, ...parts]) as Value;
  }

  private scheme(choice: LayoutChoice): Scheme {
    if (typeof choice !== "object") throw fault("layout", 'choose a layout with an object, as in { layout: "std140" }');
    const { layout, rowMajor = false } = choice;
    const { isKernel, env } = this.requirements;
    const rules = checkRules(layout ?? (isKernel ? "opencl" : "std430"), "build/layout");
    const tag = rowMajor ? `${rules} row-major` : rules;
    let scheme = (this.schemes ??= new Map<string, Scheme>()).get(tag);
    if (!scheme) {
      const pointerSize = env.name.endsWith("embedded") ? 4 : 8;
      const layouts = new Layouts<Type>(rules, (type) => shapeOf(type, rowMajor, isKernel), { pointerSize });
      this.schemes.set(tag, (scheme = { tag, rowMajor, layouts, copies: new Map() }));
    }
    return scheme;
  }

  private copy(type: Type, scheme: Scheme, depth: number): Type {
    if (type.kind !== "struct" && !isArray(type)) return type;
    let copy = scheme.copies.get(type);
    if (!copy) scheme.copies.set(type, (copy = this.aggregate(type, scheme, depth, false)));
    return copy;
  }

  private aggregate(type: Type, scheme: Scheme, depth: number, isBlock: boolean): Type {
    if (depth > MAX_STRUCT_DEPTH) throw fault("layout", `a type in a buffer can nest ${MAX_STRUCT_DEPTH} deep at most`);
    const plain = this.plain(type);
    const layout = scheme.layouts.of(plain, scheme);
    if (layout.size > 0xffffffff) throw fault("layout", `${plain.toString()} is too large for 32-bit offsets`);
    const parts = (isArray(plain) ? [plain.element] : plain.members).map((part, i, all) => {
      if (isUnsized(part) && !(isBlock && i === all.length - 1)) {
        throw fault("layout", `${part.toString()} has no fixed size, so it can only be the last member of a buffer`);
      }
      return this.copy(part, scheme, depth + 1);
    });
    const tag = [plain.tag, scheme.tag, isBlock && "block"].filter(Boolean).join(" ");
    const copy = this.retype(plain, parts, tag);
    if ((this.originals ??= new Map()).has(copy)) return copy;
    this.originals.set(copy, { plain, scheme });
    if (isBlock) this.decorate(copy, Decoration.Block);
    if (isArray(plain)) this.decorate(copy, Decoration.ArrayStride, layout.stride);
    layout.members.forEach((member, i) => {
      this.memberDecorate(copy, i, Decoration.Offset, member.offset);
      let [inner, innerLayout] = [parts[i], member.layout];
      while (isArray(inner) && innerLayout.element) [inner, innerLayout] = [inner.element, innerLayout.element];
      if (inner.kind !== "matrix") return;
      this.memberDecorate(copy, i, scheme.rowMajor ? Decoration.RowMajor : Decoration.ColMajor);
      this.memberDecorate(copy, i, Decoration.MatrixStride, innerLayout.stride);
    });
    return copy;
  }
}
