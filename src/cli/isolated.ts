// A process that runs out of heap aborts, and cannot catch that. Nor can it rely on a thread to take the blow, since one
// large allocation there ends the process too. So work on an input that might not fit runs in a process of its own,
// which is the same command started again. It gets the bytes and gives the result, and writes no file.
import type * as ChildProcess from "node:child_process";
import { SpirvError } from "../error.js";
import { SMALL_BYTES, tuneEngine, v8 } from "./engine.js";
import { overhear, tell } from "./failure.js";
import { ROLE, ROLE_VARIABLE } from "./role.js";
import { readAll, STDIN, STDOUT, writeAll } from "./streams.js";

/** The most heap that work is taken to need for a byte of input. An instruction of 4 bytes can take 600 in the IR. */
const HEAP_PER_BYTE = 200;

/** The same for work that keeps its data in buffers, and on the heap little but names. */
export const LEAN_HEAP_PER_BYTE = 30;

/** An error's class and fields do not survive cloning. */
interface Thrown {
  readonly isSpirvError: boolean;
  readonly fields: { readonly name: string; readonly message: string };
}

type Reply<R> = [outcome: { result: R } | Thrown, told: string];

const bytesIn = (args: unknown[]): number =>
  args.flat().reduce((sum: number, it) => sum + (ArrayBuffer.isView(it) ? it.byteLength : 0), 0);

const heapLimit = (): number => v8().getHeapStatistics().heap_size_limit;

const tooLarge = (): SpirvError =>
  new SpirvError(
    "binary/too-large",
    "this is too large for Node's heap; give it more with NODE_OPTIONS=--max-old-space-size=MEGABYTES",
  );

/** Work whose arguments and result can be cloned, and which has no effect but what it tells. */
export class Isolated<A extends unknown[], R> {
  /**
   * In the process that was started for the work called `name`, this does the work and exits. So a command makes it
   * before it touches any file.
   * @param argv the arguments that repeat the command
   */
  constructor(
    private readonly name: string,
    private readonly argv: readonly string[],
    private readonly work: (...args: A) => R,
    private readonly heapPerByte = HEAP_PER_BYTE,
  ) {
    if (ROLE === name) this.answer();
  }

  /** Gives the work's result or throws its error. Throws a `SpirvError` if the heap is too small. */
  run(...args: A): R {
    if (this.fits(args)) return this.work(...args);
    const [outcome, told] = this.ask(args);
    tell(told);
    if ("result" in outcome) return outcome.result;
    throw Object.assign(outcome.isSpirvError ? new SpirvError("", "") : new Error(), outcome.fields);
  }

  /** Only throws if the heap is too small. For a caller that must do the like of the work in this process. */
  rehearse(...args: A): void {
    if (!this.fits(args)) this.ask(args);
  }

  private fits(args: A): boolean {
    const bytes = bytesIn(args);
    return bytes < SMALL_BYTES || bytes * this.heapPerByte < heapLimit();
  }

  private ask(args: A): Reply<R> {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- it is slow to load, and few runs need it
    const { spawnSync } = require("node:child_process") as typeof ChildProcess;
    const { status, signal, stdout, stderr, error } = spawnSync(
      process.execPath,
      [...process.execArgv, process.argv[1], ...this.argv],
      { input: v8().serialize(args), env: { ...process.env, [ROLE_VARIABLE]: this.name }, maxBuffer: Infinity },
    );
    if (status === 0) return v8().deserialize(stdout) as Reply<R>;
    // The system kills a process when the machine itself has no more memory.
    if (signal === "SIGKILL" || /out of memory|\bOOM\b/.test(String(stderr))) throw tooLarge();
    throw error ?? new Error(`the process for a large input ended with ${signal ?? status}`);
  }

  private answer(): never {
    const args = v8().deserialize(readAll(STDIN, () => {})) as A;
    tuneEngine([bytesIn(args)]);
    const reply: Reply<R> = overhear(() => {
      try {
        return { result: this.work(...args) };
      } catch (error) {
        const { name, message } = error as Error;
        return { isSpirvError: error instanceof SpirvError, fields: { ...(error as object), name, message } };
      }
    });
    writeAll(STDOUT, v8().serialize(reply));
    process.exit(0);
  }
}
