// Clocks. Each reports the fastest of many passes, which is the figure that other load disturbs least.
import { spawnSync } from "node:child_process";

export const SECONDS = 1.5;

export function fastest(work: () => void): number {
  let best = Infinity;
  const end = performance.now() + SECONDS * 1000;
  for (let passes = 0; passes < 3 || performance.now() < end; passes++) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best / 1000;
}

// Loading extra certificates can triple Node's start-up, and no program here needs them.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const attempt = (program: string, args: string[], input?: string) =>
  spawnSync(program, args, { env, input, maxBuffer: Infinity });

export function run(program: string, args: string[], input?: string): Buffer {
  const { status, stdout, stderr, error } = attempt(program, args, input);
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stderr.toString()}`);
  return stdout;
}

/** The bytes that stay in use, on the heap and in buffers, while the result of `make` is held. */
export function bytesHeldBy(make: () => unknown): number {
  function used(): number {
    // Buffers are given back by the collection after the one that finds them dead.
    gc!();
    gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }
  const held = [make()];
  const during = used();
  held.pop();
  return during - used();
}
