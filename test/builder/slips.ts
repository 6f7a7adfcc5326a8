// Only type-checked. Each marked line must be an error, and no other.
import { Builder, type FloatType, type IntType, type Value, type VectorType } from "../../src/builder/index.js";
import { Dim, ImageFormat, ImageOperands, MemoryAccess } from "../../src/spec/generated/enums.js";

export function slips(b: Builder): void {
  const body = b.struct({ mass: b.f32, at: b.vector(b.f32, 3), ids: b.array(b.u32, 4) });
  const half = b.function("half", b.f32, [b.f32], (x) => b.fMul(x, 0.5));
  b.function("f", b.void, [b.u32, b.i32, b.f32, b.f64], (u, i, f, wide) => {
    const cell = b.local(body);
    const at: Value<VectorType<FloatType<32>, 3>> = b.fAdd(b.load(cell.member("at")), 1);
    b.store(cell.member("ids").at(i), b.iAdd(u, i));
    b.store(cell.member("mass"), b.functionCall(half, b.glsl.length(at)));
    b.if(b.uLessThan(b.iSub(1, u), 2), () => b.store(cell.member("at").at(0), b.compositeExtract(at, 1)));
    b.constant(body, { mass: 1, at: [1, 2, 3], ids: [1, 2, 3, 4] });
    b.for(0, i, (n) => b.fAdd(b.select(true, f, 0), b.convertSToF(b.f32, n)));

    // @ts-expect-error a type for a value
    b.iAdd(u, b.u32);
    // @ts-expect-error a value for a type
    b.local(u);
    // @ts-expect-error floats to an integer operation
    b.iAdd(f, f);
    // @ts-expect-error two widths
    b.fAdd(f, wide);
    // @ts-expect-error a vector and a scalar
    b.fAdd(at, f);
    // @ts-expect-error a store of the wrong type
    b.store(cell.member("mass"), u);
    // @ts-expect-error a load from what is no pointer
    b.load(f);
    // @ts-expect-error no such member
    cell.member("weight");
    // @ts-expect-error a float as an index
    cell.member("ids").at(f);
    // @ts-expect-error an integer as a condition
    b.if(u, () => undefined);
    // @ts-expect-error an integer to a float function
    b.glsl.sqrt(u);
    // @ts-expect-error the wrong argument
    b.functionCall(half, u);
    // @ts-expect-error too few arguments
    b.functionCall(half);
    // @ts-expect-error the wrong result
    b.function("g", b.f32, [b.u32], (x) => x);
    // @ts-expect-error a conversion to the wrong kind
    b.convertUToF(b.u32, u);
    // @ts-expect-error a member is missing
    b.constant(body, { mass: 1 });
  });
}

export function imageSlips(b: Builder): void {
  const at = { set: 0, binding: 0 };
  const source = b.load(b.combinedTexture(Dim.Dim2D, at));
  const counts = b.load(b.storageImage(Dim.Dim2D, ImageFormat.R32ui, at));
  b.function("f", b.void, [b.vector(b.f32, 3), b.vector(b.i32, 2)], (v, xy) => {
    const uv: Value<VectorType<FloatType<32>, 2>> = v.swizzle("zx");
    const color: Value<VectorType<FloatType<32>, 4>> = b.imageSampleExplicitLod(source, uv, { lod: 0, offset: [1, 0] });
    const alpha: Value<FloatType<32>> = color.swizzle("a");
    b.fAdd(color.swizzle("bgr"), v);
    b.fAdd(uv.swizzle("xxyy"), color);
    b.imageSampleExplicitLod(source, uv, { grad: [uv, [0, 1]], minLod: alpha });
    b.imageSampleExplicitLod(source, uv, ImageOperands.Lod | ImageOperands.ConstOffset, 0, [1, 1]);
    b.imageFetch(b.image(source), xy, { lod: xy.swizzle("x") });
    b.imageRead(counts, xy).at(0) satisfies Value<IntType<32, false>>;
    b.imageRead(b.load(b.storageImage(Dim.Dim2D, ImageFormat.R64i, at)), xy).at(0) satisfies Value<IntType<64, true>>;
    b.imageRead(b.load(b.storageImage(Dim.Dim2D, ImageFormat.Rgba8, at)), xy) satisfies typeof color;

    // @ts-expect-error a letter past the vector
    v.swizzle("xw");
    // @ts-expect-error a colour past the vector
    uv.swizzle("b");
    // @ts-expect-error letters of both sets
    v.swizzle("xg");
    // @ts-expect-error five letters
    v.swizzle("xxxxx");
    // @ts-expect-error no letters
    v.swizzle("");
    // @ts-expect-error two components and three
    b.fAdd(v.swizzle("xy"), v);
    // @ts-expect-error one letter gives a scalar, which has no swizzle
    v.swizzle("x").swizzle("x");
    // @ts-expect-error no level of detail
    b.imageSampleExplicitLod(source, uv);
    // @ts-expect-error both ways to give one
    b.imageSampleExplicitLod(source, uv, { lod: 0, grad: [uv, uv] });
    // @ts-expect-error an operand of another instruction
    b.imageSampleImplicitLod(source, uv, { lod: 0 });
    // @ts-expect-error a float as the level of a fetch
    b.imageFetch(b.image(source), xy, { lod: alpha });
    // @ts-expect-error floats as an offset
    b.imageGather(source, uv, 0, { offset: uv });
    // @ts-expect-error the format makes the texels integers
    b.fAdd(b.imageRead(counts, xy), color);
    // @ts-expect-error no memory operand takes a string
    b.load(b.local(b.f32), MemoryAccess.Aligned, "4");
  });
}
