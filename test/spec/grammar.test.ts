import { describe, expect, it } from "vitest";
import * as spirts from "../../src/index.js";

const { Capability, Op, OpClass, SpirvError, enumerants, enumKinds, extInstSet, extInstSetNames, opcodes } = spirts;

describe("the grammar", () => {
  it("finds every opcode by number, name and alias, in agreement with the enum", () => {
    const catalog = opcodes();
    expect(catalog.all.length).toBeGreaterThan(850);
    for (const info of catalog.all) {
      expect(catalog.get(info.value)).toBe(info);
      expect(`Op${Op[info.value]}`).toBe(info.name);
      for (const name of [info.name, ...info.aliases]) {
        expect(catalog.get(name)).toBe(info);
        expect(Op[name.slice(2)]).toBe(info.value);
      }
    }
    for (const missing of [9, 65000, -1, 1.5, "OpNope", "__proto__"]) expect(catalog.get(missing)).toBeUndefined();
  });

  it("has an enum for every kind, with every enumerant and alias", () => {
    for (const kind of enumKinds()) {
      for (const { name, aliases, value } of enumerants(kind).all) {
        for (const it of [name, ...aliases]) expect(spirts[kind][/^\d/.test(it) ? kind + it : it]).toBe(value);
      }
    }
  });

  it("gives layouts, classes and needs", () => {
    expect(opcodes().get("Load").operands).toEqual([
      { kind: "IdResultType", name: "", quantifier: "" },
      { kind: "IdResult", name: "", quantifier: "" },
      { kind: "IdRef", name: "Pointer", quantifier: "" },
      { kind: "MemoryAccess", name: "", quantifier: "?" },
    ]);
    expect(opcodes().get(Op.TerminateInvocation)).toMatchObject({
      class: OpClass.ControlFlow,
      capabilities: [Capability.Shader],
      extensions: ["SPV_KHR_terminate_invocation"],
      version: 0x10600,
    });
    expect(opcodes().get(Op.TraceRayKHR).version).toBeUndefined();
    expect(enumerants("Decoration").get("BufferBlock").lastVersion).toBe(0x10300);
    expect(enumerants("ImageOperands").isMask).toBe(true);
  });

  it("classes vendor types and constants with the rest", () => {
    for (const { name, value } of opcodes().all) {
      expect(spirts.isType(value)).toBe(name.startsWith("OpType"));
      expect(spirts.isSpecConstant(value)).toBe(name.startsWith("OpSpecConstant"));
    }
    expect(spirts.isConstant(Op.ConstantPipeStorage)).toBe(true);
    expect([Op.Kill, Op.Switch, Op.ReturnValue, Op.DemoteToHelperInvocation].map(spirts.isTerminator)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it("knows fifteen extended sets, some under any version number", () => {
    expect(extInstSetNames().length).toBeGreaterThanOrEqual(15);
    expect(extInstSet("NonSemantic.ClspvReflection.5").get(1).name).toBe("Kernel");
    expect(extInstSet("NonSemantic.Shader.DebugInfo.100")).toMatchObject({ isDebug: true, isNonSemantic: true });
    expect(extInstSet("GLSL.std.450").get("InterpolateAtSample").capabilities).toEqual([
      Capability.InterpolationFunction,
    ]);
    expect(extInstSet("GLSL.std.451")).toBeUndefined();
  });

  it("has spirt's hundred well-known entries", () => {
    expect(Object.keys(spirts.wellKnown)).toHaveLength(100);
    expect(spirts.wellKnown).toMatchObject({ OpLoad: 61, Function: 7, Offset: 35, Import: 1, Logical: 0 });
  });
});

describe("a registered set", () => {
  it("is assembled, read and printed by name", () => {
    const operands = [{ kind: "IdRef" }, { kind: "LiteralString" }, { kind: "StorageClass", quantifier: "*" }];
    spirts.registerExtInstSet("Acme.ops", { instructions: [{ opname: "Tag", opcode: 70000, operands }] });
    const text = '%1 = OpExtInstImport "Acme.ops"\n%3 = OpExtInst %2 %1 Tag %4 "hi" Input Output\n';
    const module = spirts.parse(spirts.assemble(text));
    expect(module.typesGlobalValues[0].operands.map(({ kind }) => kind).join()).toBe(
      "IdRef,LiteralExtInstInteger,IdRef,LiteralString,StorageClass,StorageClass",
    );
    expect(module.disassemble({ header: false, indent: false })).toBe(text);
  });

  it.each([
    [[]],
    [[{ opname: "two words", opcode: 1 }]],
    [[{ opname: "A", opcode: -1 }]],
    [[{ opname: "A", opcode: 1, operands: [{ kind: "IdResult" }] }]],
    [[{ opname: "A", opcode: 1, capabilities: ["Flying"] }]],
    [[{ opname: "A", opcode: 1, aliases: ["A"] }]],
  ])("is refused whole when it is malformed: %j", (instructions) => {
    expect(() => spirts.registerExtInstSet("Acme.bad", { instructions })).toThrow(SpirvError);
    expect(extInstSet("Acme.bad")).toBeUndefined();
  });
});
