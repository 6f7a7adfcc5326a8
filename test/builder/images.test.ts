import { expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { Decoration, Dim, disassemble, ExecutionMode, ImageOperands, Scope, SpirvError } from "../../src/index.js";
import { SpirVOp, StorageClass, TensorOperands, validate } from "../../src/index.js";
import { fragment, PARAMETER_PROGRAMS } from "../support/image-programs.js";

test.each(PARAMETER_PROGRAMS)("a valid module holds $holds", ({ holds, env, build }) => {
  const words = build();
  expect(disassemble(words)).toMatch(holds);
  expect(validate(words, { env }).filter(({ severity }) => severity === "error")).toEqual([]);
});

test("names, a mask and emit give the same words", () => {
  const { Lod } = ImageOperands;
  const named = fragment((b, { combined, uv }) => b.imageSampleExplicitLod(combined(), uv, { lod: 2 }));
  expect(fragment((b, { combined, uv }) => b.imageSampleExplicitLod(combined(), uv, Lod, 2))).toEqual(named);
  expect(fragment((b, { combined, uv }) => b.emit(SpirVOp.ImageSampleExplicitLod(Lod), combined(), uv, 2))).toEqual(
    named,
  );
});

const explicit =
  (...operands) =>
  (b, { combined, uv }) =>
    b.imageSampleExplicitLod(combined(), uv, ...operands);

test.each([
  [/needs lod or grad/, explicit()],
  [/needs lod or grad/, explicit({})],
  [/no image operand "level"; it takes lod, grad/, explicit({ level: 0 })],
  [/no image operand "bias"/, explicit({ bias: 0 })],
  [/only one of lod and grad/, explicit({ lod: 0, grad: [0, 0] })],
  [/only one offset/, explicit({ lod: 0, offset: 1, constOffset: 1 })],
  [/list of two/, explicit({ grad: 0 })],
  [/true or false/, explicit({ lod: 0, nontemporal: 1 })],
  [/ConstOffset of .* vec2<i32>, but got a list of 3/, explicit({ lod: 0, offset: [1, 2, 3] })],
  [/Lod of .* but got "0"/, explicit({ lod: "0" })],
  [/Lod of .* but got nothing/, explicit(ImageOperands.Lod)],
  [/no place for 1/, explicit({ lod: 0 }, 1)],
  [/like f32, but got a value of type i32/, (b, it) => explicit({ lod: it.xy.at(0) })(b, it)],
  [/must be a constant/, (b, it) => explicit({ lod: 0, constOffset: it.xy })(b, it)],
  [/operand 1 .* needs a sampler: use b.sampledImage/, (b, { texture, uv }) => b.imageSampleImplicitLod(texture(), uv)],
  [/operand 1 .* needs a sampler/, (b, { texture, uv, v }) => b.imageGather(v.type, texture(), uv, 0)],
  [/load it first/, (b, { uv }) => b.imageSampleImplicitLod(b.combinedTexture(Dim.Dim2D, { set: 0, binding: 0 }), uv)],
  [/with b.image/, (b, { combined, xy }) => b.imageFetch(combined(), xy)],
  [/needs the opcode OpExecutionModeId/, (b) => b.executionMode(b.currentFunction, ExecutionMode.LocalSizeId, 1, 1, 1)],
  [/older than its target/, (b) => b.decorateId(b.array(b.f32, 2), Decoration.ArrayStrideIdEXT, 48)],
  [/vec2<f32> has no component z/, (_, { uv }) => uv.swizzle("xz")],
  [/one to four letters/, (_, { v }) => v.swizzle("xg")],
  [/one to four letters/, (_, { v }) => v.swizzle("")],
  [/one to four letters/, (_, { v }) => v.swizzle("xxxxx")],
  [/only a vector .* load it first/, (b, { v }) => b.local(v.type).swizzle("x")],
])("a wrong call says %s", (message, body) => {
  expect(() => fragment(body)).toThrow(message);
  expect(() => fragment(body)).toThrow(SpirvError);
});

test("a tensor's operands take plain numbers", () => {
  const { OutOfBoundsValueARM, MakeElementVisibleARM, NonPrivateElementARM } = TensorOperands;
  const words = fragment((b) => {
    const tensor = b.load(b.variable(StorageClass.UniformConstant, b.typeTensorARM(b.f32, b.constant(b.u32, 1))));
    const mask = OutOfBoundsValueARM | MakeElementVisibleARM | NonPrivateElementARM;
    b.tensorReadARM(b.f32, tensor, b.constant(b.array(b.u32, 1), [0]), mask, 7, Scope.QueueFamily);
  });
  expect(disassemble(words)).toMatch(/NonPrivateElementARM %float_7 %uint_5/);
});

test.each([
  ["w", /OpCompositeExtract %float \S+ 3\n/],
  ["g", /OpCompositeExtract %float \S+ 1\n/],
  ["zx", /OpVectorShuffle %v2float (\S+) \1 2 0\n/],
  ["abgr", /OpVectorShuffle %v4float (\S+) \1 3 2 1 0\n/],
  ["yyy", /OpVectorShuffle %v3float (\S+) \1 1 1 1\n/],
] as const)("the swizzle %s", (letters, expected) => {
  const b = new Builder();
  b.function("f", b.void, [b.vector(b.f32, 4)], (v) => void v.swizzle(letters));
  expect(disassemble(b.assemble())).toMatch(expected);
});
