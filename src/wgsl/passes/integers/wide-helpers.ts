// The WGSL functions that compute with 64-bit integers. Each is written only if it is used.
import type { Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { helper, type Intrinsic } from "../../intrinsics.js";
import type { Lowering } from "./lowering.js";

/**
 * By name: the parameters, the result and the lines. A type is one letter: `p` for a pair of words, `q` for two pairs,
 * `u` for `u32`, `f` for `f32` and `b` for `bool`. A parameter is a pair unless its type follows its name.
 */
const HELPERS = {
  u64_add: ["a b", "p", "let low = a.x + b.x;", "return vec2u(low, a.y + b.y + u32(low < a.x));"],
  u64_sub: ["a b", "p", "return vec2u(a.x - b.x, a.y - b.y - u32(a.x < b.x));"],
  u64_less: ["a b", "b", "return a.y < b.y || (a.y == b.y && a.x < b.x);"],
  i64_less: ["a b", "b", "return i32(a.y) < i32(b.y) || (a.y == b.y && a.x < b.x);"],
  i64_negate: ["a", "p", "return vec2u(0u - a.x, 0u - a.y - u32(a.x != 0u));"],
  i64_abs: ["a", "p", "return select(a, i64_negate(a), i32(a.y) < 0);"],
  i64_sign: ["a", "p", "return select(vec2u(u32(any(a != vec2u())), 0u), vec2u(0xffffffffu), i32(a.y) < 0);"],
  u64_product: [
    "a:u b:u",
    "p",
    "let m = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);",
    "let n = (a & 0xffffu) * (b >> 16u) + (m & 0xffffu);",
    "return vec2u(a * b, (a >> 16u) * (b >> 16u) + (m >> 16u) + (n >> 16u));",
  ],
  u64_mul: ["a b", "p", "return u64_product(a.x, b.x) + vec2u(0u, a.x * b.y + a.y * b.x);"],
  u64_mul_high: [
    "a b",
    "p",
    "let m = u64_add(u64_product(a.y, b.x), vec2u(u64_product(a.x, b.x).y, 0u));",
    "let n = u64_add(u64_product(a.x, b.y), vec2u(m.x, 0u));",
    "return u64_add(u64_add(u64_product(a.y, b.y), vec2u(m.y, 0u)), vec2u(n.y, 0u));",
  ],
  i64_mul_high: [
    "a b",
    "p",
    "let excess = u64_add(select(vec2u(), b, i32(a.y) < 0), select(vec2u(), a, i32(b.y) < 0));",
    "return u64_sub(u64_mul_high(a, b), excess);",
  ],
  // No shift here reaches 32, which naga leaves undefined. So the bits that cross between the words move in two steps.
  u64_shift_left: [
    "a n:u",
    "p",
    "let s = n & 31u;",
    "return select(vec2u(a.x << s, (a.y << s) | ((a.x >> 1u) >> (31u - s))), vec2u(0u, a.x << s), n >= 32u);",
  ],
  u64_shift_right: [
    "a n:u",
    "p",
    "let s = n & 31u;",
    "return select(vec2u((a.x >> s) | ((a.y << 1u) << (31u - s)), a.y >> s), vec2u(a.y >> s, 0u), n >= 32u);",
  ],
  i64_shift_right: ["a n:u", "p", "let s = vec2u(u32(i32(a.y) >> 31u));", "return u64_shift_right(a ^ s, n) ^ s;"],
  u64_count_bits: ["a", "u", "return countOneBits(a.x) + countOneBits(a.y);"],
  u64_reverse_bits: ["a", "p", "return reverseBits(a.yx);"],
  u64_first_bit: ["a", "u", "return min(firstTrailingBit(a.x), firstTrailingBit(a.y) | 32u);"],
  u64_last_bit: ["a", "u", "return select(firstLeadingBit(a.x), firstLeadingBit(a.y) + 32u, a.y != 0u);"],
  i64_last_bit: ["a", "u", "return u64_last_bit(a ^ vec2u(u32(i32(a.y) >> 31u)));"],
  u64_extract_bits: [
    "a offset:u count:u",
    "p",
    "return select(u64_shift_right(u64_shift_left(a, 64u - offset - count), 64u - count), vec2u(), count == 0u);",
  ],
  i64_extract_bits: [
    "a offset:u count:u",
    "p",
    "return select(i64_shift_right(u64_shift_left(a, 64u - offset - count), 64u - count), vec2u(), count == 0u);",
  ],
  u64_insert_bits: [
    "a b offset:u count:u",
    "p",
    "let mask = u64_shift_left(u64_extract_bits(vec2u(0xffffffffu), 0u, count), offset);",
    "return (a & ~mask) | (u64_shift_left(b, offset) & mask);",
  ],
  // The quotient and then the remainder.
  u64_divide: [
    "a b",
    "q",
    "if (a.y | b.y) == 0u { return vec4u(a.x / b.x, 0u, a.x % b.x, 0u); }",
    "var q = vec2u();",
    "var r = a;",
    "for (var n = i32(u64_last_bit(a)) - i32(u64_last_bit(b)); n >= 0; n--) {",
    "  let d = u64_shift_left(b, u32(n));",
    "  if !u64_less(r, d) {",
    "    r = u64_sub(r, d);",
    "    q |= u64_shift_left(vec2u(1u, 0u), u32(n));",
    "  }",
    "}",
    "return vec4u(q, r);",
  ],
  u64_div: ["a b", "p", "return u64_divide(a, b).xy;"],
  u64_mod: ["a b", "p", "return u64_divide(a, b).zw;"],
  i64_div: [
    "a b",
    "p",
    "let q = u64_div(i64_abs(a), i64_abs(b));",
    "return select(q, i64_negate(q), i32(a.y ^ b.y) < 0);",
  ],
  i64_rem: ["a b", "p", "let r = u64_mod(i64_abs(a), i64_abs(b));", "return select(r, i64_negate(r), i32(a.y) < 0);"],
  i64_mod: [
    "a b",
    "p",
    "let r = i64_rem(a, b);",
    "return select(r, u64_add(r, b), any(r != vec2u()) && i32(r.y ^ b.y) < 0);",
  ],
  // The lowest bit of the top 32 stands for all that are cut off, so that the number is rounded only once.
  u64_to_f32: [
    "a",
    "f",
    "let n = countLeadingZeros(a.y);",
    "let top = u64_shift_left(a, n);",
    "return ldexp(f32(top.y | u32(top.x != 0u)), 32 - i32(n));",
  ],
  i64_to_f32: ["a", "f", "let f = u64_to_f32(i64_abs(a));", "return select(f, -f, i32(a.y) < 0);"],
  u64_from_f32: ["f:f", "p", "let high = trunc(ldexp(f, -32));", "return vec2u(u32(f - ldexp(high, 32)), u32(high));"],
  i64_from_f32: ["f:f", "p", "let a = u64_from_f32(abs(f));", "return select(a, i64_negate(a), f < 0.0);"],
} as const;

export type WideHelper = keyof typeof HELPERS;

function typeFor(program: Program, letter = "p"): Node {
  if (letter === "p" || letter === "q") return program.vectorType(program.intType(), letter === "p" ? 2 : 4);
  return letter === "u" ? program.intType() : letter === "f" ? program.floatType() : program.boolType();
}

/** The intrinsic of a helper, with the types of its result and its parameters. */
function find(code: Lowering, name: WideHelper): [Intrinsic, Node, Node[]] {
  const { program, lowered } = code;
  const [signature, result, ...lines] = HELPERS[name];
  let intrinsic = lowered.helpers.get(name);
  if (!intrinsic) {
    intrinsic = helper(name, signature.replace(/:\w/g, ""), (it) =>
      lines.map((line) => line.replace(/\b[ui]64_\w+/g, (other) => it.use(...find(code, other as WideHelper)))),
    );
    lowered.helpers.set(name, intrinsic);
  }
  return [intrinsic, typeFor(program, result), signature.split(" ").map((it) => typeFor(program, it.split(":")[1]))];
}

export function callWide(code: Lowering, name: WideHelper, ...args: Node[]): Node {
  const [intrinsic, type] = find(code, name);
  return code.call(intrinsic, type, ...args);
}
