// The error of a link that fails.
import { SpirvError } from "../error.js";

/** One reason why modules do not link. */
export interface LinkProblem {
  /** Stable, such as `"link/unresolved-import"`. */
  readonly code: string;
  readonly message: string;
}

/** Lists everything that stopped a link. Its code is `"link/failed"`. */
export class LinkError extends SpirvError {
  readonly problems: readonly LinkProblem[];

  /** @internal */
  constructor(problems: readonly LinkProblem[]) {
    super("link/failed", `cannot link:${problems.map(({ message }) => `\n  ${message}`).join("")}`);
    this.problems = problems;
  }
}
