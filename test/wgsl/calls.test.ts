import { expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { readCase } from "../support/cases.js";
import { kernel, refusalOf } from "../support/wgsl-inputs.js";

const LOCALS = `%local = OpTypePointer Function %uint %takesOne = OpTypeFunction %void %local %bool = OpTypeBool`;

/** `main` calls `caller`, which has the locals `x` and `param`, and may call `callee(p)`. */
const calling = (caller: string, callee: string) =>
  toWgsl(
    kernel({
      debug: ["caller", "callee", "x", "param", "p"].map((name) => `OpName %${name} "${name}"`).join(" "),
      globals: LOCALS,
      code: "%done = OpFunctionCall %void %caller",
      functions: `%callee = OpFunction %void None %takesOne %p = OpFunctionParameter %local %a = OpLabel
        %out = OpAccessChain %wordPointer %data %zero ${callee} OpReturn OpFunctionEnd
        %caller = OpFunction %void None %action %b = OpLabel
        %x = OpVariable %local Function %param = OpVariable %local Function
        %in = OpAccessChain %wordPointer %data %zero %first = OpLoad %uint %in OpStore %x %first
        ${caller} %last = OpLoad %uint %x OpStore %in %last OpReturn OpFunctionEnd`,
    }),
  ).code;

const COPY_IN = "%before = OpLoad %uint %x OpStore %param %before";
const CALL = "%call = OpFunctionCall %void %callee %param";
const COPY_OUT = "%after = OpLoad %uint %param OpStore %x %after";
const READS = "%seen = OpLoad %uint %p OpStore %out %seen";
const ADDS = `%old = OpLoad %uint %p %new = OpIAdd %uint %old %one OpStore %p %new ${READS}`;

const inLoop = (body: string) => `OpBranch %head %head = OpLabel OpLoopMerge %end %latch None OpBranch %body
  %body = OpLabel ${body} OpBranch %latch
  %latch = OpLabel %now = OpLoad %uint %in %again = OpIEqual %bool %now %one OpBranchConditional %again %head %end
  %end = OpLabel`;

test("a parameter that is only read is a value", () => {
  const code = calling(`${COPY_IN} ${CALL}`, READS);
  expect(code).toContain("fn callee(p: u32)");
  expect(code).not.toContain("param");
});

test("a written parameter is a value if no caller looks at it again", () => {
  const code = calling(`${COPY_IN} ${CALL}`, ADDS);
  expect(code).toMatch(/fn callee\(p_in: u32\) {\n {2}var p = p_in;/);
  expect(code).not.toContain("param");
});

test("an inout temporary is the local that it is copied from and to", () => {
  const code = calling(`${COPY_IN} ${CALL} ${COPY_OUT}`, ADDS);
  expect(code).toContain("callee(&x);");
  expect(code).not.toContain("param");
});

test.each([
  ["is written before the call", `${COPY_IN} OpStore %x %one ${CALL} ${COPY_OUT}`],
  ["is read before the copy back", `${COPY_IN} ${CALL} %mid = OpLoad %uint %x OpStore %in %mid ${COPY_OUT}`],
  ["is not what was copied in", `OpStore %param %one ${CALL} ${COPY_OUT}`],
  ["differs from what the temporary keeps around a loop", inLoop(`OpStore %x %one ${CALL} ${COPY_OUT}`)],
])("a temporary stays if its local %s", (_, caller) => {
  expect(calling(caller, ADDS)).toContain("callee(&param);");
});

test("an out temporary goes even in a loop, if the callee first writes it", () => {
  expect(calling(inLoop(`${CALL} ${COPY_OUT}`), `OpStore %p %one ${READS}`)).toContain("callee(&x);");
});

test("aliased parameters become one, and a global is used by its name", () => {
  const { code } = toWgsl(readCase("wgsl-pointer-arguments.spvasm").words);
  expect(code.match(/ptr<[^>]*>/g)).toEqual(["ptr<function, u32>"]);
});

test("calls that double the copies at each level are refused", () => {
  const levels = [...Array(24).keys()];
  const pointers = levels.map(() => "%own").join(" ");
  const input = kernel({
    globals: `%own = OpTypePointer Private %uint %a = OpVariable %own Private %b = OpVariable %own Private
      %takesAll = OpTypeFunction %void ${pointers}`,
    code: `%call = OpFunctionCall %void %f0 ${levels.map(() => "%a").join(" ")}`,
    functions: levels
      .map((n) => {
        const call = (global: string) =>
          `%c${n}${global} = OpFunctionCall %void %f${n + 1} ${levels.map((i) => (i === n ? `%${global}` : `%p${n}_${i}`)).join(" ")}`;
        return `%f${n} = OpFunction %void None %takesAll ${levels.map((i) => `%p${n}_${i} = OpFunctionParameter %own`).join(" ")}
          %l${n} = OpLabel ${n < 23 ? `${call("a")} ${call("b")}` : ""} OpReturn OpFunctionEnd`;
      })
      .join("\n"),
  });
  expect(refusalOf(input).message).toContain("too much code would be copied");
});

test.each([
  [4, "[pointer_index + 1u] = 0.5"],
  [8, undefined],
])("a parameter steps over the components of a vector if its stride, here %i, is theirs", (stride, place) => {
  const input = kernel({
    head: "OpCapability VariablePointers",
    debug: `OpDecorate %strided ArrayStride ${stride} OpDecorate %lanes Block OpMemberDecorate %lanes 0 Offset 0
      OpDecorate %other DescriptorSet 0 OpDecorate %other Binding 1`,
    globals: `%vector = OpTypeVector %float 4 %lanes = OpTypeStruct %vector %lanesPointer = OpTypePointer StorageBuffer %lanes
      %other = OpVariable %lanesPointer StorageBuffer %strided = OpTypePointer StorageBuffer %float
      %half = OpConstant %float 0.5 %takesOne = OpTypeFunction %void %strided`,
    code: "%first = OpAccessChain %strided %other %zero %value %call = OpFunctionCall %void %step %first",
    functions: `%step = OpFunction %void None %takesOne %p = OpFunctionParameter %strided %start = OpLabel
      %next = OpPtrAccessChain %strided %p %one OpStore %next %half OpReturn OpFunctionEnd`,
  });
  if (place) expect(toWgsl(input).code).toContain(place);
  else expect(refusalOf(input).obstacles).toMatchObject([{ instruction: "OpStore" }]);
});

test("a pointer from an array of pointers is refused", () => {
  const input = kernel({
    head: "OpCapability VariablePointers",
    globals: `%two = OpConstant %uint 2 %list = OpTypeArray %wordPointer %two %lists = OpTypePointer Private %list
      %slot = OpTypePointer Private %wordPointer %kept = OpVariable %lists Private`,
    code: `%at = OpAccessChain %slot %kept %value OpStore %at %word %other = OpAccessChain %slot %kept %zero
      %p = OpLoad %wordPointer %other OpStore %p %one`,
  });
  expect(refusalOf(input).obstacles).toMatchObject([{ instruction: "OpLoad" }]);
});
