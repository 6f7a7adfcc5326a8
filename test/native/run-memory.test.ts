// Layouts, resources, pointers, large values and calls in the runner, against lavapipe.
import { test } from "vitest";
import { times } from "../support/large-programs.js";
import { POINTER_PROGRAMS } from "../support/pointer-programs.js";
import { randomLayouts, type SourceClass } from "../support/random-layouts.js";
import { computeShader, expectSameOnBoth } from "../support/run-on-both.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";

useNewerLavapipe();

const SCALARS = ["u32", "i32", "f32", "f16", "u8", "i8", "u16", "i16", "u64"];
const SOURCES: SourceClass[] = ["StorageBuffer", "Uniform", "PushConstant"];

test.each(Array.from({ length: 60 }, (_, seed) => seed))("random layouts, seed %i", (seed) => {
  const source = SOURCES[seed % 3];
  const { words, buffers } = randomLayouts(seed, { source, scalars: SCALARS, hasAlias: seed % 4 === 0 });
  const [first, ...others] = buffers;
  const pushConstants = source === "PushConstant" ? first : undefined;
  expectSameOnBoth(words, { buffers: [{ data: first, uniform: source === "Uniform" }, ...others], pushConstants });
});

const counting = (length = 256, from = 1) => Uint32Array.from({ length }, (_, i) => from + i);
const WORDS =
  "layout(local_size_x = 4) in; layout(binding = 0) buffer Words { uint w[]; };\n#define I gl_GlobalInvocationID.x\n";
const expectSame = (source, options = {}) =>
  expectSameOnBoth(computeShader(WORDS + source), { buffers: [counting()], ...options });

// lavapipe forgets that a column is of a row-major matrix once a function takes a pointer to it.
// The deep structs have 262,144 scalars, which are too many for a quick test of a driver.
test.each(Object.entries(POINTER_PROGRAMS).filter(([title]) => !/row-major|six deep/.test(title)))(
  "%s",
  (_, { words, input }) => expectSameOnBoth(words, { buffers: [input] }),
);

test("specialization", () =>
  expectSame(
    `layout(constant_id = 0) const int N = 2; layout(constant_id = 1) const bool B = false; layout(constant_id = 2) const uint K = 9;
    const int M = N * 3 - 1; const ivec2 V = ivec2(N, M).yx; const uint S = B ? K << N : K / 2; shared uint s[M];
    void main() { uint a[N + 1]; for (int i = 0; i <= N; i++) a[i] = i * S; s[I] = a[I]; barrier();
      w[I] = s[3 - I] + s.length() + V.x + uint(int64_t(N) << 33 >> 30); }`,
    { specialization: { 0: 5, 1: true } },
  ));

test("arrays of descriptors", () => {
  const elements = [0, 1, 2].map((element) => ({
    data: counting(8 + 4 * element, 100 * element),
    binding: 1,
    element,
  }));
  expectSame(
    `layout(binding = 1) buffer Each { uint first; uint rest[]; } each[3];
    void main() { uint k = gl_WorkGroupID.x; w[I] = each[k].rest.length() + each[2 - k].first + each[1].first; each[k].rest[I & 3] += I; }`,
    { buffers: [counting(), ...elements], groups: [3] },
  );
});

test("two bindings of one buffer", () => {
  const data = counting();
  expectSame(
    `layout(binding = 1) volatile buffer A { uint a[]; }; layout(binding = 2) volatile buffer B { u8vec4 b[]; };
    void main() { a[I] = 0x01020304 * (I + 1); b[I].y = uint8_t(200); w[I] = a[I] + b[I].w; }`,
    { buffers: [counting(), data, data] },
  );
});

test("aliased workgroup blocks", () =>
  expectSame(`shared A { uvec2 a[4]; }; shared B { uint16_t b[16]; }; shared C { float c[8]; };
    void main() { a[I] = uvec2(w[I] * 0x10003, 0x40400000); barrier(); w[I] = b[(3 - I) * 4 + 1] + uint(c[I * 2 + 1]); }`));

test("device addresses", () => {
  const [list, far] = [counting(), counting(64, 500)];
  expectSame(
    `layout(buffer_reference) buffer Link;
    layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Link { Link next; uint value; layout(row_major) mat2x3 m; };
    layout(buffer_reference, buffer_reference_align = 4) buffer Word { uint x; };
    layout(push_constant) uniform Given { Link links; Word far; };
    void main() {
      Link a = links + I * 2, b = a + 1; a.next = b; b.value = I + 7; b.m = mat2x3(1, 2, 3, 4, 5, I);
      Word p = I > 1 ? far + 9 : Word(uint64_t(far) + 16); for (int i = 0; i < I; i++) p += 1;
      w[I] = a.next.value + uint(a.next.m[1].z) + p.x + (p - 2).x + uint(uint64_t(p) - uint64_t(far));
      atomicAdd((far + 40).x, I); a.next = Link(uint64_t(0));
    }`,
    { buffers: [counting(), list, far], pushConstants: (at) => BigUint64Array.of(at(list), at(far)) },
  );
});

test("the payloads of NaNs last through memory of every kind, loops and subgroups", () =>
  expectSame(
    `shared float s[4]; float own[40];
    void main() { float x = uintBitsToFloat(w[I] | 0xffc00000), y = uintBitsToFloat(0x7fc01234);
      for (int i = 0; i < I; i++) { float t = x; x = y; y = t; }
      s[I] = x; barrier(); own[I] = s[3 - I]; w[I] = floatBitsToUint(own[I]); w[4 + I] = floatBitsToUint(subgroupShuffleXor(y, 1)); }`,
  ));

const BIG = `struct Big { uint a[40]; mat3 m; bool b; uint8_t c; double d; };
  Big make(uint n) { Big r; for (int i = 0; i < 40; i++) r.a[i] = n * i; r.m = mat3(n); r.b = n > 1; r.c = uint8_t(n * 99); r.d = n; return r; }
  uint sum(Big r) { uint s = uint(r.m[1].y + r.d) + uint(r.b) + r.c; for (int i = 0; i < 40; i++) s = s * 3 + r.a[i]; return s; }`;

test("large values", () =>
  expectSame(`${BIG} const uint TABLE[36] = { ${times(36, (i) => `${i * i},`)} }; shared Big s[4];
    void main() { Big x = make(I), y = make(w[I]); for (int i = 0; i < I; i++) { Big t = x; x = y; y = t; y.a[i]++; }
      s[I] = I > 1 ? x : y; barrier(); w[I] = sum(s[3 - I]) + sum(x) + TABLE[I * 9] + uint(x == y); }`));

test.each([
  ["bool", "n > 2", "uint(x)"],
  ["int8_t", "int8_t(n * 77)", "uint(x)"],
  ["u16vec3", "u16vec3(n, 65535, 2)", "uint(x.x) + x.y"],
  ["int64_t", "-int64_t(n) << 33", "uint(x >> 20)"],
  ["float16_t", "float16_t(n & 63)", "uint(x)"],
  ["float", "uintBitsToFloat(n | 0x7fc00000)", "floatBitsToUint(x)"],
  ["dmat2x3", "dmat2x3(n & 255)", "uint(x[1].y)"],
  ["uint[3]", "uint[3](n, 1, 2)", "x[0] + x[I % 3]"],
  ["Big", "make(n & 15)", "sum(x)"],
])("functions that are too large to be inlined, with %s", (type, make, read) => {
  const padding = times(40, (i) => `own = own * 3 + ${i};`);
  expectSame(`${BIG} uint own = 1; shared uint s[4];
    ${type} of(uint n) { ${padding} return ${make}; }
    uint read(const ${type} x) { ${padding} return ${read}; }
    ${type} swap(${type} a, inout ${type} b, out ${type} c) { ${padding} c = b; b = a; s[I] = own;
      for (int i = 0; i < 3; i++) if (i == I) return of(i); w[8 + I] = own; return a; }
    void main() { ${type} a = of(I), b = of(w[I]), c;
      for (int i = 0; i < 2; i++) { a = swap(swap(a, b, c), c, b); barrier(); w[I] += read(a) + 3 * read(b) + 5 * read(c) + s[3 - I]; barrier(); } }`);
});
