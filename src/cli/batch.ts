// Runs a plan. Threads take tasks from one shared counter, and the main thread works too, so a worker that is slow
// to start holds nothing up.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { describe, Exit, onFile, tally, tell } from "./failure.js";
import { writeTarget, type Data } from "./output.js";
import type { Plan, Task } from "./plan.js";
import { holdingSignals, pollEvents } from "./signals.js";
import { isTerminal, STDERR } from "./streams.js";

/** Gives the output of one input, or throws. */
type Convert = (path: string) => Data;

interface Threads {
  /** The arguments that make a worker do what the main thread does. */
  readonly argv: string[];
  /** The number of threads, or else the bytes of input that make one more worth starting. */
  readonly count: number | undefined;
  readonly bytesPerThread: number;
}

enum Counter {
  Next,
  Finished,
  Length,
}

interface Queue {
  readonly tasks: Task[];
  readonly counters: Int32Array;
  /** One more than the index of the task that this thread is at, or 0 between tasks. It outlives a thread that dies. */
  readonly current: Int32Array;
}

const sharedIntegers = (length: number): Int32Array => new Int32Array(new SharedArrayBuffer(length * 4));

/** How often the main thread looks up from its work, in milliseconds. */
const TICK = 100;
const CLEAR_LINE = "\r\x1b[K";

async function drain(
  convert: Convert,
  { tasks, counters, current }: Queue,
  fail: (text: string) => void,
): Promise<void> {
  const folders = new Set<string>();
  let nextPoll = Date.now() + TICK;
  for (let index; (index = Atomics.add(counters, Counter.Next, 1)) < tasks.length;) {
    const { input, target } = tasks[index];
    current[0] = index + 1;
    try {
      const data = convert(input);
      const folder = dirname(target.path);
      if (!folders.has(folder)) onFile("write", target.name, () => mkdirSync(folder, { recursive: true }));
      folders.add(folder);
      writeTarget(target, data);
    } catch (error) {
      fail(describe(error, input));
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
  const threads = await import("node:worker_threads");
  const port = threads.parentPort;
  if (port) await drain(convert, threads.workerData as Queue, (text) => port.postMessage(text));
  return port !== null;
}

/** A thread that dies, as when it runs out of memory, fails the file that it was at. The others do the rest. */
async function runWorker(argv: string[], queue: Queue, fail: (text: string) => void): Promise<void> {
  const { Worker } = await import("node:worker_threads");
  const current = sharedIntegers(1);
  const workerData: Queue = { ...queue, current };
  // Left to itself, a worker would open process.stdout, which makes a pipe non-blocking for every process on it.
  const worker = new Worker(process.argv[1], { argv, workerData, stdout: true, stderr: true });
  let cause: unknown;
  worker.on("message", fail).on("error", (error) => (cause = error));
  await new Promise((resolve) => worker.on("exit", resolve));
  if (current[0] === 0) return;
  fail(describe(cause, queue.tasks[current[0] - 1].input));
  Atomics.add(queue.counters, Counter.Finished, 1);
}

/** One core is left to V8, which compiles and collects garbage on threads of its own. */
async function threadsFor(bytes: number, bytesPerThread: number): Promise<number> {
  const repaid = Math.floor(bytes / bytesPerThread);
  return repaid < 2 ? 1 : Math.min(repaid, (await import("node:os")).availableParallelism() - 1) || 1;
}

export async function convertAll(
  convert: Convert,
  plan: Plan,
  { argv, count, bytesPerThread }: Threads,
): Promise<Exit> {
  const { tasks } = plan;
  const total = tasks.length + plan.failures.length;
  const queue = { tasks, counters: sharedIntegers(Counter.Length), current: sharedIntegers(1) };
  const threads = Math.min(tasks.length, count ?? (await threadsFor(plan.bytes, bytesPerThread)));
  const live = (await isTerminal(STDERR)) && process.env.TERM !== "dumb";
  const say = (text: string): void => tell(live ? CLEAR_LINE + text : text);
  const finished = (): number => Atomics.load(queue.counters, Counter.Finished);
  const stop = (): number => Atomics.store(queue.counters, Counter.Next, tasks.length);

  let failed = 0;
  function fail(text: string): void {
    failed++;
    say(text);
  }
  plan.failures.forEach(fail);

  await holdingSignals(async () => {
    const progress = (): void => say(`${finished()} of ${tasks.length} files`);
    const timer = live ? setInterval(progress, TICK) : undefined;
    const workers = Array.from({ length: threads - 1 }, () => runWorker(argv, queue, fail));
    const shares = [...workers, pollEvents().then(() => drain(convert, queue, fail))];
    await Promise.allSettled(shares.map((share) => share.catch(stop)));
    clearInterval(timer);
    say(finished() < tasks.length ? `stopped after ${finished()} of ${tasks.length} files\n` : "");
    await Promise.all(shares);
  }, stop);

  if (failed > 0) say(tally(failed, total));
  else if (live) say(`wrote ${total} ${total === 1 ? "file" : "files"}\n`);
  return failed > 0 ? Exit.BadInput : Exit.Done;
}
