import { expect, test } from "vitest";
import { convertRelaxedToHalf, promote, relaxFloatOps, type PassStep } from "../../src/entries/ir.js";
import { assemble, disassemble, validate } from "../../src/index.js";
import { runPasses } from "../support/passes.js";
import { ENV, randomRelaxed } from "../support/random-shrinking.js";
import { shader } from "../support/validate.js";

const BOTH = [relaxFloatOps, convertRelaxedToHalf];

function run(words: Uint32Array, steps: PassStep[]): string {
  const output = runPasses(words, steps);
  expect(validate(output, { env: ENV })).toEqual([]);
  return disassemble(output, { indent: false });
}

/** A vertex shader that reads `%x` and writes `%y`. */
function vertex(body: string, { head = "", modes = "", annotations = "", globals = "" } = {}) {
  const text = shader({
    head: `${head} %glsl = OpExtInstImport "GLSL.std.450"`,
    entry: `OpEntryPoint Vertex %main "main" %in %out ${modes}`,
    annotations: `OpDecorate %in Location 0 OpDecorate %out Location 0 ${annotations}`,
    globals: `%pIn = OpTypePointer Input %f32 %in = OpVariable %pIn Input
      %pOut = OpTypePointer Output %f32 %out = OpVariable %pOut Output ${globals}`,
    body: `%x = OpLoad %f32 %in ${body} OpStore %out %y`,
  });
  return assemble(text, { env: ENV });
}

const SQUARE = "%y = OpFMul %f32 %x %x";
const conversionsIn = (text: string) => text.match(/OpFConvert/g)?.length ?? 0;

test("converts once on the way in and once on the way out, and makes constants halves", () => {
  const text = run(vertex("%a = OpFMul %f32 %x %x %b = OpFAdd %f32 %a %f1 %y = OpFSub %f32 %b %x"), BOTH);
  expect(text).toMatch(/OpCapability Float16[^]*OpFAdd %half %\w+ %half_0x1p_0/);
  expect(conversionsIn(text)).toBe(2);
});

test("keeps a loop's state in halves", () => {
  const loop = `OpBranch %head %head = OpLabel %sum = OpPhi %f32 %x %entry %y %head %y = OpFAdd %f32 %sum %f1
    %more = OpFOrdLessThan %bool %y %f1 OpLoopMerge %done %head None OpBranchConditional %more %head %done %done = OpLabel`;
  const text = run(vertex(loop, { annotations: "OpDecorate %y RelaxedPrecision" }), [convertRelaxedToHalf]);
  expect(text).toContain("OpPhi %half");
  expect(conversionsIn(text)).toBe(2);
});

test("takes the place of the module's own conversions", () => {
  const body = `%h = OpFConvert %f16 %x %a = OpFConvert %f32 %h %b = OpFMul %f32 %a %a
    %c = OpFConvert %f16 %b %d = OpFNegate %f16 %c %y = OpFConvert %f32 %d`;
  const text = run(vertex(body, { head: "OpCapability Float16", globals: "%f16 = OpTypeFloat 16" }), BOTH);
  expect(conversionsIn(text)).toBe(2);
});

const mode = (name: string, width: number) => ({
  head: `OpCapability ${name}`,
  modes: `OpExecutionMode %main ${name} ${width}`,
});

test.each([
  ["precise arithmetic", SQUARE, { annotations: "OpDecorate %y NoContraction" }],
  ["an invariant output", SQUARE, { annotations: "OpDecorate %out Invariant" }],
  ["a mode for floats", SQUARE, mode("DenormPreserve", 32)],
  ["a mode for halves", SQUARE, mode("RoundingModeRTZ", 16)],
  ["a large constant", "%y = OpFMul %f32 %x %k", { globals: "%k = OpConstant %f32 1e6" }],
  ["a small constant", "%y = OpFAdd %f32 %x %k", { globals: "%k = OpConstant %f32 1e-8" }],
  ["a length", "%y = OpExtInst %f32 %glsl Length %x", {}],
  ["mere moves", "%v = OpCompositeConstruct %f32x2 %x %x %y = OpCompositeExtract %f32 %v 1", {}],
])("leaves %s alone, and adds no capability", (_, body, parts) => {
  const annotations = `${"annotations" in parts ? parts.annotations : ""} OpDecorate %y RelaxedPrecision`;
  expect(run(vertex(body, { ...parts, annotations }), BOTH)).not.toMatch(/Float16|%half/);
});

test("converts only what is relaxed, and relaxes only what may be", () => {
  expect(run(vertex(SQUARE), [convertRelaxedToHalf])).not.toContain("Float16");
  const marks = (annotations: string) =>
    run(vertex(SQUARE, { annotations }), [relaxFloatOps]).split("Relaxed").length - 1;
  expect(["", "OpDecorate %y NoContraction", "OpDecorate %out Invariant"].map(marks)).toEqual([2, 1, 0]);
});

test("random kernels stay valid, convert no conversion, and need no second run", () => {
  let converted = 0;
  for (let seed = 0; seed < 40; seed++) {
    const steps = [promote, ...(seed % 4 === 0 ? BOTH : [convertRelaxedToHalf])];
    const text = run(randomRelaxed(seed), steps);
    const conversions = new Map(
      [...text.matchAll(/(%\w+) = OpFConvert %\w+ (%\w+)/g)].map(([, to, from]) => [to, from]),
    );
    expect(
      [...conversions.values()].filter((it) => conversions.has(it)),
      `seed ${seed}`,
    ).toEqual([]);
    expect(text.includes("OpCapability Float16"), `seed ${seed}`).toBe(text.includes("OpTypeFloat 16"));
    expect(run(randomRelaxed(seed), [...steps, convertRelaxedToHalf]), `seed ${seed}`).toBe(text);
    if (conversions.size > 0) converted++;
  }
  expect(converted).toBeGreaterThan(20);
});
