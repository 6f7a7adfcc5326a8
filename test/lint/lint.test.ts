import { expect, test } from "vitest";
import { assemble, disassemble, lint } from "../../src/index.js";
import { fragment } from "./shader.js";

const findings = (body, parts) => lint(assemble(fragment(body, parts)));
/** The value that each warning blames. */
const blamed = (body, parts) => findings(body, parts).map(({ message }) => message.replace(/.* depends on /, ""));
const callee = (body) => ({
  functions: `%f = OpFunction %void None %takesBool %p = OpFunctionParameter %bool %start = OpLabel ${body} OpReturn OpFunctionEnd`,
});
const call = (argument, id = "%call") => `${id} = OpFunctionCall %void %f ${argument}`;
const loop = (body) => `OpStore %i %i0 OpBranch %head %head = OpLabel OpLoopMerge %done %next None OpBranch %test
  %test = OpLabel %n = OpLoad %int %i %more = OpSLessThan %bool %n %i3 OpLine %file 1 0 OpBranchConditional %more %body %done
  %body = OpLabel ${body} OpBranch %next
  %next = OpLabel %m = OpIAdd %int %n %i1 OpStore %i %m OpBranch %head %done = OpLabel`;
const branchOn = (pointer) => `%z = OpLoad %float ${pointer} %c = OpIsNan %bool %z IF %c { SLOPE }`;
const privates = {
  globals: "%private = OpTypePointer Private %float %a = OpVariable %private Private %b = OpVariable %private Private",
};
const buffer = (decorations = "") => ({
  decorations: `OpName %data "data" OpDecorate %block BufferBlock ${decorations}`,
  globals: `%array = OpTypeArray %float %i3 %block = OpTypeStruct %array %float %blocks = OpTypePointer Uniform %block
    %element = OpTypePointer Uniform %float %data = OpVariable %blocks Uniform`,
});
const element = (index) => `%e = OpAccessChain %element %data %i0 ${index} ${branchOn("%e")}`;
const write = "%w = OpAccessChain %element %data %i1 OpStore %w %x";
const builtIn = (name) => ({
  decorations: `OpName %id "id" OpDecorate %id Flat OpDecorate %id BuiltIn ${name}`,
  globals: "%ints = OpTypePointer Input %int %id = OpVariable %ints Input",
});
const onId = "%n = OpLoad %int %id %c = OpIEqual %bool %n %i0 IF %c { SLOPE }";
const block = {
  decorations: 'OpName %io "io" OpDecorate %block Block OpMemberDecorate %block 0 Flat',
  globals: "%block = OpTypeStruct %float %float %blocks = OpTypePointer Input %block %io = OpVariable %blocks Input",
};
const sum = (operation) =>
  `%s = OpGroupNonUniformFAdd %float %i3 ${operation} %x %c = OpIsNan %bool %s IF %c { SLOPE }`;

test.each([
  ["a flat input", "IF %u { SLOPE }"],
  ["a branch that has ended", "IF %v { } SLOPE"],
  ["a kill that all or none take", "IF %u { OpKill } SLOPE"],
  ["a demotion", "IF %v { OpDemoteToHelperInvocation } SLOPE"],
  ["a path that none takes", "IF %v { OpUnreachable } SLOPE"],
  ["a loop's counter", loop("SLOPE")],
  ["a loop that has ended", `${loop("OpBranchConditional %v %done %on %on = OpLabel")} SLOPE`],
  ["an agreeing argument", call("%u"), callee("IF %p { SLOPE }")],
  ["a callee's early return", `${call("%v")} SLOPE`, callee("IF %p { OpReturn }")],
  ["a callee's agreeing kill", `${call("%u")} SLOPE ${call("%v", "%later")}`, callee("IF %p { OpKill }")],
  ["a private copy of a flat input", `OpStore %a %y ${branchOn("%a")}`, privates],
  ["a buffer that nothing writes", element("%i1"), buffer()],
  ["a read-only member", `${write} ${element("%i1")}`, buffer("OpMemberDecorate %block 0 NonWritable")],
  ["the primitive's id", onId, builtIn("PrimitiveId")],
  ["a flat member", `%e = OpAccessChain %input %io %i0 ${branchOn("%e")}`, block],
  ["a vote", "%c = OpGroupNonUniformAny %bool %i3 %v IF %c { SLOPE }"],
  ["a reduction", sum("Reduce")],
])("%s keeps a quad together", (_, body, parts) => expect(findings(body, parts)).toEqual([]));

test.each([
  ["an interpolated input", "IF %v { IF %u { SLOPE } }", "%in"],
  ["a kill", "IF %v { OpKill } SLOPE", "%in"],
  ["a termination", "IF %v { OpTerminateInvocation } SLOPE", "%in"],
  ["a return", "IF %v { OpReturn } SLOPE", "%in"],
  [
    "a store under a branch",
    "OpStore %i %i0 IF %v { OpStore %i %i1 } %n = OpLoad %int %i %c = OpIEqual %bool %n %i0 IF %c { SLOPE }",
    "%in",
  ],
  ["the place of a call", `IF %v { ${call("%u")} }`, "%in", callee("SLOPE")],
  ["an argument", call("%v"), "%in", callee("IF %p { SLOPE }")],
  ["a callee's kill", `${call("%v")} SLOPE`, "%in", callee("IF %p { OpKill }")],
  ["a call that kills", `IF %v { ${call("%yes")} } SLOPE`, "%in", callee("OpKill %dead = OpLabel")],
  ["private copies", `OpStore %a %x %t = OpLoad %float %a OpStore %b %t ${branchOn("%b")}`, "%in", privates],
  ["a private store under a branch", `IF %v { OpStore %a %one } ${branchOn("%a")}`, "%in", privates],
  ["an index", `%k = OpConvertFToS %int %x ${element("%k")}`, "%in", buffer()],
  ["a buffer that is written", `${write} ${element("%i1")}`, "%data", buffer()],
  ["a flat built-in of each invocation", onId, "%id", builtIn("SubgroupLocalInvocationId")],
  ["an interpolated member", `%e = OpAccessChain %input %io %i1 ${branchOn("%e")}`, "%io", block],
  ["a scan", sum("InclusiveScan"), expect.stringMatching(/^%\d+ \(OpGroupNonUniformFAdd\)$/)],
])("%s parts a quad", (_, body, origin, parts) => expect(blamed(body, parts)).toEqual([origin]));

test("a warning has its source line, the branch and a way to mend it", () => {
  const words = assemble(fragment("OpLine %file 7 0 IF %v { OpLine %file 8 3 SLOPE }"));
  const offsetOf = (op) => new RegExp(`${op} .*; (0x\\w+)`).exec(disassemble(words, { offsets: true }))[1];
  const branch = offsetOf("OpBranchConditional");
  expect(lint(words)).toEqual([
    {
      severity: "warning",
      code: "lint/divergent-derivative",
      message: expect.stringContaining(`branch at a.frag:7 (word ${branch / 4}, byte ${branch}), whose`),
      wordOffset: offsetOf("OpDPdx") / 4,
      instruction: expect.stringMatching(/= OpDPdx %float %float_1$/),
      hint: expect.stringContaining("before that branch"),
      source: { file: "a.frag", line: 8, column: 3 },
    },
  ]);
});

test.each([
  [
    "a break, not the counter that it spoils",
    loop("SLOPE OpLine %file 2 0 OpBranchConditional %v %done %on %on = OpLabel"),
  ],
  ["a callee's branch", `OpLine %file 1 0 ${call("%v")} SLOPE`, callee("OpLine %file 2 0 IF %p { OpKill }")],
  ["the outer of two", "OpLine %file 2 0 IF %v { OpLine %file 3 0 IF %v { SLOPE } }"],
  ["not one that has ended", "OpLine %file 1 0 IF %v { } OpLine %file 2 0 IF %v { SLOPE }"],
])("the branch to blame is %s", (_, body, parts) => {
  expect(findings(body, parts).map(({ message }) => /a\.frag:\d/.exec(message)?.[0])).toEqual(["a.frag:2"]);
});

test("a difference is followed through more private variables than there are rounds", () => {
  const ids = Array.from({ length: 40 }, (_, i) => `%p${i}`);
  const globals = `${privates.globals} ${ids.map((id) => `${id} = OpVariable %private Private`).join(" ")}`;
  const copies = ids.slice(1).map((id, i) => `OpStore ${id} %t${i} %t${i + 1} = OpLoad %float ${id}`);
  expect(blamed(`%t0 = OpLoad %float %in ${copies.join(" ")} ${branchOn("%p39")}`, { globals })).toHaveLength(1);
});

test("a damaged module gives diagnostics, and never an exception", () => {
  expect(lint(new Uint8Array(3))).toMatchObject([{ severity: "error" }]);
  const words = assemble(fragment(`${call("%v")} ${element("%i1")}`, { ...buffer(), ...callee("IF %p { OpKill }") }));
  for (let at = 5; at < words.length; at++)
    for (const word of [0, 9, words[at] + 1]) expect(() => lint(words.with(at, word))).not.toThrow();
});
