// The instructions of a module as a table of numbers: a row for each, in order, and a typed array for each column. An
// object for each would outlive V8's young generation on a large module, and collecting would take most of the time.
import { IdTable } from "../../binary/id-table.js";
import { HeaderWord } from "../../binary/input.js";
import type { Reusable } from "../../binary/scratch.js";
import { endOf } from "../../spec/first-word.js";

const MIN_ROWS = 4096;
const MAX_IDLE_ROWS = 1 << 18;

/**
 * What the well-formedness check saw in an instruction, so that later walks can skip most rows. A bit may be set in
 * vain, so a rule still looks for itself.
 */
export enum Uses {
  /** An operand is a pointer. */
  Pointer = 1,
  /** An operand is a function, a parameter, or from another block that may not dominate it. */
  Elsewhere = 2,
  /** An operand is made by `OpSampledImage`. */
  SampledImage = 4,
  /** An operand or the result may hold 8- or 16-bit numbers. */
  Narrow = 8,
  /** The type of an operand or of the result is a function type. */
  FunctionType = 16,
  PointerResult = 32,
  /** Assumed of an instruction whose check did not finish. */
  Anything = 63,
}

function countRows(words: Uint32Array): number {
  let count = 1;
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) count++;
  return count;
}

/** Rows, blocks, functions and types are all numbered from 1, so that 0 means none in every column. */
export class Rows implements Reusable {
  /** The row after the last. */
  end = 1;
  /** By id: the row that defines it. The first wins. */
  readonly ofId = new IdTable();
  /** By id: the number of the type that it declares. */
  readonly declared = new IdTable();

  /** The word offset. */
  at = new Int32Array(0);
  op = new Int32Array(0);
  /** How many words its result type and id take. */
  resultWords = new Uint8Array(0);
  /** The number of its result type. */
  type = new Int32Array(0);
  /** The number of its function, which holds its `OpFunction`, parameters and end too. */
  fn = new Int32Array(0);
  /** The number of its block; a label is in its own. */
  block = new Int32Array(0);
  /** The number of its object, if the context keeps one. */
  kept = new Int32Array(0);
  /** The number of its list of decorations. If it has just one, this may instead be minus the row that gives it. */
  decorations = new Int32Array(0);
  /** `Uses` bits. */
  uses = new Uint8Array(0);
  /** The `Uses` bits that it gives its users, once it has been checked and found to be a plain value. */
  gives = new Uint8Array(0);

  /** By block: the row of its label, and the row after its last. */
  blockStart = new Int32Array(0);
  blockEnd = new Int32Array(0);

  /** Makes room for a module that has been walked. */
  start(words: Uint32Array): this {
    this.ofId.reset(words[HeaderWord.Bound], words.length);
    this.declared.reset(words[HeaderWord.Bound], words.length);
    // There are fewer rows than words, so a small module need not be counted.
    const most = words.length <= this.at.length ? words.length : countRows(words);
    if (most > this.at.length) this.allocate(Math.max(most, MIN_ROWS));
    else {
      // The other columns are written before they are read.
      this.kept.fill(0, 0, most);
      this.decorations.fill(0, 0, most);
      this.gives.fill(0, 0, most);
    }
    return this;
  }

  release(): boolean {
    return this.at.length <= MAX_IDLE_ROWS && this.ofId.release() && this.declared.release();
  }

  private allocate(length: number): void {
    this.at = new Int32Array(length);
    this.op = new Int32Array(length);
    this.resultWords = new Uint8Array(length);
    this.type = new Int32Array(length);
    this.fn = new Int32Array(length);
    this.block = new Int32Array(length);
    this.kept = new Int32Array(length);
    this.decorations = new Int32Array(length);
    this.uses = new Uint8Array(length);
    this.gives = new Uint8Array(length);
    this.blockStart = new Int32Array(length);
    this.blockEnd = new Int32Array(length);
  }
}
