import { expect, it } from "vitest";
import { assemble, disassemble, link, validate } from "../../src/index.js";
import { shaderAndLibrary } from "../support/link-samples.js";
import { shader } from "../support/validate.js";

const kernel = (annotations, rest, env = "spv1.4") =>
  assemble(
    `OpCapability Kernel OpCapability Addresses OpCapability Linkage OpExtension "SPV_KHR_linkonce_odr"
    OpMemoryModel Physical32 OpenCL ${annotations} %void = OpTypeVoid %u32 = OpTypeInt 32 0 ${rest}`,
    { env },
  );
const symbol = (id, kind) => `OpDecorate %${id} LinkageAttributes "${id}" ${kind} `;
const RETURN = "%top = OpLabel OpReturn";
const takes = (type, body = "") =>
  `%sig = OpTypeFunction %void ${type} %f = OpFunction %void None %sig %x = OpFunctionParameter ${type} ${body} OpFunctionEnd`;
const calls = (type) => `${takes(type)} %g = OpFunction %void None %sig %y = OpFunctionParameter ${type}
  %top = OpLabel %r = OpFunctionCall %void %f %y OpReturn OpFunctionEnd`;
const CALLER = symbol("f", "Import") + symbol("g", "Export");
const LIST = `OpTypeForwardPointer %p CrossWorkgroup %S = OpTypeStruct %u32 %p %p = OpTypePointer CrossWorkgroup %S `;
const count = (text, part) => text.split(part).length - 1;

function linked(inputs, options?) {
  const words = link(inputs, options);
  expect(validate(words)).toEqual([]);
  return disassemble(words);
}

function problems(inputs, options?) {
  try {
    link(inputs, options);
  } catch (error) {
    return error.problems;
  }
}

it("keeps only what is reached, and minds only the imports in that", () => {
  const inputs = shaderAndLibrary();
  expect(linked(inputs)).not.toMatch(/Linkage|broken|missing/);
  expect(linked(inputs, { exports: (name) => name === "square" })).toContain('"square" Export');
  expect(linked(inputs, { createLibrary: true, allowPartialLinkage: true })).toContain('"missing" Import');
  expect(problems(inputs, { exports: ["broken", "typo"] }).map(({ message }) => message)).toEqual([
    'no module exports "typo"',
    '"missing" is imported by module 2, but no module exports it',
  ]);
});

it("merges recursive types, however they are unrolled", () => {
  const unrolled = `OpTypeForwardPointer %p CrossWorkgroup %A = OpTypeStruct %u32 %p %q = OpTypePointer CrossWorkgroup %A
    %B = OpTypeStruct %u32 %q %p = OpTypePointer CrossWorkgroup %B `;
  const inputs = [kernel(CALLER, LIST + calls("%p")), kernel(symbol("f", "Export"), unrolled + takes("%p", RETURN))];
  for (const order of [inputs, [...inputs].reverse()])
    expect(count(linked(order, { createLibrary: true }), "OpTypeStruct")).toBe(1);
});

it("keeps apart another layout, and casts pointers only when allowed", () => {
  const packed = kernel(`${symbol("f", "Export")} OpDecorate %S CPacked`, LIST + takes("%p", RETURN));
  const inputs = [kernel(CALLER, LIST + calls("%p")), packed];
  expect(problems(inputs)[0].message).toMatch(/"f" is fn\(.*Struct<u32.* in module 1, but .*CPacked.* in module 2/);
  expect(linked(inputs, { exports: ["g"], allowPointerMismatch: true })).toContain("OpBitcast");
});

it("keeps one LinkOnceODR definition, or the export", () => {
  const [once, strong] = ["LinkOnceODR", "Export"].map((kind) => kernel(symbol("f", kind), takes("%u32", RETURN)));
  expect(count(linked([once, once], { createLibrary: true }), "OpFunctionEnd")).toBe(1);
  expect(linked([once, strong], { createLibrary: true })).not.toContain("LinkOnceODR");
});

it("binds variables, keeps one of a built-in import, and drops a library's unused table", () => {
  const globals = `%p = OpTypePointer UniformConstant %u32 %in = OpTypePointer Input %u32 %one = OpConstant %u32 1
    %dim = OpVariable %in Input `;
  const builtIn = `${symbol("dim", "Import")} OpDecorate %dim BuiltIn WorkDim `;
  const body = "%top = OpLabel %a = OpLoad %u32 %dim %b = OpLoad %u32 %v OpReturn";
  const user = kernel(
    `OpEntryPoint Kernel %f "main" %dim %v ${builtIn} ${symbol("v", "Import")}`,
    `${globals} %v = OpVariable %p UniformConstant ${takes("%u32", body)}`,
  );
  const library = kernel(
    builtIn + symbol("v", "Export") + symbol("table", "Export"),
    `${globals} %v = OpVariable %p UniformConstant %one %table = OpVariable %p UniformConstant %one`,
  );
  const text = linked([user, library]);
  expect([count(text, "OpVariable"), text.match(/"\w+" (Im|Ex)port/g)]).toEqual([2, ['"dim" Import']]);
});

it("lists every problem at once", () => {
  const library = (env) => kernel(symbol("f", "Export"), takes("%u32", RETURN), env);
  const main = assemble(shader({}), { env: "spv1.4" });
  expect(problems([library("spv1.4"), library("spv1.3"), main, main]).map(({ code }) => code.slice(5))).toEqual([
    ...["version", "memory-model", "addressing-model", "memory-model", "addressing-model"],
    ...["duplicate-entry-point", "duplicate-export"],
  ]);
  const newer = kernel(CALLER, calls("%u32"));
  expect(linked([library("spv1.3"), newer], { useHighestVersion: true })).toContain("Version: 1.4");
  expect(() => link([main, new Uint8Array(3)], { names: ["a", "b"] })).toThrow(/^b: /);
});

it("keeps a WorkgroupSize to its own module", () => {
  const sized = (op) =>
    shader({
      annotations: "OpDecorate %size BuiltIn WorkgroupSize",
      globals: `%v3 = OpTypeVector %u32 3 %n = Op${op} %u32 8 %size = Op${op}Composite %v3 %n %u1 %u1`,
    });
  const inputs = (op) => [sized(op), shader({}).replace('"main"', '"other"')].map((text) => assemble(text));
  const text = linked(inputs("Constant"));
  expect(text.match(/LocalSize.*|BuiltIn/g)).toEqual(["LocalSize 1 1 1", "LocalSize 8 1 1"]);
  expect(problems(inputs("SpecConstant"))[0].code).toBe("link/workgroup-size");
});

it("turns a logical copy between merged types into a plain one", () => {
  const globals = "%A = OpTypeStruct %u32 %B = OpTypeStruct %u32 %a = OpConstantComposite %A %u1";
  expect(linked([assemble(shader({ globals, body: "%b = OpCopyLogical %B %a" }))])).toContain("OpCopyObject");
});
