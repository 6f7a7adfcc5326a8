import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { caseText } from "../support/assembly-text.js";
import { stableTrip, trip, withoutIds } from "../support/ir-checks.js";
import { KEPT_SAMPLES, sample, SAMPLE_ENV } from "../support/ir-samples.js";
import { IN_A_ROW, largeProgram, NESTED } from "../support/large-programs.js";
import { ENV, FLAVORS, randomProgram } from "../support/random-cfg.js";
import { compileShader, expectValid } from "../support/reference-tools.js";

test.each(FLAVORS)("random %s programs come back valid", (flavor) => {
  const inputs = Array.from({ length: 500 }, (_, seed) => randomProgram(flavor, seed));
  const env = flavor === "kernel" ? "spv1.3" : ENV;
  if (flavor !== "unstructured") expectValid(inputs, env);
  expectValid(inputs.map(trip), env);
});

test.each([true, false])("repeated and nested shapes come back valid (merges: %s)", (hasMerges) => {
  const shapes = [...Object.values(IN_A_ROW), ...Object.values(NESTED)];
  expectValid(
    shapes.map((shape) => trip(largeProgram(shape, 100, hasMerges))),
    ENV,
  );
});

test.each(readdirSync("test/cases").filter((name) => name.startsWith("ir-")))("%s comes back valid", (name) => {
  const text = caseText(name);
  const env = /^; env: (\S+)/m.exec(text)?.[1] ?? "vulkan1.3";
  const input = assemble(text, { env });
  expectValid([input, stableTrip(input)], env);
});

test("the samples are valid, and come back valid", () => {
  const inputs = Object.values(KEPT_SAMPLES).map(sample);
  expectValid([...inputs, ...inputs.map(trip)], SAMPLE_ENV);
});

const DEBUG_STATE = /^Op(No)?Line|(?<=^OpExtInst \S+ \(OpExtInstImport \S+ )Debug(No)?(Line|Scope)\b/;
// These are rebuilt, and some go where a block does nothing else.
const PLUMBING = /^Op(Label|Branch|Phi|Undef|Unreachable|SelectionMerge|LoopMerge|FunctionEnd|FunctionParameter)\b/;

/** Each instruction of the functions, with the lines and the scope in force. */
function locatedCode(words: Uint32Array): string[] {
  const lines = withoutIds(words);
  const bare = withoutIds(words, 0);
  const located: string[] = [];
  let state = {};
  for (let i = lines.findIndex((line) => line.startsWith("OpFunction ")) + 1; i < lines.length; i++) {
    if (lines[i] === "OpLabel" || lines[i] === "OpFunctionEnd") state = {};
    const change = DEBUG_STATE.exec(lines[i])?.[0];
    if (change) state[change.replace("No", "")] = change.includes("No") ? undefined : lines[i];
    else if (!PLUMBING.test(lines[i]))
      located.push([bare[i], state.OpLine, state.DebugLine, state.DebugScope].join(" @ "));
  }
  return located.sort();
}

test.each(["debug-info.frag", "debug-info.comp"].flatMap((name) => ["-g", "-gV", "-gVS"].map((flag) => [name, flag])))(
  "%s built with %s keeps its lines and scopes",
  (name, flag) => {
    const input = compileShader(name, flag);
    const output = stableTrip(input);
    expectValid([output], "vulkan1.3");
    expect(locatedCode(input).join()).toMatch(flag === "-g" ? "OpLine" : "DebugScope");
    expect(locatedCode(output)).toEqual(locatedCode(input));
    expect(output.length).toBeLessThanOrEqual(input.length);
  },
);
