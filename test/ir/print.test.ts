import { expect, test } from "vitest";
import squareText from "../../examples/square.spvasm?raw";
import { assemble } from "../../src/index.js";
import { lower, print } from "../../src/entries/ir.js";
import { caseFiles, caseText } from "../support/assembly-text.js";

const read = (text) => lower(assemble(text));
const square = () => read(squareText);
/** Indices depend on how `lower` goes about its work. */
const unnumbered = (text) => text.replace(/([%@#]|'[a-z]+)\d+/g, "$1_");

const shader = (
  globals,
  body,
) => `OpCapability Shader %glsl = OpExtInstImport "GLSL.std.450" OpMemoryModel Logical GLSL450
  %file = OpString "a.comp" OpName %main "main(i1;" OpName %i "i" OpName %c "c" OpName %next "next"
  %void = OpTypeVoid %bool = OpTypeBool %int = OpTypeInt 32 1 %float = OpTypeFloat 32 %fn = OpTypeFunction %void
  %one = OpConstant %int 1 %two = OpConstant %int 2 ${globals}
  %main = OpFunction %void DontInline %fn %entry = OpLabel ${body} OpFunctionEnd`;

test("a whole program", () => {
  expect(unnumbered(print(square()))).toMatchInlineSnapshot(`
    "spirv 1.6 Logical GLSL450
    capabilities { Shader }

    entry GLCompute "main" = @main interface(@invocation, @numbers)
    mode @main LocalSize(64, 1, 1)

    #[ArrayStride(4)]
    type @_ = [f32]

    #[Block]
    struct @Numbers {
      #[Offset(0)] values: @_,
    }

    #[BuiltIn(GlobalInvocationId)]
    @invocation: ptr<Input, u32x3> = Variable(Input)

    #[DescriptorSet(0), Binding(0)]
    @numbers: ptr<StorageBuffer, @Numbers> = Variable(StorageBuffer)

    fn @main() {
      %_: u32x3 = Load(@invocation)
      %index: u32 = CompositeExtract(%_, 0)
      %_: u32 = ArrayLength(@numbers, 0)
      %_: bool = ULessThan(%index, %_)
      if %_ {
        %_: ptr<StorageBuffer, f32> = AccessChain(@numbers, 0u32, %index)
        %_: f32 = Load(%_)
        %_: f32 = FMul(%_, %_)
        Store(%_, %_)
      }
      return
    }
    "
  `);
});

test("constructs, jumps by role, and locations", () => {
  const body = `OpBranch %head
    %head = OpLabel %i = OpPhi %int %one %entry %next %step %c = OpSLessThan %bool %i %two
    OpLoopMerge %end %step Unroll|MaxIterations 8 OpBranchConditional %c %work %end
    %work = OpLabel OpSelectionMerge %after None OpSwitch %i %after -1 %a 2 %a 3 %b
    %a = OpLabel OpLine %file 7 3 %abs = OpExtInst %int %glsl SAbs %i OpBranch %b
    %b = OpLabel OpControlBarrier %two %one %two OpBranch %step
    %after = OpLabel OpBranch %step
    %step = OpLabel %next = OpIAdd %int %i %one OpBranch %head
    %end = OpLabel OpReturn`;
  expect(unnumbered(print(read(shader("", body)).functions))).toMatchInlineSnapshot(`
    "#[DontInline]
    fn @main() {
      #[Unroll, MaxIterations(8)]
      'loop_: loop(%i: i32 = 1i32) {
        %c: bool = SLessThan(%i, 2i32)
        break unless %c
        switch %i {
          case -1, 2:
            // a.comp:7:3
            %_: i32 = GLSL.SAbs(%i)
            fallthrough 'join_
          case 3:
            // no location
            fallthrough 'join_
          join 'join_:
            ControlBarrier(execution: Workgroup, memory: Device, semantics: Acquire)
            continue 'loop_
          default:
            break
        }
        continue
      } continuing {
        %next: i32 = IAdd(%i, 1i32)
        repeat(%next)
      }
      return
    }
    "
  `);
});

test.each([
  ["OpTypeFloat 32", "0.1", "0.1f32"],
  ["OpTypeFloat 32", "-0.0", "-0f32"],
  ["OpTypeFloat 32", "16777216", "16777216f32"],
  ["OpTypeFloat 32", "0x1.8p+128", "f32(0x1.8p+128)"],
  ["OpTypeFloat 16", "-1.5", "-1.5f16"],
  ["OpTypeFloat 64", "0.1", "0.1f64"],
  ["OpTypeInt 16 1", "-2", "-2i16"],
  ["OpTypeInt 64 0", "18446744073709551615", "18446744073709551615u64"],
])("a literal of %s: %s", (type, value, text) => {
  const { globals } = read(`OpMemoryModel Logical GLSL450 %t = ${type} %c = OpConstant %t ${value}`);
  expect(unnumbered(print(globals.at(-1)))).toBe(`const @_ = ${text}\n`);
});

test("an image type says only what is not the default", () => {
  const { globals } = read("OpMemoryModel Logical GLSL450 %f = OpTypeFloat 32 %i = OpTypeImage %f 2D 0 1 0 2 Rgba8");
  expect(print(globals.at(-1))).toContain("= Image<f32, 2D, arrayed, storage, Rgba8>\n");
});

test("an item and its dependencies, together or apart", () => {
  const [main] = square().functions;
  const [item, dependencies] = ["item", "dependencies"].map((show) => print(main, { show }));
  expect(item).toMatch(/^fn @main/);
  expect(dependencies).toContain("struct @Numbers");
  expect(print(main)).toBe(`${dependencies}\n${item}`);
});

test("a function without its callees keeps its other dependencies", () => {
  const [main] = read(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
    OpName %main "main" OpName %helper "helper" OpName %flag "flag"
    %void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool
    %pointer = OpTypePointer Private %bool %flag = OpVariable %pointer Private
    %main = OpFunction %void None %fn %1 = OpLabel %2 = OpLoad %bool %flag %3 = OpFunctionCall %void %helper
    OpReturn OpFunctionEnd
    %helper = OpFunction %void None %fn %4 = OpLabel OpReturn OpFunctionEnd`).functions;
  const text = print(main, { callees: false });
  expect(print(main)).toContain("fn @helper");
  expect(text).not.toContain("fn @helper");
  expect([text.match(/@helper/g).length, text.match(/@flag/g).length]).toEqual([1, 2]);
});

test("a narrow width moves only white space and last commas", () => {
  const [narrow, wide] = [50, 200].map((width) => print(square(), { width }));
  const bare = (text) => text.replace(/\s/g, "").replace(/,(?=[)\]>}])/g, "");
  expect(narrow).toContain("AccessChain(\n");
  expect(bare(narrow)).toBe(bare(wide));
});

test.each(caseFiles.filter((name) => name.startsWith("ir-")))("every name in %s links to one place", (name) => {
  const html = print(read(caseText(name)), { html: true });
  const ids = [...html.matchAll(/ id="(.*?)"/g)].map(([, id]) => id);
  const targets = [...html.matchAll(/ href="#(.*?)"/g)].map(([, id]) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(new Set(targets)).toEqual(new Set(ids.filter((id) => id[0] === "u" || ids.includes(`u${id.slice(1)}`))));
  expect(targets).not.toHaveLength(0);
});
