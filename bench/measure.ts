// Clocks and gauges. A time is the fastest of many passes, which is the figure that other load disturbs least.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Repeats for `seconds`, or up to four times as long to fit in `passes`. `prepare` runs before each, off the clock. */
export function fastest(work: () => unknown, seconds: number, passes = 2, prepare?: () => void): number {
  let [best, spent] = [Infinity, 0];
  while (spent < (passes-- > 0 ? 4 * seconds : seconds)) {
    prepare?.();
    const time = timed(work);
    best = Math.min(best, time);
    spent += time;
  }
  return best;
}

const [LEAST_ROUNDS, ROUNDS] = [3, 6];

/**
 * The fastest time of each side. They take turns in short rounds, so that a slow spell of the machine meets them all.
 * A side gives its fastest time in the seconds that it gets. Slow sides have fewer rounds.
 */
export function alternate(sides: ((seconds: number) => number)[], seconds: number): number[] {
  const best = sides.map(() => Infinity);
  const end = performance.now() + 3000 * seconds * sides.length;
  for (let round = 0; round < LEAST_ROUNDS || (round < ROUNDS && performance.now() < end); round++)
    sides.forEach((side, i) => (best[i] = Math.min(best[i], side(seconds / ROUNDS))));
  return best;
}

/** The time on the clock, or this process's time on the processor if other load has made that less. */
export function timedWhileRunning(work: () => unknown): number {
  const before = process.cpuUsage();
  const time = timed(work);
  const { user, system } = process.cpuUsage(before);
  return Math.min(time, (user + system) / 1e6 || time);
}

/** The same for several sides in this process, which take turns so that all meet the same load. */
export function fastestInTurn(sides: (() => unknown)[], seconds: number, prepare?: (side: number) => void): number[] {
  const best = sides.map(() => Infinity);
  let passes = 8;
  for (const end = performance.now() + 1000 * seconds; passes-- > 0 || performance.now() < end;)
    sides.forEach((work, side) => {
      prepare?.(side);
      best[side] = Math.min(best[side], timedWhileRunning(work));
    });
  return best;
}

/** For what measures itself. */
export const least = (count: number, measure: () => number): number =>
  Math.min(...Array.from({ length: count }, measure));

// Loading extra certificates can triple Node's start-up, and no program here needs them.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const attempt = ([program, ...args]: string[], input?: string) =>
  spawnSync(program, args, { env, input, maxBuffer: Infinity });

export function run(command: string[], input?: string): string {
  const { status, signal, stdout, stderr, error } = attempt(command, input);
  if (status !== 0) throw new Error(`${command[0]} failed (${signal ?? status}): ${error?.message ?? stderr}`);
  return stdout.toString();
}

/** The most bytes that a command has resident. */
export const peakOfCommand = (command: string[]): number =>
  1024 * Number(/\d+(?=\n$)/.exec(attempt(["time", "-f", "%M", ...command]).stderr.toString()));

/** The most bytes that a running process has had resident. */
export const peakOfProcess = (pid: number): number =>
  1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]);

/** How far `work` raises this process's resident bytes. */
export function peakOfCall(work: () => unknown): number {
  gc!();
  // Linux then counts the peak from now.
  writeFileSync("/proc/self/clear_refs", "5");
  const before = peakOfProcess(process.pid);
  work();
  return Math.max(0, peakOfProcess(process.pid) - before);
}

/** On the heap and in buffers. */
export function bytesInUse(): number {
  // Buffers are given back by the collection after the one that finds them dead.
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The bytes that stay in use while the result of `make` is held. */
export function bytesHeldBy(make: () => unknown): number {
  const held = [make()];
  const during = bytesInUse();
  held.pop();
  return during - bytesInUse();
}
