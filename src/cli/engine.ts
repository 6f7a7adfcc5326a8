// The command owns its process, so it may fit V8 to the run. Each flag here is in every V8 from that of Node 20.1 on.
// Once a flag is set, V8 refuses all code that was compiled ahead, which is that of Node's own modules and of its
// compile cache. So whatever the run needs is loaded first.
import type * as V8 from "node:v8";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- it takes 2 ms to load, and small runs do without
export const v8 = (): typeof V8 => require("node:v8") as typeof V8;

/** On less input than this, loading node:v8 costs more than it can save. */
export const SMALL_BYTES = 100_000;

/** Spread work on less than this is over before optimized code repays its compiling, which the exit also waits for. */
const SHORT_BATCH_BYTES = 500_000;

/** The milliseconds after which such a batch has proved to be long work after all. */
const PATIENCE = 500;

/**
 * Call it before work on inputs with these numbers of bytes. The flags hold for every thread.
 * @param isSpread whether the work's time is spread over hundreds of functions, and not spent in a few loops
 */
export function tuneEngine(sizes: readonly number[], isSpread = false): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (bytes < SMALL_BYTES) return;
  const set = v8().setFlagsFromString;
  // A run is mostly warm-up, which ends sooner when V8 compiles smaller pieces.
  set("--max-inlined-bytecode-size-cumulative=200");
  // Only between files can the optimizer be let in again, so each must be small.
  if (!isSpread || bytes > SHORT_BATCH_BYTES || sizes.some((size) => size > SMALL_BYTES / 2)) return;
  set("--no-opt");
  // A function then remembers where its properties lie from its first call on.
  set("--no-lazy-feedback-allocation");
  setTimeout(() => set("--opt"), PATIENCE).unref();
}
