// --watch runs a command again whenever its inputs change. It asks the search that the command itself uses, over and
// over. So it sees just what a new run would, through links, renames and mounts, of which events tell only a part.
import { statSync } from "node:fs";
import { printable } from "../text/printable.js";
import { Exit, failureOf, tell, UsageError } from "./failure.js";
import { settlesAt, stampOf, tickOf } from "./fingerprint.js";
import { Search } from "./search.js";
import { descriptorOf, STDIN } from "./streams.js";

export const watchFlag = { watch: { help: "Run again whenever an input changes, until Ctrl+C." } } as const;

export interface Watched {
  /** Files, folders and globs. */
  readonly inputs: readonly string[];
  readonly extension: string;
  readonly outDir: string | undefined;
}

/** The least milliseconds between two looks. In a large tree it grows, so that looking takes a tenth of the time. */
const INTERVAL = 50;
const REST_PER_LOOK = 9;
/** How often a run is put off for inputs that are still changing, as when a compiler is writing them. */
const MAX_DELAYS = 10;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

interface View {
  readonly state: string;
  /** The milliseconds until every further write will show in the state. */
  readonly unsettled: number;
}

async function look({ inputs, extension, outDir }: Watched): Promise<View> {
  try {
    const { sources, failures } = await Search.of(inputs, extension, outDir);
    const now = Date.now();
    return {
      state: [...failures, ...sources.map(({ path, stats }) => `${path} ${stampOf(stats)}`)].join("\n"),
      unsettled: sources.reduce(
        (most, { stats }) => Math.max(most, Math.min(settlesAt(stats) - now, tickOf(stats))),
        0,
      ),
    };
  } catch (error) {
    // The run meets the same fault, and tells it.
    return { state: String(error), unsettled: 0 };
  }
}

async function settledState(watched: Watched): Promise<string> {
  let view = await look(watched);
  for (let delays = 0; view.unsettled > 0; delays++) {
    await sleep(view.unsettled + 1);
    if (delays === MAX_DELAYS) break;
    const next = await look(watched);
    if (next.state === view.state) break;
    view = next;
  }
  return view.state;
}

async function changeFrom(state: string, watched: Watched): Promise<void> {
  for (let rest = INTERVAL; ;) {
    await sleep(rest);
    const start = performance.now();
    if ((await look(watched)).state !== state) return;
    rest = Math.max(INTERVAL, (performance.now() - start) * REST_PER_LOOK);
  }
}

/** A stream can be read only once. */
export function requireWatchable(inputs: readonly string[]): void {
  function isStream(path: string): boolean {
    if (descriptorOf(path, STDIN) !== undefined) return true;
    try {
      const stats = statSync(path);
      return !stats.isFile() && !stats.isDirectory();
    } catch {
      return false;
    }
  }
  if (inputs.length === 0 || inputs.some(isStream))
    throw new UsageError("--watch needs files, folders or globs; it cannot watch standard input or a pipe");
}

/**
 * Ends only by a signal, or by a `UsageError` of the first run.
 * @param watchedNow is asked before each run, since a file of flags may name other inputs by then
 */
export async function watch(watchedNow: () => Watched, run: () => Promise<Exit>): Promise<never> {
  for (let isFirst = true; ; isFirst = false) {
    const watched = watchedNow();
    // Taken before the run, so that a change during it brings another.
    const state = await settledState(watched);
    const exit = await run().catch((error) => {
      const { name, message } = failureOf(error, "spirts");
      if (name === "UsageError" && isFirst) throw error;
      tell(name === "UsageError" ? `spirts: error: ${printable(message)}\n` : `${message}\n`);
      return Exit.BadInput;
    });
    tell(`${exit === Exit.Done ? "done" : "failed"}; watching for changes\n`);
    await changeFrom(state, watched);
  }
}
