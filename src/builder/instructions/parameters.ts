// The ids that follow an enumerant, such as the level after `ImageOperands.Lod`. The grammar gives them no types.
import { Decoration, ExecutionMode, ImageOperands, TensorOperands } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { Slot } from "../../spec/pack.js";
import { enumerantsIn, enumTable } from "../../spec/table.js";
import type { ScalarType, Type } from "../types.js";
import { Value } from "../values.js";
import type { Operands as Call } from "./operands.js";
import { axesOf } from "./rules.js";
import { imageUseOf } from "./signatures.js";

/** One such id: the parameter at `index` of an enumerant. */
export interface Parameter {
  readonly kind: OperandKind;
  readonly enumerant: number;
  readonly index: number;
}

/** Whether both hold as many numbers of the same kind, whatever their width and sign. */
export const hasShapeOf = (a: Type, b: Type): boolean =>
  a.kind === b.kind && a.count === b.count && (b.element === b || hasShapeOf(a.element, b.element));

function imageParameter({ b, name, values: [image] }: Call, bit: ImageOperands): Type {
  const axes = axesOf(image.type);
  const perAxis = (scalar: ScalarType): Type => (axes === 1 ? scalar : b.vector(scalar, axes));
  switch (bit) {
    case ImageOperands.Lod:
      return /Fetch|Read|Write/.test(imageUseOf(name)) ? b.u32 : b.f32;
    case ImageOperands.Sample:
      return b.u32;
    case ImageOperands.Grad:
      return perAxis(b.f32);
    case ImageOperands.ConstOffset:
    case ImageOperands.Offset:
      return perAxis(b.i32);
    case ImageOperands.ConstOffsets:
    case ImageOperands.Offsets:
      return b.array(b.vector(b.i32, 2), 4);
    default:
      return b.f32;
  }
}

const COUNTING_DECORATIONS: readonly number[] = [
  Decoration.AlignmentId,
  Decoration.MaxByteOffsetId,
  Decoration.ArrayStrideIdEXT,
  Decoration.OffsetIdEXT,
  Decoration.NodeMaxPayloadsAMDX,
  Decoration.PayloadNodeBaseIndexAMDX,
  Decoration.PayloadNodeArraySizeAMDX,
];

/** The modes whose first parameter is a name or a type. */
const NAMING_MODES: readonly number[] = [ExecutionMode.SharesInputWithAMDX, ExecutionMode.FPFastMathDefault];

/** The type of the constant that a number or a list stands for here, if it can stand for one. */
export function parameterType(call: Call, { kind, enumerant, index }: Parameter): Type | undefined {
  const { b, args } = call;
  switch (kind) {
    case OperandKind.ImageOperands:
      return imageParameter(call, enumerant);
    case OperandKind.TensorOperands:
      return args[0] instanceof Value ? b.state.types.get((args[0] as Value).type.operands[0]) : undefined;
    case OperandKind.ExecutionMode:
      if (enumerant === (ExecutionMode.IsApiEntryAMDX as number)) return b.bool;
      return index === 0 && NAMING_MODES.includes(enumerant) ? undefined : b.u32;
    case OperandKind.Decoration:
      return COUNTING_DECORATIONS.includes(enumerant) ? b.u32 : undefined;
    default:
      return undefined;
  }
}

/** Whether `parameterType` knows any of the ids that follow the enumerants of this kind. */
export const hasTypedIds = (kind: OperandKind): boolean =>
  kind === OperandKind.ImageOperands ||
  kind === OperandKind.TensorOperands ||
  kind === OperandKind.ExecutionMode ||
  kind === OperandKind.Decoration;

/** The plain ids that follow an enumerant or a mask, in order. */
export function idParameters(kind: OperandKind, value: number): Parameter[] {
  const table = enumTable(kind);
  const pending: Parameter[] = [];
  for (const enumerant of enumerantsIn(kind, value)) {
    table.layouts[table.indexOf(enumerant)].forEach((slot, index) => {
      if ((slot & Slot.Kind) === (OperandKind.IdRef as number)) pending.push({ kind, enumerant, index });
    });
  }
  return pending;
}

/** The grammar calls the scopes of a tensor's accesses plain ids. */
export const isScope = ({ kind, enumerant }: Parameter): boolean =>
  kind === OperandKind.TensorOperands && enumerant !== (TensorOperands.OutOfBoundsValueARM as number);

export const mustBeConstant = ({ kind, enumerant }: Parameter): boolean =>
  kind === OperandKind.ImageOperands && (enumerant & (ImageOperands.ConstOffset | ImageOperands.ConstOffsets)) !== 0;
