import { describe, expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { HAND_WRITTEN, methodName } from "../../src/builder/instructions/signatures.js";
import {
  Decoration,
  extInstSet,
  GLSLstd450,
  Op,
  opcodes,
  SpirvError,
  SpirVOp,
  StorageClass,
  validate,
} from "../../src/index.js";
import { sameWords } from "../support/same-words.js";
import { kernel, nested, programs } from "./programs.js";

const text = (b) => b.module().disassemble();
const opsOf = (b, fn = 0) => b.module().functions[fn].blocks.flatMap((it) => it.instructions.map((i) => Op[i.opcode]));

function failure(run) {
  try {
    run();
  } catch (error) {
    expect(error).toBeInstanceOf(SpirvError);
    return `${error.code}: ${error.message}`;
  }
  return "no error";
}

describe("types and constants", () => {
  test("types print, are interned, and compare across builders", () => {
    const make = (b, n = 3) =>
      b.pointer(StorageClass.Private, b.struct({ m: b.array(b.matrix(b.vector(b.f32, 2), 4), n) }));
    const [a, b] = [new Builder(), new Builder()];
    b.constant(b.i32, 9);
    expect(`${make(a)}`).toBe("ptr<Private, struct { m: array<mat4x2<f32>, 3> }>");
    expect(make(a)).toBe(make(a));
    expect(make(a).equals(make(b))).toBe(true);
    expect(make(a).equals(make(b, 4))).toBe(false);
    expect(a.u32.equals(b.i32)).toBe(false);
  });

  test("recursive types print and compare", () => {
    const [a, b] = [0, 1].map(() => programs["a linked list in OpenCL"]().lookup("second").type);
    expect(a.equals(b)).toBe(true);
    expect(`${a}`).toBe("(ptr<CrossWorkgroup, struct { weight: f32, next: ... }>) => f32");
  });

  test.each([
    ["i8", -128, [0xffffff80]],
    ["u32", 0xffffffff, [0xffffffff]],
    ["i64", -2, [0xfffffffe, 0xffffffff]],
    ["u64", 2n ** 64n - 1n, [0xffffffff, 0xffffffff]],
    ["f16", 65504, [0x7bff]],
    ["f32", -0, [0x80000000]],
    ["f32", Infinity, [0x7f800000]],
    ["f64", 1, [0, 0x3ff00000]],
  ])("%s holds %s", (type, value, words) => {
    const b = new Builder({ env: "vulkan1.2" });
    b.constant(b[type], 0);
    expect(b.constant(b[type], value)).toBe(b.constant(b[type], value));
    expect([...b.assemble().slice(-words.length)]).toEqual(words);
  });

  test.each([
    ["u8", 256],
    ["u32", -1],
    ["i32", 2 ** 31],
    ["i32", 1.5],
    ["i32", NaN],
    ["u64", 2 ** 60],
    ["i64", 2n ** 63n],
    ["f16", 65520],
    ["f32", 1e39],
  ])("%s does not hold %s", (type, value) => {
    const b = new Builder({ env: "vulkan1.2" });
    expect(failure(() => b.constant(b[type], value))).toMatch(/^build\/constant-range/);
  });
});

describe("methods", () => {
  test("every opcode and extended instruction has one", () => {
    const b = new Builder();
    const missing = (owner, names) => names.filter((it) => typeof owner[methodName(it)] !== "function");
    const names = opcodes().all.map(({ name }) => name.slice(2));
    expect(
      missing(
        b,
        names.filter((it) => !HAND_WRITTEN.includes(it)),
      ),
    ).toEqual([]);
    expect(
      missing(
        b.glsl,
        extInstSet("GLSL.std.450").all.map(({ name }) => name),
      ),
    ).toEqual([]);
    expect(
      missing(
        b.opencl,
        extInstSet("OpenCL.std").all.map(({ name }) => name),
      ),
    ).toEqual([]);
  });

  test("no other member hides one", () => {
    const b = new Builder();
    const generated = new Set(
      opcodes()
        .all.map(({ name }) => name.slice(2))
        .filter((it) => !HAND_WRITTEN.includes(it))
        .map(methodName),
    );
    const others = [];
    for (let layer = b; layer; layer = Object.getPrototypeOf(layer)) {
      if (!Object.hasOwn(layer, "iAdd")) others.push(...Object.getOwnPropertyNames(layer));
    }
    expect(others.filter((it) => generated.has(it))).toEqual([]);
  });

  test("emit takes a SpirVOp", () => {
    const b = kernel((b) => {
      const root = b.emit(SpirVOp.ExtInstGlsl(GLSLstd450.Sqrt), b.emit(SpirVOp.FAdd, b.constant(b.f32, 1), 2));
      b.emit(SpirVOp.Decorate(Decoration.RelaxedPrecision), b.name(root, "root"));
    });
    expect(text(b)).toMatch(/OpDecorate %root RelaxedPrecision[^]*OpFAdd %float %float_1 %float_2[^]*Sqrt/);
  });

  test("a chain that crosses chunks keeps every word", () => {
    const b = kernel((b) => {
      let x = b.constant(b.u32, 1);
      for (let i = 0; i < 9000; i++) x = i % 1000 ? b.iAdd(b.not(x), x) : b.iAdd(b.not(x), i);
    });
    const list = b.module().functions[0].blocks[0].instructions.slice(0, -1);
    expect(list).toHaveLength(18000);
    expect(list.slice(1).every((it, i) => it.usedIds().includes(list[i].resultId))).toBe(true);
  });

  const inner = (b, x) => {
    let value;
    b.if(true, () => (value = b.iAdd(x, x)));
    return value;
  };

  test.each([
    [/operand 1 of OpIAdd must be an integer.*type f32/, (b, x, f) => b.iAdd(f, f)],
    [/operand 2 of OpIAdd must be a value of type u32, but got the type u32/, (b, x) => b.iAdd(x, b.u32)],
    [/operand 2 of OpIAdd .* nothing/, (b, x) => b.iAdd(x)],
    [/OpIAdd has no place for/, (b, x) => b.iAdd(x, x, x)],
    [/fixes its type/, (b) => b.iAdd(1, 2)],
    [/gives u32 for these operands, not f32/, (b, x) => b.iAdd(b.f32, x, x)],
    [/operand 2 of OpStore must be a value of type u32/, (b, x, f) => b.store(b.local(b.u32), f)],
    [/writable/, (b, x) => b.store(b.variable(StorageClass.Input, b.u32), x)],
    [/its result type/, (b, x) => b.convertUToF(x)],
    [/index 2, which is outside vec2/, (b) => b.local(b.vector(b.f32, 2)).at(2)],
    [/no member "b"/, (b) => b.local(b.struct({ a: b.f32 })).member("b")],
    [/must be a Decoration/, (b, x) => b.decorate(x, 99999)],
    [/another builder/, (b, x) => b.iAdd(x, ((other) => other.constant(other.u32, 1))(new Builder()))],
    [/belongs to the function "main"/, (b, x) => b.function("f", b.u32, [], () => b.iAdd(x, x))],
    [/branch or loop has ended/, (b, x) => b.iAdd(inner(b, x), x)],
    [/got 0 arguments/, (b) => b.functionCall(b.function("f", b.u32, [b.u32], (it) => it))],
    [/result of the function "f" must be u32/, (b) => b.function("f", b.u32, [], () => {})],
    [/a condition must be one bool/, (b, x) => b.if(x, () => {})],
    [/innermost/, (b) => b.loop({ body: (outer) => b.loop({ body: () => outer.break() }) })],
    [/continuing/, (b) => b.loop({ body() {}, continuing: () => b.return() })],
    [/a case .*an object/, (b, x) => b.switch(x, new Array(1))],
    [/a case .*an object/, (b, x) => b.switch(x, [{ case: 1, body() {} }, null])],
    [/case 1 twice/, (b, x) => b.switch(x, [{ case: [1, 1n], body() {} }])],
    [/async/, (b) => b.if(true, async () => {})],
    [/is taken/, (b, x) => b.withId(x.id).iAdd(x, x)],
    [/promised as f32/, (b, x) => b.withId(b.forward(b.f32)).iAdd(x, x)],
  ])("a wrong call says %s", (message, call) => {
    const run = () => kernel((b) => call(b, b.iAdd(b.constant(b.u32, 1), 1), b.constant(b.f32, 1)));
    expect(failure(run)).toMatch(message);
  });

  test("a wrong call writes nothing", () => {
    const b = kernel((b) => expect(() => b.if(b.constant(b.u32, 1), () => {})).toThrow());
    expect(opsOf(b)).toEqual(["Return"]);
  });
});

describe("structure", () => {
  test("code after an exit is left out, with its names", () => {
    const b = kernel((b) => {
      b.return();
      b.for(0, 3, (i) => b.name(i, "lost"));
    });
    expect(opsOf(b)).toEqual(["Variable", "Return"]);
    expect(text(b)).not.toContain("lost");
  });

  test("control flow nests as deep as SPIR-V allows", () => {
    expect(opsOf(nested(1023)).filter((it) => it.endsWith("Merge"))).toHaveLength(1023);
    expect(failure(() => nested(1024))).toMatch(/^build\/too-deep/);
  });

  test("a negative bound makes an OpenCL loop compare as signed", () => {
    const b = new Builder({ env: "opencl2.0" });
    b.function("f", b.void, [b.i32], (n) => b.for(n, -1, () => {}, { step: -1 }));
    expect(opsOf(b)).toContain("SGreaterThan");
  });

  test("a merge that nothing reaches is unreachable", () => {
    const ops = opsOf(programs["both arms returning"](), 1);
    expect(ops).toEqual(["SelectionMerge", "BranchConditional", "ReturnValue", "ReturnValue", "Unreachable"]);
  });

  test("insertion points, popping and chosen ids", () => {
    const b = new Builder();
    const [x] = b.beginFunction("f", b.u32, [b.u32]).parameters;
    const block = b.beginBlock();
    b.return(b.iAdd(x, x));
    expect(failure(() => b.not(x))).toMatch(/needs a new block/);
    b.selectBlock(block, "start");
    expect(b.withId(90).not(x).id).toBe(90);
    b.selectBlock(0, 2);
    expect(b.withId(80).iMul(x, x).id).toBe(80);
    b.selectBlock(block);
    expect(b.pop()[0] & 0xffff).toBe(Op.ReturnValue);
    expect(failure(() => b.assemble())).toMatch(/^build\/open-block/);
    b.return(x);
    b.endFunction();
    expect(opsOf(b)).toEqual(["Not", "IAdd", "IMul", "ReturnValue"]);
  });

  test("a forward value must be defined", () => {
    expect(failure(() => kernel((b) => b.not(b.forward(b.u32))).assemble())).toMatch(/^build\/undefined-id/);
  });

  test.each(Object.keys(programs))("%s assembles again, is counted, and can be carried on", (name) => {
    const b = programs[name]();
    const words = b.assemble();
    const same = (other) => sameWords(other, words);
    expect(same(b.assemble())).toBe(true);
    expect(b.wordCount).toBe(words.length);
    expect(b.instructionCount).toBe([...b.module().allInstructions()].length);
    expect(same(new Builder({ env: b.env.name, from: words }).assemble())).toBe(true);
  });
});

test("a merge that nothing reaches goes on when it is in a continuing part", () => {
  const b = new Builder({ env: "vulkan1.1" });
  b.computeKernel("main", [1, 1, 1], () => {
    const flag = b.load(b.local(b.bool));
    const leavesBothWays = () => b.loop({ body: (loop) => b.if(flag, loop.break, loop.break) });
    b.loop({ while: () => flag, body: () => {}, continuing: leavesBothWays });
  });
  expect(validate(b.assemble(), { env: "vulkan1.1" })).toEqual([]);
});
