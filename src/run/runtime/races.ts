// Finds data races. For each few bytes it keeps the last write and up to two reads, each as when and by whom.
import { Space, type Clock } from "./clock.js";
import type { Memory } from "./memory.js";

// An accessor is one `int32`: a site, whether the access is atomic, and in the low bits the invocation.
const LANE_MASK = 1023;
const ATOMIC = 1024;
const SITE_SHIFT = 11;

/** All of an accessor but its invocation. */
export const accessor = (site: number, isAtomic: boolean): number => (site << SITE_SHIFT) | (isAtomic ? ATOMIC : 0);

export interface PastAccess {
  readonly site: number;
  readonly lane: number;
  readonly time: number;
  readonly isWrite: boolean;
  readonly isAtomic: boolean;
}

const accessOf = (who: number, time: number, isWrite: boolean): PastAccess => ({
  site: who >>> SITE_SHIFT,
  lane: who & LANE_MASK,
  time,
  isWrite,
  isAtomic: (who & ATOMIC) !== 0,
});

/** Records are made a page at a time, so that only what is touched costs memory. */
const PAGE_SHIFT = 9;
const PAGE_MASK = (1 << PAGE_SHIFT) - 1;

/** By page: a time and an accessor for each grain. A time of 0 is no access. */
type Plane = (Int32Array | null)[];

const newPage = (plane: Plane, page: number): Int32Array => (plane[page] = new Int32Array(2 << PAGE_SHIFT));

/** The accesses to some bytes, which several memories may share. */
export class History {
  readonly shift: number;
  readonly writes: Plane;
  readonly reads: Plane;
  readonly otherReads: Plane;

  /** No store is smaller than `grain` bytes. */
  constructor(size: number, grain: number) {
    this.shift = 31 - Math.clz32(grain);
    const plane = (): Plane => new Array<null>(Math.ceil(size / grain / (PAGE_MASK + 1))).fill(null);
    [this.writes, this.reads, this.otherReads] = [plane(), plane(), plane()];
  }
}

export interface RaceReporter {
  readonly clock: Clock;
  race(memory: Memory, at: number, present: PastAccess, earlier: PastAccess): never;
}

/** Checks the accesses to one memory, which starts `base` bytes into its history. */
export class Watch {
  private readonly clock: Clock;

  constructor(
    private readonly reporter: RaceReporter,
    private readonly memory: Memory,
    private readonly space: Space,
    private readonly history: History,
    private readonly base = 0,
  ) {
    this.clock = reporter.clock;
  }

  read(at: number, size: number, who: number): void {
    const { history, clock, base } = this;
    const { shift } = history;
    const settled = clock.settled(this.space);
    let grain = (base + at) >> shift;
    do {
      const page = grain >> PAGE_SHIFT;
      const slot = (grain & PAGE_MASK) << 1;
      const writes = history.writes[page];
      if (writes !== null && writes[slot] >= settled) this.check(writes, slot, true, who, false, at);
      let reads = history.reads[page] ?? newPage(history.reads, page);
      if (reads[slot] >= settled && this.stillRaces(reads[slot], reads[slot + 1], who)) {
        // One from an earlier workgroup races with every later write. Otherwise a write by that reader must find this one.
        if (reads[slot] < clock.groupStart) continue;
        reads = history.otherReads[page] ?? newPage(history.otherReads, page);
      }
      reads[slot] = clock.now;
      reads[slot + 1] = who;
    } while (++grain <= (base + at + size - 1) >> shift);
  }

  write(at: number, size: number, who: number): void {
    const { history, clock, base } = this;
    const { shift } = history;
    const settled = clock.settled(this.space);
    let grain = (base + at) >> shift;
    do {
      const page = grain >> PAGE_SHIFT;
      const slot = (grain & PAGE_MASK) << 1;
      const writes = history.writes[page] ?? newPage(history.writes, page);
      const reads = history.reads[page];
      const otherReads = history.otherReads[page];
      const time = writes[slot];
      const areAtomic = (who & writes[slot + 1] & ATOMIC) !== 0;
      if (time >= settled && !areAtomic) this.check(writes, slot, true, who, true, at);
      if (reads !== null && reads[slot] >= settled) this.check(reads, slot, false, who, true, at);
      if (otherReads !== null && otherReads[slot] >= settled) this.check(otherReads, slot, false, who, true, at);
      if (areAtomic && time >= settled && this.stillRaces(time, writes[slot + 1], who)) continue;
      writes[slot] = clock.now;
      writes[slot + 1] = who;
    } while (++grain <= (base + at + size - 1) >> shift);
  }

  /** Whether a record that is not settled is worth more than that of the present access, since no barrier stands between them. */
  private stillRaces(time: number, other: number, who: number): boolean {
    const { clock } = this;
    if ((other & ATOMIC) > (who & ATOMIC)) return false;
    if (time < clock.groupStart) return true;
    return time >= clock.met && (((other ^ who) & LANE_MASK) !== 0 || (other & ATOMIC) < (who & ATOMIC));
  }

  /** For a record that is not settled. */
  private check(records: Int32Array, slot: number, wasWrite: boolean, who: number, isWrite: boolean, at: number): void {
    const time = records[slot];
    const other = records[slot + 1];
    const { clock } = this;
    if (other & who & ATOMIC || clock.isOrdered(this.space, time, other & LANE_MASK, wasWrite, who & LANE_MASK)) return;
    this.reporter.race(this.memory, at, accessOf(who, clock.now, isWrite), accessOf(other, time, wasWrite));
  }
}
