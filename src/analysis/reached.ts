// Gathers what each entry point uses through its calls, without walking shared functions again.

/** How many roots are simply walked. Most modules have no more entry points than this. */
const FEW_ROOTS = 4;
/** A larger summary is shared but never copied, which keeps the work for one call constant. */
const SMALL = 64;

const NOTHING: ReadonlySet<never> = /* @__PURE__ */ new Set();

/**
 * What each of many functions uses, itself or through its calls. Walking from each would take entry points times
 * functions steps, so a function gets a summary of all that it reaches, wherever that is cheap to make.
 */
export class Reached<F, T> {
  /** `null` for a function that has to be walked. */
  private summaries: Map<F, ReadonlySet<T> | null> | undefined = undefined;
  private roots = 0;

  constructor(
    private readonly calleesOf: (fn: F) => readonly F[],
    private readonly itemsOf: (fn: F) => readonly T[],
  ) {}

  /** Adds to `found` the items of `root` and of all that it calls. */
  from(root: F, found = new Set<T>()): Set<T> {
    if (++this.roots > FEW_ROOTS) this.summarize(root, (this.summaries ??= new Map<F, ReadonlySet<T> | null>()));
    const functions = new Set<F>().add(root);
    let added: Set<ReadonlySet<T>> | undefined;
    for (const fn of functions) {
      const summary = this.summaries?.get(fn);
      if (!summary) {
        for (const item of this.itemsOf(fn)) found.add(item);
        for (const callee of this.calleesOf(fn)) functions.add(callee);
      } else if (!added?.has(summary)) {
        (added ??= new Set()).add(summary);
        for (const item of summary) found.add(item);
      }
    }
    return found;
  }

  /** Callees first. In a cycle, a function meets one that has no summary yet, and so gets none. */
  private summarize(root: F, summaries: Map<F, ReadonlySet<T> | null>): void {
    const stack: [fn: F, isLeaving: boolean][] = [[root, false]];
    for (let top; (top = stack.pop());) {
      const [fn, isLeaving] = top;
      if (isLeaving) summaries.set(fn, this.summaryOf(fn, summaries));
      else if (!summaries.has(fn)) {
        summaries.set(fn, null);
        stack.push([fn, true]);
        for (const callee of this.calleesOf(fn)) stack.push([callee, false]);
      }
    }
  }

  private summaryOf(fn: F, summaries: Map<F, ReadonlySet<T> | null>): ReadonlySet<T> | null {
    let largest: ReadonlySet<T> = NOTHING;
    const parts = new Set<ReadonlySet<T>>();
    for (const callee of this.calleesOf(fn)) {
      const part = summaries.get(callee);
      if (!part) return null;
      parts.add(part);
      if (part.size > largest.size) largest = part;
    }
    parts.delete(largest);
    const more = this.itemsOf(fn).filter((item) => !largest.has(item));
    for (const part of parts) {
      if (part.size > SMALL) return null;
      for (const item of part) if (!largest.has(item)) more.push(item);
    }
    if (more.length === 0) return largest;
    return largest.size > SMALL ? null : new Set([...largest, ...more]);
  }
}
