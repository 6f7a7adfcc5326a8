// Integers of every width, and subgroup operations, give on Dawn what the SPIR-V gives on lavapipe.
import { beforeAll, expect, test } from "vitest";
import { optimize } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { openDevice } from "../support/dawn.js";
import { compileGlsl } from "../support/reference-tools.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";
import { run } from "../support/vulkan.js";
import { runKernel } from "../support/wgsl-run.js";

let device: GPUDevice;
beforeAll(async () => {
  useNewerLavapipe();
  device = await openDevice();
});

// prettier-ignore
const EDGES = [
  0n, 1n, -1n, 7n, -77n, 0x7fn, 0x80n, 0x7fffn, 0x8000n, 0xffffffffn, 0x80000000n, 0x100000000n, 2n ** 63n - 1n, 2n ** 63n,
  0x123456789abcdef1n, 0xfedcba9881234567n,
];
const PAIRS = EDGES.length ** 2;
const words = (text: string) => text.split(/\s+/);

/** Each invocation has a pair `a` and `b` of edge values, and computes each expression unless `guard` keeps it out. */
async function expectSame(type: string, expressions: string[], guard = "true") {
  const extensions = words("basic vote ballot arithmetic shuffle shuffle_relative clustered quad")
    .map((it) => `GL_KHR_shader_subgroup_${it}`)
    .concat(words("int8 int16 int64").map((it) => `GL_EXT_shader_subgroup_extended_types_${it}`))
    .concat("GL_EXT_shader_explicit_arithmetic_types");
  const module = compileGlsl(
    `#version 450
    ${extensions.map((it) => `#extension ${it} : require`).join("\n")}
    #define T ${type}
    #define V(n) ${type.replace(/^(.)[a-z]*(\d+)_t/, "$1$2")}vec##n
    layout(local_size_x = 64) in;
    layout(binding = 0) readonly buffer In { uint64_t edges[]; };
    layout(binding = 1) buffer Out { uint64_t results[]; };
    void main() {
      uint i = gl_GlobalInvocationID.x, lane = gl_SubgroupInvocationID;
      T a = T(edges[i % ${EDGES.length}]), b = T(edges[i / ${EDGES.length}]);
      T divisor = b == T(0) || b == T(-1) ? T(3) : b;
      uint n = i % ${/\d+/.exec(type)?.[0] ?? 32};
      if (!(${guard})) return;
      ${expressions.map((it, at) => `results[i * ${expressions.length} + ${at}] = uint64_t(${it});`).join("\n")}
    }`,
    "comp",
  );
  const buffers = [BigUint64Array.from(EDGES), new BigUint64Array(PAIRS * expressions.length)];
  const expected = run(module, { buffers, groups: [PAIRS / 64] })[1] as BigUint64Array;
  expect(expressions.filter((_, at) => expected.every((it, i) => i % expressions.length !== at || !it))).toEqual([]);
  for (const form of [module, optimize(module)]) {
    const actual = new BigUint64Array((await runKernel(device, toWgsl(form), buffers, { workgroups: PAIRS / 64 }))[1]);
    expect(
      expressions.filter((_, at) => actual.some((it, i) => i % expressions.length === at && it !== expected[i])),
    ).toEqual([]);
  }
}

const TYPES = words("int8_t uint8_t int16_t uint16_t int64_t uint64_t");

test.each(TYPES)("%s computes to the bit", (type) =>
  expectSame(type, [
    ...words("+ - * & | ^ < <= > >= == !=").map((it) => `a ${it} b`),
    ...words("-a ~a a/divisor a<<n a>>n min(a,b) max(a,b) clamp(a,T(3),T(100)) (a+b)*a/divisor (a-b)>>n (a*b)<a"),
    ...TYPES.concat("int", "uint").map((to) => `${to}(a + b)`),
    "(a & T(127)) % (divisor & T(63) | T(1))",
    "floatBitsToUint(float(a))",
    "T(float(a >> 2) * 0.75)",
    "(V(3)(a, b, a) * V(3)(b, b, 3) + a).zyx[i % 3]",
    "mix(V(2)(a, b), V(2)(b, 1), lessThan(V(2)(a, 9), V(2)(b))).y",
    ...(type[0] === "i" ? ["abs(a)", "sign(a)"] : ["a % divisor"]),
  ]),
);

test("bitcasts keep the order of the parts", () =>
  expectSame("uint64_t", [
    "pack64(unpack16(a).wxzy)",
    "pack64(unpack32(a).yx)",
    "pack32(unpack8(uint(a)).yzwx)",
    "unpack8(int(a))[i % 4]",
    "pack32(i16vec2(a, b))",
    "pack16(i8vec2(a, b))",
    "unpack8(int16_t(a)).y",
  ]));

const REDUCTIONS = words("Add Mul Min Max And Or Xor");
const MOVES = words(`subgroupBroadcast(a,3) subgroupShuffle(a,lane*3%gl_SubgroupSize) subgroupShuffleXor(a,1)
  subgroupShuffleXor(a,i%4) subgroupQuadBroadcast(a,2) subgroupQuadSwapHorizontal(a) subgroupQuadSwapVertical(a)
  subgroupQuadSwapDiagonal(a) mix(0,int(subgroupShuffleUp(a,1)),lane>0) mix(0,int(subgroupShuffleDown(a,2)),lane<2)`);

test.each(words("int32_t uint8_t int16_t int64_t"))(
  "subgroups reduce and scan %s among the active invocations",
  (type) =>
    expectSame(
      type,
      [
        ...REDUCTIONS.flatMap((it) => ["", "Inclusive", "Exclusive"].map((kind) => `subgroup${kind}${it}(a | T(1))`)),
        "subgroupClusteredAdd(a, 4)",
        "subgroupBroadcastFirst(a)",
        "subgroupAllEqual(b)",
      ],
      "i % 5 != 0",
    ),
);

test.each(words("uint32_t int8_t uint64_t"))("subgroups move %s between invocations", (type) =>
  expectSame(type, MOVES),
);

test("subgroups vote, and read ballots", () =>
  expectSame(
    "uint32_t",
    [
      ...words("subgroupElect() subgroupAll(b>1) subgroupAny(a==7) subgroupBallot(a>1).x subgroupXor(a>1)"),
      ...words("BitCount InclusiveBitCount ExclusiveBitCount FindLSB FindMSB").map(
        (it) => `subgroupBallot${it}(subgroupBallot(lane != 2))`,
      ),
      "subgroupBallotBitExtract(uvec4(a), lane)",
      "subgroupInverseBallot(uvec4(b))",
      ...words("Eq Ge Gt Le Lt").map((it) => `gl_Subgroup${it}Mask.x`),
    ],
    "i % 7 != 0",
  ));
