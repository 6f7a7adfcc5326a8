// Declares a buffer with all that it needs: a block with its layout, a binding, capabilities and extensions.
import type { LayoutRules, TypeLayout } from "../analysis/layout.js";
import { getOrInsert } from "../binary/get-or-insert.js";
import { SpirvError } from "../error.js";
import { MAX_STRUCT_DEPTH } from "../limits.js";
import type { Dialect } from "../module/dialect.js";
import { versionWord } from "../spec/env.js";
import { Capability, Decoration, Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { smallStorageCapability } from "../spec/storage-only.js";
import { enumTable, needsOf } from "../spec/table.js";
import { Attribute, decorate, decorationValue } from "./attributes.js";
import { findMemberDecoration } from "./facts/decorations.js";
import { layoutOf } from "./facts/layout.js";
import { addVariable, type VariableOptions } from "./node-builder.js";
import type { Node } from "./nodes.js";
import type { Program } from "./program.js";
import { scalarTypeOf, viewAs, viewOf, widthOf, withoutArrays } from "./types.js";
import { badArgument } from "./values.js";

export interface BufferOptions extends Omit<VariableOptions, "initializer"> {
  /** Makes it a uniform buffer, and not a storage buffer. */
  uniform?: boolean;
  /** `"std430"` unless given, and `"std140"` for a uniform buffer. */
  layout?: LayoutRules;
  /** 0 unless given. */
  set?: number;
  /** Unless given, the one after the highest that the set has in this program. */
  binding?: number;
}

/**
 * Adds a buffer that has these members, in order, and returns its variable. Their structs and arrays are copied with
 * offsets and strides; any that they declare already are kept. The program gains the capabilities and extensions that
 * the buffer needs. Before SPIR-V 1.3, a storage buffer is a `BufferBlock` where that saves an extension.
 * @example
 * const program = new Program();
 * const buffer = addBuffer(program, { count: program.intType(), sizes: program.arrayType(program.floatType(16)) });
 * assert.deepEqual(findDecoration(buffer, Decoration.Binding).literals, [0]);
 * assert.ok(program.dialect.capabilities.has(Capability.StorageBuffer16BitAccess));
 */
export function addBuffer(program: Program, members: Record<string, Node>, options: BufferOptions = {}): Node {
  const { dialect } = program;
  const { uniform = false, set = 0, binding = nextBinding(program, set) } = options;
  const layout = options.layout ?? (uniform ? "std140" : "std430");
  if (dialect.capabilities.has(Capability.Kernel))
    throw new SpirvError("ir/argument", "a kernel has no descriptors, and takes its buffers as parameters");

  const plain = program.node(Op.TypeStruct, null, Object.values(members));
  plain.memberNames = Object.keys(members);
  const copier = new LayoutCopier(program, !uniform);
  const block = copier.copy(plain, layoutOf(plain, { layout }), 0);
  const storageClass = uniform ? StorageClass.Uniform : StorageClass.StorageBuffer;
  for (const scalar of copier.scalars) enableScalar(dialect, scalar, storageClass);

  // The capabilities for 8-bit numbers do not cover a BufferBlock.
  const isOldForm =
    !uniform &&
    dialect.versionMinor < 3 &&
    !dialect.extensions.has("SPV_KHR_storage_buffer_storage_class") &&
    ![...copier.scalars].some((it) => widthOf(it) === 8);
  if (!isOldForm) enable(dialect, OperandKind.StorageClass, storageClass);
  decorate(block, Attribute.of(isOldForm ? Decoration.BufferBlock : Decoration.Block));
  const variable = addVariable(program, isOldForm ? StorageClass.Uniform : storageClass, block, options);
  decorate(variable, Attribute.of(Decoration.DescriptorSet, [set]));
  decorate(variable, Attribute.of(Decoration.Binding, [binding]));
  return variable;
}

function nextBinding({ globals }: Program, set: number): number {
  const inSet = globals.filter((node) => (decorationValue(node, Decoration.DescriptorSet) ?? 0) === set);
  return inSet.reduce((next, node) => Math.max(next, (decorationValue(node, Decoration.Binding) ?? -1) + 1), 0);
}

/** Copies types with the decorations that spell out their layout. Vulkan forbids those outside buffers. */
class LayoutCopier {
  /** The types of the numbers that it has met. */
  readonly scalars = new Set<Node>();
  /** Each type has one layout object for each way in which it is laid out. */
  private readonly copies = new Map<TypeLayout, Node>();

  constructor(
    private readonly program: Program,
    private readonly allowsRuntimeArray: boolean,
  ) {}

  copy(type: Node, layout: TypeLayout, depth: number): Node {
    if (depth > MAX_STRUCT_DEPTH) throw badArgument(type, `nests more than ${MAX_STRUCT_DEPTH} deep in a buffer`);
    return getOrInsert(this.copies, layout, () => this.make(type, layout, depth));
  }

  private make(type: Node, layout: TypeLayout, depth: number): Node {
    const view = viewOf(type);
    const partOf = (part: Node, partLayout: TypeLayout, isLastMember: boolean): Node => {
      if (part.op === Op.TypeRuntimeArray && !(isLastMember && depth === 0 && this.allowsRuntimeArray))
        throw badArgument(part, "can only be the last member of a storage buffer");
      return this.copy(part, partLayout, depth + 1);
    };
    if (view.kind === "array") {
      const args = [partOf(view.element, layout.element!, false), ...(view.length ? [view.length] : [])];
      return this.program.global(type.op, null, args, [], [Attribute.of(Decoration.ArrayStride, [layout.stride])]);
    }
    if (view.kind === "struct") {
      const { members } = view;
      const args = members.map((it, i) => partOf(it, layout.members[i].layout, i === members.length - 1));
      const struct = this.program.global(Op.TypeStruct, null, args, [], memberDecorations(type, layout));
      struct.remarks = type.remarks;
      return struct;
    }
    const isAddress = view.kind === "pointer" && view.storageClass === StorageClass.PhysicalStorageBuffer;
    if (!isAddress && widthOf(type) === 0) throw badArgument(type, "cannot be stored in a buffer");
    this.scalars.add(scalarTypeOf(type));
    return type;
  }
}

function memberDecorations(struct: Node, { members }: TypeLayout): Attribute[] {
  return viewAs(struct, "struct").members.flatMap((type, i) => {
    let { layout } = members[i];
    const offset = Attribute.of(Decoration.Offset, [members[i].offset], i);
    if (withoutArrays(type).op !== Op.TypeMatrix) return offset;
    // Past any arrays. A matrix is a list of vectors, and those are lists of numbers.
    while (layout.element!.element!.element) layout = layout.element!;
    const order = findMemberDecoration(struct, Decoration.RowMajor, i) ?? Attribute.of(Decoration.ColMajor, [], i);
    return [offset, order, Attribute.of(Decoration.MatrixStride, [layout.stride], i)];
  });
}

/** Declares what it takes to store a number. To compute with one of 8 or 16 bits takes another capability. */
function enableScalar(dialect: Dialect, type: Node, storageClass: StorageClass): void {
  const view = viewOf(type);
  if (view.kind !== "int" && view.kind !== "float") return;
  const { kind, width } = view;
  if (width === 64) enable(dialect, OperandKind.Capability, kind === "int" ? Capability.Int64 : Capability.Float64);
  if (width === 8 || width === 16)
    enable(dialect, OperandKind.Capability, smallStorageCapability(storageClass, width)!);
  if (view.kind === "float" && view.encoding !== undefined) enable(dialect, OperandKind.FPEncoding, view.encoding);
}

/** Declares a capability, or those that another enumerant needs, with the extension that an older version needs. */
function enable(dialect: Dialect, kind: OperandKind, value: number): void {
  const table = enumTable(kind);
  const { capabilities, extensions, version = Infinity } = needsOf(table)[table.indexOf(value)];
  if (kind === OperandKind.Capability) dialect.capabilities.add(value);
  else for (const capability of capabilities) enable(dialect, OperandKind.Capability, capability);
  if (version > versionWord(dialect.versionMajor, dialect.versionMinor) && extensions.length > 0)
    dialect.extensions.add(extensions[0]);
}
