import { expect, test } from "vitest";
import { removeDeadMembers, scalarReplaceUpTo } from "../../src/entries/ir.js";
import { assemble, disassemble, reflect, SpirvError, validate } from "../../src/index.js";
import { runPasses } from "../support/passes.js";
import { ENV, randomStructs } from "../support/random-shrinking.js";
import { shader } from "../support/validate.js";

/** The names of the members that are left of `struct S { a, b, c }`. */
function membersLeft({ annotations = "", globals = "", ...parts }: Parameters<typeof shader>[0]): string {
  const names = ["a", "b", "c"].map((name, i) => `OpMemberName %S ${i} "${name}"`).join(" ");
  const text = shader({
    ...parts,
    annotations: `${names} ${annotations}`,
    globals: `%S = OpTypeStruct %u32 %u32 %u32 %zero = OpConstantNull %S ${globals}`,
  });
  const output = runPasses(assemble(text, { env: "spv1.3" }), [removeDeadMembers]);
  expect(validate(output, { env: "spv1.3" })).toEqual([]);
  return [...disassemble(output).matchAll(/OpMemberName \S+ \d "(\w)"/g)].map(([, name]) => name).join("");
}

const variable = (storage: string) => `%pS = OpTypePointer ${storage} %S %s = OpVariable %pS ${storage}`;
const READ = "%whole = OpLoad %S %s %b = OpCompositeExtract %u32 %whole 1";
const buffer = (offsets: number[], more = "") => ({
  annotations: `OpDecorate %S Block OpDecorate %s DescriptorSet 0 OpDecorate %s Binding 0 ${more}
    ${offsets.map((offset, i) => `OpMemberDecorate %S ${i} Offset ${offset}`).join(" ")}`,
  globals: variable("StorageBuffer"),
  body: READ,
});
const inPrivate = { globals: variable("Private"), body: READ };

test.each([
  ["a private variable", "b", { ...inPrivate, body: `OpStore %s %zero ${READ}` }],
  ["a struct that nothing reads", "a", {}],
  ["a buffer", "bc", buffer([0, 4, 8])],
  ["a buffer whose first member lies last", "ab", buffer([8, 4, 0])],
  [
    "a buffer that would look read-only",
    "abc",
    buffer([0, 4, 8], "OpMemberDecorate %S 1 NonWritable OpMemberDecorate %S 2 NonWritable"),
  ],
  ["a buffer that is stored whole", "abc", { ...buffer([0, 4, 8]), body: "OpStore %s %zero" }],
  ["a volatile load", "abc", { ...inPrivate, body: "%whole = OpLoad %S %s Volatile" }],
  [
    "an input",
    "abc",
    {
      entry: 'OpEntryPoint Vertex %main "main" %s',
      annotations: "OpDecorate %s Location 0",
      globals: variable("Input"),
      body: READ,
    },
  ],
  [
    "an exported variable",
    "abc",
    { ...inPrivate, head: "OpCapability Linkage", annotations: 'OpDecorate %s LinkageAttributes "s" Export' },
  ],
  [
    "the param of an exported function",
    "abc",
    {
      head: "OpCapability Linkage",
      annotations: 'OpDecorate %f LinkageAttributes "f" Export',
      globals: "%F = OpTypeFunction %void %S",
      functions: "%f = OpFunction %void None %F %p = OpFunctionParameter %S %start = OpLabel OpReturn OpFunctionEnd",
    },
  ],
  [
    "a specialization constant",
    "b",
    { globals: "%k = OpSpecConstantComposite %S %u0 %u1 %u0", body: "%b = OpCompositeExtract %u32 %k 1" },
  ],
  [
    "an operation on one",
    "abc",
    { globals: "%k = OpSpecConstantComposite %S %u0 %u1 %u0 %b = OpSpecConstantOp %u32 CompositeExtract %k 1" },
  ],
  [
    "what an extended instruction describes",
    "abc",
    {
      ...inPrivate,
      head: 'OpExtension "SPV_KHR_non_semantic_info" %notes = OpExtInstImport "NonSemantic.Notes"',
      body: "%note = OpExtInst %void %notes 1 %s",
    },
  ],
])("of %s, keeps %s", (_, expected, parts) => expect(membersLeft(parts)).toBe(expected));

test("random structs stay valid, and keep their offsets and sizes", () => {
  const placesIn = (words: Uint32Array) => {
    const places: string[] = [];
    JSON.stringify(reflect(words).bindings, (_, it) => {
      if (it?.offset !== undefined) places.push(`${it.name} ${it.offset} ${it.size}`);
      return it as unknown;
    });
    return places;
  };
  for (let seed = 0; seed < 40; seed++) {
    const input = randomStructs(seed);
    const output = runPasses(input, [removeDeadMembers]);
    expect(validate(output, { env: ENV }), `seed ${seed}`).toEqual([]);
    const [before, after] = [input, output].map(placesIn);
    expect(before, `seed ${seed}`).toEqual(expect.arrayContaining(after));
    expect(after.length, `seed ${seed}`).toBeLessThan(before.length);
  }
});

test.each([-1, NaN])("scalarReplaceUpTo refuses the limit %d", (limit) => {
  expect(() => scalarReplaceUpTo(limit)).toThrow(SpirvError);
});
