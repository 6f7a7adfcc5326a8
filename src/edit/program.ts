// The way from words to the IR and back, for the edits that need it.
import { toWords, type Input } from "../binary/input.js";
import { liftToWords } from "../ir/lift.js";
import { lower } from "../ir/lower.js";
import { PassManager, type Pass } from "../ir/pass-manager.js";
import type { Program } from "../ir/program.js";
import { blamingInput } from "../validate/require-valid.js";

/** Runs the passes of an edit, whose statistics nobody reads. */
export function runPasses(program: Program, ...passes: Pass[]): void {
  new PassManager(passes, { skipStatistics: true }).run(program);
}

/** If the edit fails and the input is not valid, the error says what is wrong with the input. */
export function editProgram(input: Input, edit: (program: Program) => void): Uint32Array {
  const words = toWords(input);
  return blamingInput(words, {}, () => {
    const program = lower(words, { keepsSourceBytes: true });
    edit(program);
    return liftToWords(program);
  });
}
