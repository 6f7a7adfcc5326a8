// Takes all the invocations of a workgroup through the places where they must meet, whichever way each of them goes.
//
// The constructs that hold such a place are cut into steps. Each invocation has the number of the step that it runs
// next, and skips the others. The arms of a branch follow each other, and a loop goes round while any invocation is in it:
//
//   loop { a; barrier; break if d }     for (;;) { sweep { if (at == 1) { a } }
//   b                              =>              sweep { if (at == 1) { if (d) at = 2 } }
//                                                  if (no invocation is at 1) break }
//                                       sweep { if (at == 2) { b } }
//
// So the invocations that run a step in one sweep are just those that SPIR-V has active together.
import type { Code } from "./code.js";

/** The step of an invocation that has ended. */
export const DONE = 0;

export class Steps {
  /** The step that is being written. */
  current = DONE;
  private count = DONE;
  /** By invocation: its next step. */
  readonly at: string;

  constructor(private readonly code: Code) {
    this.at = code.ref(new Int32Array(code.lanes));
  }

  next(): number {
    return ++this.count;
  }

  /** Starts the step that every invocation starts at. */
  start(): void {
    this.current = this.next();
    this.code.effect(`${this.at}[l]=${this.current}`);
    this.code.open("step:");
  }

  /** The statement that leaves the present step for another. */
  goTo(step: number): string {
    return `{${this.at}[l]=${step};break step}`;
  }

  /** Ends the present step, and starts another. With `between`, the sweep ends too, and that text runs before the next. */
  enter(step: number, between?: string): void {
    this.code.close();
    if (between !== undefined) this.code.between(between);
    this.current = step;
    this.code.open(`step:if(${this.at}[l]===${step})`);
  }

  /** Lets all the invocations that are at this place come up to it, before any goes on. */
  meet(between = ""): void {
    this.enter(this.current, between);
  }
}
