// The way from words to the IR and back, for the edits that need it.
import { toWords, type Input } from "../binary/input.js";
import { liftToWords } from "../ir/lift.js";
import { lower } from "../ir/lower.js";
import type { Program } from "../ir/program.js";
import { blamingInput } from "../validate/require-valid.js";

/** If the edit fails and the input is not valid, the error says what is wrong with the input. */
export function editProgram(input: Input, edit: (program: Program) => void): Uint32Array {
  const words = toWords(input);
  return blamingInput(words, {}, () => {
    const program = lower(words);
    edit(program);
    return liftToWords(program);
  });
}
