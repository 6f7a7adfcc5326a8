import { describe, expect, test } from "vitest";
import { bodyOf, lift, lower } from "../../src/entries/ir.js";
import { assemble, LinkageType, Op, parse, SpirvError, StorageClass } from "../../src/index.js";
import { caseFiles, caseText } from "../support/assembly-text.js";
import { instructionsOf } from "../support/instructions.js";
import { countOf, stableTrip, trip, withoutIds } from "../support/ir-checks.js";
import { KEPT_SAMPLES, sample } from "../support/ir-samples.js";
import { storesOf } from "../support/stores.js";

const fromCase = (name: string) => assemble(caseText(name));

const expectKept = (input: Uint32Array) =>
  expect(withoutIds(stableTrip(input)).sort()).toEqual(withoutIds(input).sort());

test.each(Object.entries(KEPT_SAMPLES))("keeps %s", (_, parts) => expectKept(sample(parts)));

test.each(caseFiles.filter((name) => /^(ir|text|binary-(switch|non-utf8))/.test(name)))(
  "%s keeps its code and does not grow",
  (name) => {
    const input = fromCase(name);
    const output = stableTrip(input);
    const work = [Op.Load, Op.Store, Op.SelectionMerge, Op.LoopMerge, Op.SpecConstantOp];
    expect(work.map((op) => countOf(output, op))).toEqual(work.map((op) => countOf(input, op)));
    if (name !== "ir-decoration-groups.spvasm") expect(output.length).toBeLessThanOrEqual(input.length);
  },
);

test("decoration groups are written out on each target", () => {
  const output = trip(fromCase("ir-decoration-groups.spvasm"));
  const notes = withoutIds(output, 0).filter((line) => /Decorat/.test(line));
  const twice = ["% Block", "% DescriptorSet 0", "% Restrict"].flatMap((note) => [note, note]);
  expect(notes.sort()).toEqual([
    ...[...twice, "% Binding 0", "% Binding 1"].sort().map((note) => `OpDecorate ${note}`),
    ...["0 Offset 0", "0 Offset 4", "1 Offset 12", "1 Offset 12"].map((note) => `OpMemberDecorate % ${note}`),
  ]);
  expect(storesOf(output, 41)).toEqual(["1=42"]);
});

test("recursive types are cycles in the IR", () => {
  const { globals } = lower(fromCase("ir-forward-pointer-cycle.spvasm"));
  const branch = globals.find(({ op, args }) => op === Op.TypeStruct && args[0].op === Op.TypeArray)!;
  const leaf = branch.args[1].args[0];
  expect(branch.args[0].args[0].args[0]).toBe(branch);
  expect(leaf.args[0].args[0]).toBe(branch);
  expect(leaf).not.toBe(branch);
});

test("subgroup operations stay on their sides of a loop's merge", () => {
  const input = fromCase("ir-subgroup-op-before-break.spvasm");
  const [main] = lower(input).functions;
  expect(bodyOf(main).nodes.filter(({ op }) => op === Op.GroupNonUniformIAdd)).toHaveLength(1);
  expect(countOf(trip(input), Op.GroupNonUniformIAdd)).toBe(2);
});

test.each([
  [5, undefined, 2],
  [6, undefined, 3],
  [5, "SPV_KHR_maximal_reconvergence", 3],
])("an empty if in SPIR-V 1.%i with extension %s has %i blocks", (minor, extension, blocks) => {
  const branch = "OpSelectionMerge %end None OpBranchConditional %flag %then %end";
  const program = lower(sample({ code: `${branch} %then = OpLabel OpBranch %end %end = OpLabel OpReturn` }));
  program.dialect.versionMinor = minor;
  if (extension) program.dialect.extensions.add(extension);
  expect(countOf(lift(program).assemble(), Op.Label)).toBe(blocks);
});

test("a name or a line does not keep equal types apart", () => {
  const globals = "%a = OpTypeArray %uint %two OpLine %file 1 1 %b = OpTypeArray %uint %two %S = OpTypeStruct %a %b";
  const program = lower(sample({ debug: `%file = OpString "a.glsl" OpName %a "a"`, globals }));
  const [a, b] = program.globals.find(({ op }) => op === Op.TypeStruct)!.args;
  expect(a).toBe(b);
});

test("LinkOnceODR counts as an export, and declarations are written first", () => {
  const program = lower(sample(KEPT_SAMPLES["imports, exports and LinkOnceODR"]));
  expect(program.imports().map(({ name }) => name)).toEqual(["shared", "theirs"]);
  expect(program.exports().map(({ type }) => type)).toEqual([LinkageType.LinkOnceODR, LinkageType.Export]);
  program.functions.reverse();
  expect(lift(program).functions.map(({ blocks }) => blocks.length)).toEqual([0, 1, 1, 1]);
});

test("an entry point lists a variable that a pass made it use", () => {
  const program = lower(sample({}));
  const { Private } = StorageClass;
  const variable = program.global(Op.Variable, program.pointerType(Private, program.intType()), [], [Private]);
  bodyOf(program.functions[0]).nodes.unshift(program.node(Op.Store, null, [variable, program.uint(1)]));
  expect(withoutIds(lift(program).assemble(), 1)).toContain(
    `OpEntryPoint GLCompute (OpFunction % None %) "main" (OpVariable % Private)`,
  );
});

test.each([0, 1, 2, 3])("long source text is split between characters (after %i bytes)", (lead) => {
  const program = lower(sample({ debug: `%file = OpString "a.glsl" OpSource GLSL 450 %file "x"` }));
  const text = (program.sources[0].text = "x".repeat(lead) + "😀".repeat(150_000));
  const output = lift(program).assemble();
  const pieces = instructionsOf(output)
    .filter(([op]) => op === Op.Source || op === Op.SourceContinued)
    .map((inst) => Uint32Array.from(inst.slice(inst[0] === Op.Source ? 4 : 1)))
    .map((words) => new TextDecoder("utf-8", { fatal: true }).decode(words).replace(/\0+$/, ""));
  expect(pieces).toHaveLength(3);
  expect(pieces.join("")).toBe(text);
  expect(lower(parse(output)).sources[0].text).toBe(text);
});

describe("what the grammar lacks", () => {
  test.each([
    ["an opcode with no operands", { code: "OpUnknown(65000, 1) OpReturn" }],
    ["an opcode with words that no id has", { code: "OpUnknown(65000, 3) !0 !0xdeadbeef OpReturn" }],
    ["a capability", { features: "OpCapability Shader OpCapability !60000 OpMemoryModel Logical GLSL450" }],
    ["a decoration", { notes: "OpDecorate %n !60000 !0xdeadbeef" }],
    ["an execution mode", { entry: `OpEntryPoint GLCompute %main "main" OpExecutionMode %main !60000 !0xdeadbeef` }],
  ])("passes through: %s", (_, parts) => expectKept(sample(parts)));

  test.each([
    ["65000", fromCase("binary-unknown-opcode.spvasm")],
    ["OpDecorateId", sample({ notes: "OpDecorateId %n !60000 !2" })],
    ["OpLoad", sample({ code: "%x = OpLoad %uint %n !0x40000000 !2 OpReturn" })],
  ])("is refused where a word may be an id: %s", (name, input) => {
    expect(() => trip(input)).toThrow(SpirvError);
    expect(() => trip(input)).toThrow(name);
  });
});
