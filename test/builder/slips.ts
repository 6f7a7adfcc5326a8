// Only type-checked. Each marked line must be an error, and no other.
import { Builder, type FloatType, type Value, type VectorType } from "../../src/builder/index.js";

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
