// Runs a plan. Threads take tasks from one shared counter, and the main thread works too, so a worker that is slow
// to start holds nothing up.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { tuneEngine } from "./engine.js";
import { describe, Exit, onFile, overhear, retell, tally, tell } from "./failure.js";
import { fingerprintOf, loadCrypto, type Fingerprint } from "./fingerprint.js";
import type { Freshness, Made } from "./freshness.js";
import { bytesOf, writeTarget, type Data, type Target } from "./output.js";
import type { Plan, Task } from "./plan.js";
import { ROLE, ROLE_VARIABLE, THREAD } from "./role.js";
import { sizeOf } from "./search.js";
import { holdingSignals, pollEvents } from "./signals.js";
import { isTerminal, STDERR } from "./streams.js";

/** Gives one output of an input, and the fingerprint of the bytes that it was made from, or throws. */
export type Convert = (path: string, variant: number) => [Data, Fingerprint];

/** What became of the task with this index: what was made, or the text of its failure. */
type Report = (index: number, outcome: Made | string) => void;

interface Threads {
  /** The arguments that make a worker do what the main thread does. */
  readonly argv: string[];
  /** The number of threads, or else the bytes of input that make one more worth starting. */
  readonly count: number | undefined;
  readonly bytesPerThread: number;
  /** See `tuneEngine`. */
  readonly isSpread: boolean | undefined;
}

enum Counter {
  Next,
  Finished,
  Length,
}

interface Queue {
  readonly tasks: { readonly input: string; readonly variant: number; readonly target: Target }[];
  readonly counters: Int32Array;
  /** One more than the index of the task that this thread is at, or 0 between tasks. It outlives a thread that dies. */
  readonly current: Int32Array;
}

const sharedIntegers = (length: number): Int32Array => new Int32Array(new SharedArrayBuffer(length * 4));

/** How often the main thread looks up from its work, in milliseconds. */
const TICK = 100;
const CLEAR_LINE = "\r\x1b[K";

async function drain(convert: Convert, { tasks, counters, current }: Queue, report: Report): Promise<void> {
  const folders = new Set<string>();
  let nextPoll = Date.now() + TICK;
  for (let index; (index = Atomics.add(counters, Counter.Next, 1)) < tasks.length;) {
    const { input, variant, target } = tasks[index];
    current[0] = index + 1;
    try {
      const [[data, read], notes] = overhear(() => convert(input, variant));
      const bytes = bytesOf(data);
      const folder = dirname(target.path);
      if (!folders.has(folder)) onFile("write", target.name, () => mkdirSync(folder, { recursive: true }));
      folders.add(folder);
      writeTarget(target, bytes);
      report(index, [read, fingerprintOf(bytes), notes]);
    } catch (error) {
      report(index, describe(error, input));
    }
    current[0] = 0;
    Atomics.add(counters, Counter.Finished, 1);
    if (Date.now() < nextPoll) continue;
    await pollEvents();
    nextPoll = Date.now() + TICK;
  }
}

/** On a worker thread, does a share of the main thread's batch. Returns whether this is one. */
export async function helpWithBatch(convert: Convert): Promise<boolean> {
  if (ROLE !== THREAD) return false;
  const threads = await import("node:worker_threads");
  await drain(convert, threads.workerData as Queue, (...message) => threads.parentPort!.postMessage(message));
  return true;
}

/** A thread that dies, as when it runs out of memory, fails the file that it was at. The others do the rest. */
async function runWorker(argv: string[], queue: Queue, report: Report): Promise<void> {
  const { Worker } = await import("node:worker_threads");
  process.env[ROLE_VARIABLE] = THREAD;
  const current = sharedIntegers(1);
  const workerData: Queue = { ...queue, current };
  // Left to itself, a worker would open process.stdout, which makes a pipe non-blocking for every process on it.
  const worker = new Worker(process.argv[1], { argv, workerData, stdout: true, stderr: true });
  let cause: unknown;
  worker.on("message", (message: Parameters<Report>) => report(...message)).on("error", (error) => (cause = error));
  await new Promise((resolve) => worker.on("exit", resolve));
  if (current[0] === 0) return;
  report(current[0] - 1, describe(cause, queue.tasks[current[0] - 1].input));
  Atomics.add(queue.counters, Counter.Finished, 1);
}

/** One core is left to V8, which compiles and collects garbage on threads of its own. */
async function threadsFor(bytes: number, bytesPerThread: number): Promise<number> {
  const repaid = Math.floor(bytes / bytesPerThread);
  return repaid < 2 ? 1 : Math.min(repaid, (await import("node:os")).availableParallelism() - 1) || 1;
}

/** The tasks that need doing. Of the others, it tells again what their work told. */
export function staleTasks({ tasks }: Plan, freshness: Freshness | undefined): Task[] {
  return tasks.filter((task) => {
    const notes = freshness?.notesIfFresh(task);
    if (notes) retell(notes);
    return notes === undefined;
  });
}

/** Does `stale`, which are tasks of the plan. */
export async function convertAll(
  convert: Convert,
  plan: Plan,
  stale: Task[],
  freshness: Freshness | undefined,
  { argv, count, bytesPerThread, isSpread }: Threads,
): Promise<Exit> {
  const tasks = stale.map(({ source, variant, target }) => ({ input: source.path, variant, target }));
  const sizes = stale.map(({ source }) => sizeOf(source));
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  const total = plan.tasks.length + plan.failures.length;
  const queue = { tasks, counters: sharedIntegers(Counter.Length), current: sharedIntegers(1) };
  const threads = Math.min(tasks.length, count ?? (await threadsFor(bytes, bytesPerThread)));
  const live = (await isTerminal(STDERR)) && process.env.TERM !== "dumb";
  const say = (text: string): void => tell(live ? CLEAR_LINE + text : text);
  const finished = (): number => Atomics.load(queue.counters, Counter.Finished);
  const stop = (): number => Atomics.store(queue.counters, Counter.Next, tasks.length);

  plan.failures.forEach(say);
  let failed = plan.failures.length;
  const record = freshness?.start(stale);
  // The outputs of one input often fail alike.
  const said = new Set<string>();
  const report: Report = (index, outcome) => {
    if (typeof outcome !== "string") return record?.(index, outcome);
    failed++;
    if (!said.has(outcome)) say(outcome);
    said.add(outcome);
  };

  if (tasks.length > 0) loadCrypto();
  tuneEngine(sizes, isSpread);
  await holdingSignals(async () => {
    const progress = (): void => say(`${finished()} of ${tasks.length} files`);
    const timer = live ? setInterval(progress, TICK) : undefined;
    const workers = Array.from({ length: threads - 1 }, () => runWorker(argv, queue, report));
    const shares = [...workers, pollEvents().then(() => drain(convert, queue, report))];
    await Promise.allSettled(shares.map((share) => share.catch(stop)));
    clearInterval(timer);
    freshness?.save(plan);
    say(finished() < tasks.length ? `stopped after ${finished()} of ${tasks.length} files\n` : "");
    await Promise.all(shares);
  }, stop);

  if (failed > 0) say(tally(failed, total));
  else if (live) {
    const fresh = total > tasks.length ? `; ${total - tasks.length} up to date` : "";
    say(`wrote ${tasks.length} ${tasks.length === 1 ? "file" : "files"}${fresh}\n`);
  }
  return failed > 0 ? Exit.BadInput : Exit.Done;
}
