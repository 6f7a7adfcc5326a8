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
import { Kind } from "../kinds.js";
import type { Code } from "./code.js";

/** The step of an invocation that has ended. */
export const DONE = 0;

/** Engines inline this, and not `includes`. */
function holds(steps: Int32Array, step: number): boolean {
  for (let i = 0; i < steps.length; i++) if (steps[i] === step) return true;
  return false;
}

export class Steps {
  /** The step that is being written. */
  current = DONE;
  private count = DONE;
  /** The variable with an invocation's next step. */
  readonly at: string;
  /** No step is written twice in one sweep, so only a later sweep needs to know who has ended. */
  private readonly endings: (() => void)[] = [];

  constructor(private readonly code: Code) {
    this.at = code.variable(Kind.I32);
  }

  next(): number {
    return ++this.count;
  }

  /** Starts the step that every invocation starts at. */
  start(): void {
    this.current = this.next();
    this.code.assign(this.at, `${this.current}`);
    this.code.open("step:");
  }

  /** Leaves the present step for another. */
  goTo(step: number): void {
    const { code } = this;
    const assign = (): void => code.assign(this.at, `${step}`);
    if (step === DONE) this.endings.push(code.withhold(assign));
    else assign();
    code.jump("break step");
  }

  /** Ends the present step, and starts another. With `between`, the sweep ends too, and that text runs before the next. */
  enter(step: number, between?: string): void {
    this.code.close();
    if (between !== undefined) {
      for (const keep of this.endings.splice(0)) keep();
      this.code.between(between);
    }
    this.current = step;
    this.code.open(`step:if(${this.at}===${step})`);
  }

  /** For the text between sweeps: whether any invocation is at a step. */
  isAnyAt(step: number): string {
    return `${this.code.ref(holds)}(${this.at},${step})`;
  }

  /** Lets all the invocations that are at this place come up to it, before any goes on. */
  meet(between = ""): void {
    this.enter(this.current, between);
  }
}
