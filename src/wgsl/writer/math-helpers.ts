// The functions of SPIR-V and GLSL.std.450 that WGSL lacks, or has in another form. Each is written only if it is used.
import { componentOf, laneCount, viewAs } from "../../ir/types.js";
import { helper, type Intrinsic } from "../intrinsics.js";

/** The unsigned type with the lanes of a 32-bit type. */
const unsignedOf = (type: string): string => (type.startsWith("vec") ? `${type.slice(0, 4)}u` : "u32");

/** WGSL's `%` takes the sign of the dividend, and these take that of the divisor. */
export const FLOAT_MODULO = /* @__PURE__ */ helper("modulo", "x y", () => ["return x - y * floor(x / y);"]);

export const SIGNED_MODULO = /* @__PURE__ */ helper("signed_modulo", "x y", ({ result, args }) => {
  const signed = unsignedOf(args[0]).replace("u", "i");
  return [
    `let d = ${signed}(y);`,
    `let r = ${signed}(x) % d;`,
    `return ${result}(select(r, r + d, (r != ${signed}()) & ((r ^ d) < ${signed}())));`,
  ];
});

/** By the bits, since WGSL lets a compiler assume that no float is NaN or infinite. */
const classify = (name: string, test: string): Intrinsic =>
  helper(name, "x", ({ args: [type] }) => {
    const bits = unsignedOf(type);
    const float = bits === "u32" ? "f32" : bits.replace("u", "f");
    return [`return (bitcast<${bits}>(${float}(x)) & ${bits}(0x7fffffffu)) ${test} ${bits}(0x7f800000u);`];
  });

export const IS_NAN = /* @__PURE__ */ classify("is_nan", ">");
export const IS_INFINITE = /* @__PURE__ */ classify("is_infinite", "==");

/** WGSL's `select` takes only scalars and vectors. */
export const CHOOSE = /* @__PURE__ */ helper("choose", "c a b", () => ["if c { return a; }", "return b;"]);

export const OUTER_PRODUCT = /* @__PURE__ */ helper("outer_product", "a b", ({ result, argTypes }) => {
  const columns = [..."xyzw".slice(0, laneCount(argTypes[1]))].map((lane) => `a * b.${lane}`);
  return [`return ${result}(${columns.join(", ")});`];
});

/** The adjugate over the determinant. For three and four columns, cross products give its rows. */
export const INVERSE = /* @__PURE__ */ helper("inverse", "m", ({ result, resultType }) => {
  const { columns } = viewAs(resultType!, "matrix");
  if (columns === 2) return [`return ${result}(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));`];
  if (columns === 3) {
    const rows = `${result}(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))`;
    return [`return transpose(${rows}) * (1 / determinant(m));`];
  }
  return [
    "let s = cross(m[0].xyz, m[1].xyz);",
    "let t = cross(m[2].xyz, m[3].xyz);",
    "let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;",
    "let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;",
    `return transpose(${result}(`,
    "  vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),",
    "  vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),",
    "  vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),",
    "  vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)),",
    ")) * (1 / (dot(s, v) + dot(t, u)));",
  ];
});

export const ADD_WITH_CARRY = /* @__PURE__ */ helper("add_with_carry", "a b", ({ result, args: [type] }) => [
  `return ${result}(a + b, ${type}(a + b < a));`,
]);

export const SUBTRACT_WITH_BORROW = /* @__PURE__ */ helper(
  "subtract_with_borrow",
  "a b",
  ({ result, args: [type] }) => [`return ${result}(a - b, ${type}(a < b));`],
);

/** From halves of 16 bits. The signed product differs from the unsigned one by each factor whose other is negative. */
const multiplyExtended = (name: string, isSigned: boolean): Intrinsic =>
  helper(name, "x y", ({ result, args: [type] }) => {
    const bits = unsignedOf(type);
    return [
      `let a = ${bits}(x);`,
      `let b = ${bits}(y);`,
      `let h = ${bits}(16u);`,
      `let m = ${bits}(0xffffu);`,
      "let p = (a >> h) * (b & m) + (((a & m) * (b & m)) >> h);",
      "let q = (a & m) * (b >> h) + (p & m);",
      "let r = (a >> h) * (b >> h) + (p >> h) + (q >> h);",
      `return ${result}(x * y, ${type}(r${isSigned ? ` - (a >> ${bits}(31u)) * b - (b >> ${bits}(31u)) * a` : ""}));`,
    ];
  });

export const MULTIPLY_UNSIGNED = /* @__PURE__ */ multiplyExtended("multiply_extended", false);
export const MULTIPLY_SIGNED = /* @__PURE__ */ multiplyExtended("multiply_signed_extended", true);

// WGSL's results of these two have types that cannot be named, so they are copied to the module's own.
export const MODF = /* @__PURE__ */ helper("split_whole", "x", ({ result }) => [
  "let r = modf(x);",
  `return ${result}(r.fract, r.whole);`,
]);

export const FREXP = /* @__PURE__ */ helper("split_exponent", "x", (it) => [
  "let r = frexp(x);",
  `return ${it.result}(r.fract, ${it.type(componentOf(it.resultType!, 1)!)}(r.exp));`,
]);

// WGSL has the geometric functions only for vectors.
export const REFLECT_SCALAR = /* @__PURE__ */ helper("reflect_scalar", "i n", () => ["return i - 2 * (n * i) * n;"]);

export const REFRACT_SCALAR = /* @__PURE__ */ helper("refract_scalar", "i n e", () => [
  "return refract(vec2(i, 0), vec2(n, 0), e).x;",
]);

export const FACE_FORWARD_SCALAR = /* @__PURE__ */ helper("face_forward_scalar", "n i r", () => [
  "return select(-n, n, r * i < 0);",
]);

export const WITH_LANE = /* @__PURE__ */ helper("with_lane", "v x i", () => ["var r = v;", "r[i] = x;", "return r;"]);
