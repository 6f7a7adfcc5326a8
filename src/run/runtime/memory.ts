// The bytes of one variable or buffer, with a view for each kind of scalar.
import type { Node } from "../../ir/nodes.js";
import type { Watch } from "./races.js";

/** By `Kind`: the field of a `Memory` that it is read through. Bools and halves are read as ints. */
export const VIEWS = ["i32", "i8", "i16", "i32", "i64", "i16", "f32", "f64", "refs"] as const;

/** A poison is kept with a stamp in its high bits, and one with an earlier stamp is unset. Sites lie below this. */
const STAMP = 2 ** 20;
const LAST_STAMP = 2 ** 31 - STAMP;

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
  /** By invocation. */
  private stamps: Int32Array = NO_POISON;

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

  /** From now on it keeps a poison for each `grain` bytes, which so many invocations use. */
  keepPoisons(grain: number, lanes: number): void {
    this.poisonShift = 31 - Math.clz32(grain);
    this.poisons = new Int32Array(Math.ceil(this.size / grain));
    this.stamps = new Int32Array(lanes);
  }

  /** What was never stored has the poison `site`, which is that of the load. */
  poisonAt(at: number, size: number, site: number, lane: number): number {
    const { poisons, poisonShift } = this;
    const stamp = this.stamps[lane];
    let i = at >> poisonShift;
    do if (poisons[i] !== stamp) return poisons[i] < stamp ? site : (poisons[i] - stamp) | 0;
    while (++i < (at + size) >> poisonShift);
    return 0;
  }

  setPoison(at: number, size: number, poison: number, lane: number): void {
    const { poisons, poisonShift } = this;
    const stamped = this.stamps[lane] | poison;
    let i = at >> poisonShift;
    do poisons[i] = stamped;
    while (++i < (at + size) >> poisonShift);
  }

  /** Makes an invocation's frame unset, or all of a memory that has no frames. A large one takes hardly longer. */
  unset(lane: number): void {
    const { frame, stamps } = this;
    if (stamps[lane] === LAST_STAMP) {
      stamps[lane] = 0;
      this.setPoison(lane * frame, frame || this.size, 0, lane);
    }
    if (frame > 0) stamps[lane] += STAMP;
    else stamps.fill(stamps[lane] + STAMP);
  }
}
