// What 8- and 16-bit numbers need. A device can be able to store and convert them, and yet not compute with them.
import { Capability as C, Op, StorageClass } from "../../spec/generated/enums.js";
import { smallStorageCapability, takesStorageOnly } from "../../spec/storage-only.js";
import type { Type } from "../types.js";
import { Value } from "../values.js";
import type { Requirements } from "./requirements.js";

/** The kinds of narrow number, as bits. A float with an encoding gets its arithmetic from that enumerant. */
enum Narrow {
  Int8 = 1,
  Encoded8 = 2,
  Int16 = 4,
  Float16 = 8,
  Encoded16 = 16,
  Any8 = 3,
  Any16 = 28,
}

/** The storage classes whose capabilities let a narrow type be declared. `Workgroup` has some too, but only for blocks. */
const STORAGE = [StorageClass.StorageBuffer, StorageClass.Uniform, StorageClass.PushConstant, StorageClass.Input];

const ARITHMETIC = [
  [Narrow.Int8, C.Int8],
  [Narrow.Int16, C.Int16],
  [Narrow.Float16, C.Float16],
] as const;

function kindOf({ kind, width, operands }: Type): number {
  if (kind === "int") return width === 8 ? Narrow.Int8 : width === 16 ? Narrow.Int16 : 0;
  if (operands.length > 1) return width === 8 ? Narrow.Encoded8 : width === 16 ? Narrow.Encoded16 : 0;
  return width === 16 ? Narrow.Float16 : 0;
}

const isNumbers = ({ kind }: Type): boolean => kind === "int" || kind === "float" || kind === "vector";

export class NarrowNeeds {
  /** For each type that holds narrow numbers, or is a pointer to such a type: their kinds. */
  private readonly kinds = new Map<Type, number>();

  constructor(private readonly needs: Requirements) {}

  /** Takes each type once, after its parts. A forward pointer also comes after the types that hold it. */
  add(type: Type, isForward: boolean): void {
    const { kind, element, members } = type;
    const isScalar = kind === "int" || kind === "float";
    let kinds = isScalar ? kindOf(type) : 0;
    if (kinds === 0 && this.kinds.size === 0) return;
    for (const part of [element, ...members]) {
      const isPointer = part.kind === "pointer";
      if (!isPointer) kinds |= this.kindsIn(part);
      // Validators take the numbers behind a pointer for a part of whatever holds that pointer.
      if (kind === "function" ? !isPointer : isPointer) this.compute(part);
    }
    if (kinds === 0 || kind === "function") return;
    this.kinds.set(type, kinds);
    if (isScalar) this.declare(type, kinds);
    if (kind === "pointer") this.store(type, kinds);
    if (isForward || kind === "image" || kind === "other") this.compute(type);
  }

  instruction(op: Op, result: Type | undefined, operands: readonly unknown[]): void {
    if (this.kinds.size === 0) return;
    const mayStore = op === Op.Load || takesStorageOnly(op);
    const check = (type: Type): void => {
      const isStorage = type.kind === "pointer" ? op !== Op.CopyMemory : mayStore && isNumbers(type);
      if (!isStorage) this.compute(type);
    };
    if (result) check(result);
    for (const it of operands) if (it instanceof Value) check((it as Value).type);
  }

  /** Any one capability for its width lets a type be declared. */
  private declare(type: Type, kind: number): void {
    const arithmetic = ARITHMETIC.find((it) => it[0] === kind)?.[1];
    if (arithmetic === undefined || this.needs.isKernel) return this.compute(type);
    const storing = STORAGE.flatMap((it) => smallStorageCapability(it, type.width === 8 ? 8 : 16) ?? []);
    this.needs.anyCapability([arithmetic, ...storing]);
  }

  private store(pointer: Type, kinds: number): void {
    if (this.needs.isKernel) return;
    const storage = pointer.storage as StorageClass;
    for (const width of [Narrow.Any8, Narrow.Any16]) {
      const bits = width === Narrow.Any8 ? 8 : 16;
      const capability = storage === StorageClass.Workgroup ? undefined : smallStorageCapability(storage, bits);
      if (capability === undefined) this.compute(pointer, kinds & width);
      else if (kinds & width) this.need(pointer, capability);
    }
  }

  private compute(type: Type, kinds = this.kindsIn(type)): void {
    if (kinds !== 0) for (const [kind, capability] of ARITHMETIC) if (kinds & kind) this.need(type, capability);
  }

  private kindsIn(type: Type): number {
    return this.kinds.get(type) ?? 0;
  }

  private need(type: Type, capability: C): void {
    this.needs.capability(capability, () => `the type ${type.toString()}`);
  }
}
