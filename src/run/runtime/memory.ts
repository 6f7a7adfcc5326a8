// The bytes of one variable or buffer, with a view for each kind of scalar.
import type { Node } from "../../ir/nodes.js";
import type { Watch } from "./races.js";

/** By `Kind`: the field of a `Memory` that it is read through. Bools and halves are read as ints. */
export const VIEWS = ["i32", "i8", "i16", "i32", "i64", "i16", "f32", "f64", "refs"] as const;

/** The poison of what was never stored. A load turns it into its own site. */
export const UNSET = -1;

const NO_BYTES = /* @__PURE__ */ new ArrayBuffer(0);
const NO_POISON = /* @__PURE__ */ new Int32Array(0);

export class Memory {
  i8!: Int8Array;
  i16!: Int16Array;
  i32!: Int32Array;
  i64!: BigInt64Array;
  f32!: Float32Array;
  f64!: Float64Array;
  /** For each four bytes, the object that they stand for. */
  refs: unknown[] = [];
  size = 0;
  /** The bytes for each invocation, if each has its own. */
  frame = 0;
  /** What checks its accesses for races, if any is possible. */
  shadow: Watch | null = null;
  /** For a texture: the words for the texel at a byte. If the memory is empty, they are those for a stray access. */
  describe: ((at: number) => string) | null = null;
  private poisons: Int32Array = NO_POISON;
  private poisonShift = 0;

  /** `name` is what messages call it if it has no variable. */
  constructor(
    readonly variable: Node | undefined,
    readonly name = "",
  ) {
    this.bind(NO_BYTES, 0, 0);
  }

  /** A view that cannot start at `offset` is empty. */
  bind(buffer: ArrayBufferLike, offset: number, size: number): this {
    const range = (unit: number): [number, number] =>
      offset % unit === 0 ? [offset, Math.floor(size / unit)] : [0, 0];
    this.i8 = new Int8Array(buffer, ...range(1));
    this.i16 = new Int16Array(buffer, ...range(2));
    this.i32 = new Int32Array(buffer, ...range(4));
    this.i64 = new BigInt64Array(buffer, ...range(8));
    this.f32 = new Float32Array(buffer, ...range(4));
    this.f64 = new Float64Array(buffer, ...range(8));
    this.size = size;
    return this;
  }

  /** Lets go of the caller's buffers. */
  release(): void {
    this.bind(NO_BYTES, 0, 0);
    this.refs = [];
    this.shadow = null;
  }

  /** From now on it keeps a poison for each `grain` bytes. */
  keepPoisons(grain: number): void {
    this.poisonShift = 31 - Math.clz32(grain);
    this.poisons = new Int32Array(Math.ceil(this.size / grain));
  }

  /** `site` is that of the load. */
  poisonAt(at: number, size: number, site: number): number {
    const { poisons, poisonShift } = this;
    for (let i = at >> poisonShift, end = (at + size) >> poisonShift; i < end; i++)
      if (poisons[i]) return poisons[i] === UNSET ? site : poisons[i];
    return 0;
  }

  setPoison(at: number, size: number, poison: number): void {
    const { poisons, poisonShift } = this;
    for (let i = at >> poisonShift, end = (at + size) >> poisonShift; i < end; i++) poisons[i] = poison;
  }
}
