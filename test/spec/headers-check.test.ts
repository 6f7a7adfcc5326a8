import { expect, test } from "vitest";
import { missingFromTables } from "../../scripts/grammar/check.js";
import { Capability, Op, opcodes, RayFlags } from "../../src/index.js";

const missing = (parts) =>
  missingFromTables({ opcodes: { name: "Op", entries: [] }, kinds: [], sets: [], generators: [], ...parts });
const withOpcode = (entry) => missing({ opcodes: { name: "Op", entries: [entry] } });

test("older headers may lack names and trailing operands", () => {
  expect(withOpcode({ opname: "ControlBarrierWaitINTEL", opcode: 6143, operands: [{ kind: "IdScope" }] })).toEqual([]);
});

test("whatever the tables lack is named", () => {
  expect(withOpcode({ opname: "Nop", opcode: 0, aliases: ["Idle"] })).toEqual(["Op Idle = 0"]);
  expect(withOpcode({ opname: "Nop", opcode: 1 })).toEqual(["Op Nop = 1"]);
  expect(withOpcode({ opname: "Nop", opcode: 0, operands: [{ kind: "IdRef" }] })).toEqual(["the operands of Op Nop"]);
  const kind = { name: "Scope", isOperand: true, entries: [{ opname: "Galaxy", opcode: 99 }] };
  expect(missing({ kinds: [kind] })).toEqual(["Scope Galaxy = 99"]);
  expect(missing({ sets: [{ name: "Acme", importName: "Acme.std", entries: [] }] })).toEqual(["the set Acme.std"]);
});

test("a renamed entry keeps its old name", () => {
  expect([Op.CooperativeMatrixConvertNV, Capability.SplitBarrierINTEL, RayFlags.ForceOpacityMicromap2StateEXT]).toEqual(
    [5293, 6141, 0x400],
  );
  expect(opcodes().get("OpCooperativeMatrixReduceNV")?.name).toBe("OpCooperativeMatrixReduceEXT");
});
