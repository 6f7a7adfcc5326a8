// Types with explicit layout. They are tagged copies, since Vulkan wants offsets in buffers and forbids them elsewhere.
import { checkRules, Layouts, type LayoutRules, type Shape, type TypeLayout } from "../../analysis/layout.js";
import { getOrInsert } from "../../binary/get-or-insert.js";
import { MAX_STRUCT_DEPTH } from "../../limits.js";
import { Decoration, StorageClass } from "../../spec/generated/enums.js";
import type { Builder } from "../builder.js";
import { retype } from "../declarations.js";
import { fault } from "../fault.js";
import type { State } from "../state.js";
import { isArray, type MembersOf, type Type } from "../types.js";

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

const isUnsized = (type: Type | undefined): boolean => type !== undefined && isArray(type) && type.count < 0;

function shapeOf(type: Type, rowMajor: boolean, isKernel: boolean): Shape<Type> {
  const { kind, element, count } = type;
  if (kind === "int" || kind === "float") return { kind: "scalar", width: type.width };
  if (kind === "vector") return { kind, element, count };
  if (kind === "matrix") return { kind, element: type.scalar, columns: count, rows: element.count };
  if (isArray(type)) return { kind: "array", element, count: Math.max(0, count) };
  if (kind === "struct") return { kind, members: type.members.map((member) => ({ type: member, rowMajor })) };
  if (kind === "pointer" && (isKernel || type.storage === StorageClass.PhysicalStorageBuffer)) return { kind };
  const advice = kind === "bool" ? "; store an integer instead" : "";
  throw fault("layout", `${type.toString()} has no layout in memory${advice}`);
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
      if (type.memberNames.length === 0) return parts as never;
      return Object.fromEntries(parts.map((it, i) => [type.memberNames[i], it])) as never;
    },
  };
}

/** One way of laying types out, and the copies made for it. */
export interface Scheme {
  readonly tag: string;
  readonly rowMajor: boolean;
  readonly layouts: Layouts<Type>;
  readonly copies: Map<Type, Type>;
}

export function layoutOf(b: Builder, type: Type, choice: LayoutChoice | undefined): Placement {
  const own = choice ? undefined : b.state.originals.get(b.state.ownType(type))?.scheme;
  const { layouts, rowMajor } = own ?? schemeOf(b.state, choice ?? {});
  return placement(type, layouts.of(b.state.ownType(type), { rowMajor }), 0);
}

export function laidOut(b: Builder, type: Type, choice: LayoutChoice): Type {
  const isBlock = b.state.ownType(type).kind === "struct" && isUnsized(type.members.at(-1));
  return isBlock ? blockOf(b, type, choice) : copyOf(b, type, schemeOf(b.state, choice), 0);
}

/** A laid-out copy of a struct that is decorated as a block. */
export function blockOf(b: Builder, struct: Type, choice: LayoutChoice): Type {
  if (b.state.ownType(struct).kind !== "struct")
    throw fault("type", `a buffer holds a struct, not ${struct.toString()}`);
  return aggregate(b, struct, schemeOf(b.state, choice), 0, true);
}

/** The type without the layout that a buffer gave it. */
export const withoutLayout = ({ originals }: State, type: Type): Type => originals.get(type)?.plain ?? type;

function schemeOf({ requirements, schemes }: State, choice: LayoutChoice): Scheme {
  if (typeof choice !== "object") throw fault("layout", 'choose a layout with an object, as in { layout: "std140" }');
  const { layout, rowMajor = false } = choice;
  const { isKernel, env } = requirements;
  const rules = checkRules(layout ?? (isKernel ? "opencl" : "std430"), "build/layout");
  const tag = rowMajor ? `${rules} row-major` : rules;
  return getOrInsert(schemes, tag, () => {
    const pointerSize = env.name.endsWith("embedded") ? 4 : 8;
    const layouts = new Layouts<Type>(rules, (type) => shapeOf(type, rowMajor, isKernel), { pointerSize });
    return { tag, rowMajor, layouts, copies: new Map() };
  });
}

function copyOf(b: Builder, type: Type, scheme: Scheme, depth: number): Type {
  if (type.kind !== "struct" && !isArray(type)) return type;
  return getOrInsert(scheme.copies, type, () => aggregate(b, type, scheme, depth, false));
}

/** Copies a struct or array and its parts, and decorates each copy the first time that it is made. */
function aggregate(b: Builder, type: Type, scheme: Scheme, depth: number, isBlock: boolean): Type {
  if (depth > MAX_STRUCT_DEPTH) throw fault("layout", `a type in a buffer can nest ${MAX_STRUCT_DEPTH} deep at most`);
  const plain = withoutLayout(b.state, type);
  const layout = scheme.layouts.of(plain, scheme);
  if (layout.size > 0xffffffff) throw fault("layout", `${plain.toString()} is too large for 32-bit offsets`);
  const parts = (isArray(plain) ? [plain.element] : plain.members).map((part, i, all) => {
    if (isUnsized(part) && !(isBlock && i === all.length - 1)) {
      throw fault("layout", `${part.toString()} has no fixed size, so it can only be the last member of a buffer`);
    }
    return copyOf(b, part, scheme, depth + 1);
  });
  const tag = [plain.tag, scheme.tag, isBlock && "block"].filter(Boolean).join(" ");
  const copy = retype(b, plain, parts, tag);
  if (b.state.originals.has(copy)) return copy;
  b.state.originals.set(copy, { plain, scheme });
  if (isBlock) b.decorate(copy, Decoration.Block);
  if (isArray(plain)) b.decorate(copy, Decoration.ArrayStride, layout.stride);
  layout.members.forEach((member, i) => {
    b.memberDecorate(copy, i, Decoration.Offset, member.offset);
    let [inner, innerLayout] = [parts[i], member.layout];
    while (isArray(inner) && innerLayout.element) [inner, innerLayout] = [inner.element, innerLayout.element];
    if (inner.kind !== "matrix") return;
    b.memberDecorate(copy, i, scheme.rowMajor ? Decoration.RowMajor : Decoration.ColMajor);
    b.memberDecorate(copy, i, Decoration.MatrixStride, innerLayout.stride);
  });
  return copy;
}
