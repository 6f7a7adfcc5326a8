/** Where bad input was found: a word of a binary, or a line and column (both from 1) of a text. */
export interface Place {
  wordOffset?: number;
  line?: number;
  column?: number;
}

/** The only thing that spirts throws for bad input. `code` is stable; the message is for people. */
export class SpirvError extends Error implements Place {
  override readonly name = "SpirvError";
  readonly code: string;
  readonly wordOffset?: number;
  readonly line?: number;
  readonly column?: number;

  constructor(code: string, message: string, place: Place = {}) {
    super(message);
    this.code = code;
    this.wordOffset = place.wordOffset;
    this.line = place.line;
    this.column = place.column;
  }
}

/** Runs `work`, and puts `when` before the message of any `SpirvError` that it throws. */
export function blaming<T>(when: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof SpirvError ? new SpirvError(error.code, `${when}: ${error.message}`, error) : error;
  }
}
