// product = left * right, for row-major matrices of any size. Each workgroup makes one square tile of the product.
import { BuiltIn } from "spirts";
import { Builder, type FloatType, type IntType, type Pointer, type Value } from "spirts/build";

type Index = Value<IntType<32, false>>;
type Float = Pointer<FloatType<32>>;

export function matrixMultiply(tile: number): Uint32Array {
  const b = new Builder({ env: "vulkan1.3" });
  const floats = b.struct({ data: b.runtimeArray(b.f32) });
  const [left, right, product] = [0, 1, 2].map((binding) => b.storageBuffer(floats, { set: 0, binding }));
  const sizes = b.pushConstants(b.struct({ rows: b.u32, inner: b.u32, columns: b.u32 }));
  const [leftTile, rightTile] = [0, 1].map(() => b.shared(b.array(b.array(b.f32, tile), tile)));

  /** Gives `use` a pointer to an element, unless it lies outside the matrix. */
  function withElement(
    matrix: typeof left,
    [height, width]: Index[],
    [row, column]: Index[],
    use: (element: Float) => void,
  ) {
    b.if(b.logicalAnd(b.uLessThan(row, height), b.uLessThan(column, width)), () => {
      use(matrix.member("data").at(b.iAdd(b.iMul(row, width), column)));
    });
  }

  b.computeKernel("main", [tile, tile, 1], () => {
    const [rows, inner, columns] = (["rows", "inner", "columns"] as const).map((name) => b.load(sizes.member(name)));
    const [column, row] = [0, 1].map((axis) => b.load(b.builtIn(BuiltIn.GlobalInvocationId).at(axis)));
    const [x, y] = [0, 1].map((axis) => b.load(b.builtIn(BuiltIn.LocalInvocationId).at(axis)));
    const [myLeft, myRight] = [leftTile.at(y).at(x), rightTile.at(y).at(x)];
    const total = b.local(b.f32, 0);

    b.for(0, b.uDiv(b.iAdd(inner, tile - 1), tile), (step) => {
      const start = b.iMul(step, tile);
      b.store(myLeft, 0);
      b.store(myRight, 0);
      withElement(left, [rows, inner], [row, b.iAdd(start, x)], (from) => b.store(myLeft, b.load(from)));
      withElement(right, [inner, columns], [b.iAdd(start, y), column], (from) => b.store(myRight, b.load(from)));
      b.workgroupBarrier();
      b.for(0, tile, (k) => {
        b.store(total, b.glsl.fma(b.load(leftTile.at(y).at(k)), b.load(rightTile.at(k).at(x)), b.load(total)));
      });
      b.workgroupBarrier();
    });
    withElement(product, [rows, columns], [row, column], (to) => b.store(to, b.load(total)));
  });
  return b.assemble();
}
