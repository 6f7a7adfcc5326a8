// The modules of test/cases. A header may say `words in: [...] out: [...]`: the first words of the buffer at set 0,
// binding 0, before and after one workgroup or fragment runs. `; env:` names the target, where it is not spv1.6.
import { assemble } from "../../src/index.js";
import { caseFiles, caseText } from "./assembly-text.js";

export function readCase(file: string) {
  const text = caseText(file);
  const env = /^; env: (\S+)/m.exec(text)?.[1] ?? "spv1.6";
  const [input, output] = (/words in: \[(.*?)\] out: \[(.*?)\]/.exec(text) ?? [])
    .slice(1)
    .map((list) => list.split(",").map((word) => Number(word) >>> 0));
  return {
    name: file.replace(".spvasm", ""),
    env,
    words: assemble(text, { env }),
    input,
    output,
    pushed: JSON.parse(/Push constant words: (\[.*?\])/.exec(text)?.[1] ?? "[]") as number[],
    fragment: /OpEntryPoint Fragment/.test(text),
    /** The words hold only once the module is linked with its other half. */
    linked: /^; Linked,/m.test(text),
  };
}

export type Case = ReturnType<typeof readCase>;

export const cases = caseFiles.map(readCase);
export const runnableCases = cases.filter(({ output, linked }) => output && !linked);
