const MAX_IDLE_LENGTH = 1 << 18;

/** A table of zeros that serves call after call, since a new typed array costs as much as a small module's work. */
export class Scratch {
  private idle = new Int32Array(1024);

  /** At least `length` long, with zeros up to there. It is the caller's until the next call. */
  zeros(length: number): Int32Array {
    if (length <= this.idle.length) return this.idle.fill(0, 0, length);
    return length > MAX_IDLE_LENGTH ? new Int32Array(length) : (this.idle = new Int32Array(2 * length));
  }

  /** The same, but just that long, for those who tell by a read past its end that an index is new. */
  exactly(length: number): Int32Array {
    return this.zeros(length).subarray(0, length);
  }
}
