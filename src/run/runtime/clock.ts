// What orders two accesses by different invocations. Time is a count of the workgroups and barriers so far.
//
// Barriers are followed exactly. Order through atomics is taken generously, so that a sound shader has no finding: what a
// workgroup did before a fence and an atomic write is ordered before what follows any atomic read.
import { SpirvError } from "../../error.js";

/** The kinds of memory that barriers tell apart. They are bits. */
export enum Space {
  Workgroup = 1,
  Buffers = 2,
}

/** The state of one `Space`. Accesses from before each of these times are ordered in some way. */
class Progress {
  /** Writes are visible to the whole workgroup. */
  visible = 0;
  /** A fence has followed them. */
  fenced = 0;
  /** By workgroup: an atomic write has followed that fence. */
  readonly released = new Map<number, number>();
}

const LAST_TIME = 2 ** 31 - 1;

export class Clock {
  now = 0;
  groupStart = 0;
  /** The time of the workgroup's last barrier. */
  met = 0;
  private subgroupMet = 0;
  /** By workgroup. */
  private starts: number[] = [];
  private spaces = [new Progress(), new Progress()];
  /** By invocation: whether it has read an atomic after a release, or met one that has. */
  private readonly acquired: Uint8Array;
  private hasReleased = false;
  /** Whether something may have been fenced since the last atomic write. */
  private isNewlyFenced = false;

  constructor(
    lanes: number,
    private readonly subgroupSize: number,
  ) {
    this.acquired = new Uint8Array(lanes);
  }

  reset(): void {
    this.now = 0;
    this.starts = [];
    this.spaces = [new Progress(), new Progress()];
    this.hasReleased = false;
    this.acquired.fill(0);
  }

  startGroup(): void {
    this.starts.push((this.groupStart = this.met = this.subgroupMet = this.tick()));
    for (const space of this.spaces) space.visible = space.fenced = this.now;
    if (this.hasReleased) this.acquired.fill(0);
  }

  /** The number of the workgroup that ran at a time. */
  groupAt(time: number): number {
    const { starts } = this;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= time) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Every barrier orders workgroup memory. Buffers need it to say so, or a fence before it. */
  barrier(spaces: number): void {
    const [shared, buffers] = this.spaces;
    const isFenced = (spaces & Space.Buffers) !== 0 || buffers.fenced > this.met;
    shared.visible = shared.fenced = this.met = this.subgroupMet = this.tick();
    if (isFenced) buffers.visible = buffers.fenced = this.now;
    this.isNewlyFenced ||= isFenced;
    if (this.hasReleased && this.acquired.includes(1)) this.acquired.fill(1);
  }

  subgroupBarrier(): void {
    this.subgroupMet = this.tick();
  }

  fence(spaces: number): void {
    this.isNewlyFenced = true;
    if (spaces & Space.Workgroup) this.spaces[0].fenced = this.now + 1;
    if (spaces & Space.Buffers) this.spaces[1].fenced = this.now + 1;
  }

  atomic(lane: number, reads: boolean, writes: boolean): void {
    if (reads && this.hasReleased) this.acquired[lane] = 1;
    if (writes && this.isNewlyFenced) this.release();
  }

  private release(): void {
    this.isNewlyFenced = false;
    for (const space of this.spaces) {
      // What a barrier has made visible within the workgroup, and no other can see, needs no release.
      if (space.fenced <= (space === this.spaces[0] ? space.visible : this.groupStart)) continue;
      space.released.set(this.starts.length - 1, space.fenced);
      this.hasReleased = true;
    }
  }

  /** Whatever was done before this time, by anyone, comes before all that is done from now on. */
  settled(space: Space): number {
    return space === Space.Workgroup ? this.met : 1;
  }

  /** Whether what `other` did at `time` comes before what `lane` does now. A read only has to be over; a write must be visible. */
  isOrdered(space: Space, time: number, other: number, wasWrite: boolean, lane: number): boolean {
    const progress = this.spaces[space - 1];
    if (time >= this.groupStart) {
      if (other === lane || time < (wasWrite ? progress.visible : this.met)) return true;
      if (time < this.subgroupMet && (other ^ lane) < this.subgroupSize && time >= this.met) return true;
    } else if (space === Space.Workgroup) return true;
    return this.acquired[lane] === 1 && time < (progress.released.get(this.groupAt(time)) ?? 0);
  }

  private tick(): number {
    if (this.now === LAST_TIME)
      throw new SpirvError("run/limit", `a checked run may have ${LAST_TIME} workgroups and barriers`);
    return ++this.now;
  }
}
