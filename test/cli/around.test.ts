import { expect, test } from "vitest";
import { parseSpot } from "../../src/cli/around.js";
import { assemble } from "../../src/index.js";
import { bytesOf, done, sandbox } from "./sandbox.js";

const source = `OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 %1 = OpString "a\nb" OpName %3 "wide"
  %2 = OpTypeBool %3 = OpTypeInt 64 1 %4 = OpTypeVector %9 2`;
const binary = bytesOf(assemble(source, { preserveNumericIds: true }));
const box = () => sandbox({ "a.spv": binary, "cut.spv": binary.subarray(0, -4) });
const marked = ({ stdout }) => stdout.match(/^>.*/gm);

test.each([
  ...["57", "word 57", "0xe4", "0x000000e6", "byte 228", "at word 57, byte 0x000000e4:"].map((it) => [it, 57]),
  ["%main", "main"],
  ['OpLoad %48 "color"', "48"],
])("%s is a place", (text, spot) => expect(parseSpot(text)).toBe(spot));

test("an id, a name, a word and a byte lead to the same lines", () => {
  const { spirts } = box();
  const lines = `  word 19, byte 0x0000004c | %bool = OpTypeBool
> word 21, byte 0x00000054 | %wide = OpTypeInt 64 1
  word 25, byte 0x00000064 | %v29 = OpTypeVector %9 2
`;
  for (const place of ["%3", "%wide", "21", "23", "0x54"])
    expect(spirts(`dis a.spv --no-indent -C 1 --around ${place}`)).toEqual(done(lines));
  expect(spirts("dis a.spv --around 5").stdout.match(/ \| /g)).toHaveLength(6);
});

test("the place that val prints is that of --offsets, and --around takes it", () => {
  const { spirts, shell } = box();
  const [, place, byte] = /^a\.spv: (word \d+, byte (\w+)): error/.exec(spirts("val a.spv").stderr);
  expect(spirts("dis --offsets a.spv").stdout).toMatch(new RegExp(`OpTypeInt 64 1 +; ${byte}\n`));
  expect(marked(shell(`spirts dis a.spv --around "${place}"`))).toEqual([expect.stringContaining("OpTypeInt")]);
});

test("an undefined id leads to its first use, and a cut module is shown up to the cut", () => {
  const { spirts } = box();
  expect(marked(spirts("dis a.spv --around %9"))).toEqual([expect.stringContaining("OpTypeVector")]);
  expect(spirts("dis cut.spv --around 25").stdout).toMatch(/OpTypeInt 64 1\n> word 25, .* cannot be read: .*\n$/);
});

test.each([
  ["--around %wid", 1, /^a\.spv: error: the module has no id %wid; did you mean .?wide/],
  ["--around %77", 1, /has no id %77 /],
  ["--around 29", 1, /has no word 29; its last is word 28, byte 0x00000070/],
  ["--around 0x4", 1, /is in the header/],
  ["--around wide", 2, /it needs an id such as/],
  ["--context 2", 2, /--context needs --around/],
])("dis %s is refused", (flags, status, message) => {
  expect(box().spirts(`dis a.spv ${flags}`)).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});
