// What lowering shares and lifting puts off must never show.
import { expect, test } from "vitest";
import { assemble, disassemble, Op, parse } from "../../src/index.js";
import { bodyOf, lift, lower } from "../../src/entries/ir.js";
import { shader } from "../support/validate.js";

const words = assemble(shader({ body: "%a = OpIAdd %u32 %u1 %u1 %b = OpNot %u32 %a %c = OpISub %u32 %b %a" }));

test("a node's args read the same one by one and as a list, which is its own to change", () => {
  const program = lower(words);
  const [a, b, c, last] = bodyOf(program.functions[0]).nodes.slice(-4);
  expect([last.argCount, b.argCount, c.argCount]).toEqual([0, 1, 2]);
  expect(c.arg(0) === b && c.arg(1) === a).toBe(true);
  c.args.reverse();
  expect(c.arg(0) === a && c.arg(1) === b).toBe(true);
  b.addArg(a);
  b.addArg(b);
  expect(b.args.map(({ index }) => index)).toEqual([a.index, a.index, b.index]);
});

test("a lifted module is the same as a parsed one, whatever is read first", () => {
  const lifted = () => lift(lower(words));
  const parsed = parse(lifted().assemble());
  expect(JSON.stringify(lifted())).toBe(JSON.stringify(parsed));
  expect(JSON.parse(JSON.stringify(parsed)).functions).toHaveLength(1);

  const original = lifted();
  const copy = original.clone();
  copy.functions[0].remove(({ opcode }) => opcode === Op.ISub);
  expect(original.assemble()).toEqual(parsed.assemble());
  expect(disassemble(copy)).not.toContain("OpISub");

  const assigned = lifted();
  assigned.functions = [];
  expect(assigned.capabilities).toHaveLength(1);
  expect(disassemble(assigned)).not.toContain("OpFunction ");
  expect(lifted().freshId()).toBe(parsed.header.bound);
  const once = lifted();
  once.assemble().fill(0);
  expect(once.assemble()).toEqual(parsed.assemble());

  const lowered = lifted();
  lowered.header.bound = 1;
  expect(lowered.assemble()).toEqual(parsed.assemble());
});

test("literals and decorations that hash alike stay apart", () => {
  const values = Array.from({ length: 5000 }, (_, i) => [i, 2 ** 32 - 1 - i]).flat();
  const text = `OpCapability Shader OpMemoryModel Logical GLSL450
    ${values.map((value, i) => `OpDecorate %c${i} SpecId ${value}`).join("\n")}
    %u32 = OpTypeInt 32 0
    ${values.map((value, i) => `%c${i} = OpSpecConstant %u32 ${value}`).join("\n")}`;
  const constants = lower(assemble(text)).globals.slice(1);
  expect(constants.map(({ literals }) => literals[0])).toEqual(values);
  expect(constants.map(({ decorations }) => decorations[0].literals[0])).toEqual(values);
});

test("a pass that asks for a scalar type gets the module's own, though that is decorated", () => {
  const program = lower(
    assemble(
      "OpCapability Shader OpMemoryModel Logical GLSL450 OpDecorate %u32 RelaxedPrecision %u32 = OpTypeInt 32 0",
    ),
  );
  program.uint(1);
  expect(disassemble(lift(program)).match(/OpTypeInt/g)).toHaveLength(1);
});
