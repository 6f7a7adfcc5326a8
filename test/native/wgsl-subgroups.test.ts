// Subgroup operations give on Dawn what the SPIR-V gives on lavapipe, whose subgroups Dawn uses too.
import { beforeAll, expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { openDevice } from "../support/dawn.js";
import { randomSource } from "../support/random-module.js";
import { compileGlsl, expectNagaTakes } from "../support/reference-tools.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";
import { run } from "../support/vulkan.js";
import { runKernel } from "../support/wgsl-run.js";

useNewerLavapipe();
let device: GPUDevice;
beforeAll(async () => void (device = await openDevice()));

const INVOCATIONS = 32;
const KINDS = ["vote", "ballot", "arithmetic", "shuffle", "shuffle_relative", "clustered", "quad", "rotate"];
const EXTENSIONS = [
  ...KINDS.map((it) => `KHR_shader_subgroup_${it}`),
  ...["int8", "int16", "int64", "float16"].map((it) => `EXT_shader_subgroup_extended_types_${it}`),
  "EXT_shader_explicit_arithmetic_types",
  "ARB_shader_ballot",
  "ARB_shader_group_vote",
];

/** By type: a value of it from the words `w`, and the words of its value `r`. Floats are small, and so exact. */
const TYPES = {
  uint: ["w.x", "r, 0"],
  ivec2: ["ivec2(w)", "r"],
  float: ["float(w.x % 3u) - 1.5", "floatBitsToUint(r), 0"],
  float16_t: ["float16_t(w.x % 2u) - 1.5hf", "floatBitsToUint(float(r)), 0"],
  bvec2: ["notEqual(w & 3u, uvec2(0))", "r"],
  int8_t: ["int8_t(w.x)", "int(r), 0"],
  u16vec2: ["u16vec2(w)", "r"],
  int64_t: ["int64_t(pack64(w))", "unpack32(r)"],
};

/** Each expression has the type `type`. Invocations for which `condition` fails take no part. */
async function expectSame(type: string, expressions: string[], condition = "true") {
  const [value, bits] = TYPES[type];
  const source = `#version 450
    ${EXTENSIONS.map((it) => `#extension GL_${it} : require`).join("\n")}
    layout(local_size_x = ${INVOCATIONS}) in;
    layout(binding = 0) buffer Inputs { uvec2 inputs[]; };
    layout(binding = 1) buffer Outputs { uvec2 outputs[]; };
    void main() {
      uint i = gl_LocalInvocationIndex;
      uvec2 w = inputs[i];
      ${type} r, x = ${value};
      if (!(${condition})) return;
      ${expressions.map((it, e) => `r = ${it}; outputs[${e * INVOCATIONS} + i] = uvec2(${bits});`).join("\n")}
    }`;
  const words = compileGlsl(source, "comp");
  const random = randomSource(7);
  const buffers = [
    Uint32Array.from({ length: 2 * INVOCATIONS }, () => random(65536) * 65536 + random(65536)),
    new Uint32Array(2 * INVOCATIONS * expressions.length),
  ];
  const shader = toWgsl(words);
  expect(shader.requiredFeatures).toContain("subgroups");
  expectNagaTakes(shader.code);
  const byExpression = (all) =>
    Object.fromEntries(
      expressions.map((it, e) => [it, all.subarray(2 * INVOCATIONS * e, 2 * INVOCATIONS * (e + 1)).join()]),
    );
  const [, found] = await runKernel(device, shader, buffers);
  const [, expected] = run(words, { buffers });
  expect(expected.some(Boolean)).toBe(true);
  expect(byExpression(new Uint32Array(found))).toEqual(byExpression(expected));
}

const SOME = "w.y % 3u != 0u";

test.each(Object.keys(TYPES))("reductions and scans of %s among some invocations", (type) => {
  const [logic, numeric] = [
    ["And", "Or", "Xor"],
    ["Add", "Mul", "Min", "Max"],
  ];
  const names = type === "bvec2" ? logic : type.startsWith("float") ? numeric : [...numeric, ...logic];
  const forms = (name) => [`${name}(x)`, `Inclusive${name}(x)`, `Exclusive${name}(x)`, `Clustered${name}(x, 4)`];
  return expectSame(
    type,
    names.flatMap(forms).map((it) => `subgroup${it}`),
    SOME,
  );
});

test.each(Object.keys(TYPES))("values of %s move between invocations", (type) =>
  expectSame(type, [
    "subgroupBroadcastFirst(x)",
    "subgroupBroadcast(x, 2)",
    "subgroupShuffle(x, w.y & 3u)",
    "subgroupShuffleXor(x, 1)",
    "subgroupShuffleXor(x, w.y & 3u)",
    "subgroupShuffleUp(x, i & 1u)",
    "subgroupShuffleDown(x, ~i & 1u)",
    `mix(x, subgroupShuffleUp(x, 1), ${type.includes("vec2") ? "bvec2" : "bool"}(i & 1u))`,
    `mix(subgroupShuffleDown(x, 1), x, ${type.includes("vec2") ? "bvec2" : "bool"}(i & 1u))`,
    "subgroupRotate(x, 3)",
    "subgroupClusteredRotate(x, 3, 4)",
    "subgroupQuadBroadcast(x, 3)",
    "subgroupQuadSwapHorizontal(x)",
    "subgroupQuadSwapVertical(x)",
    "subgroupQuadSwapDiagonal(x)",
    `${type}(subgroupAllEqual(x))`,
    `${type}(subgroupAllEqual(subgroupBroadcastFirst(x)))`,
  ]),
);

test("votes and ballots among some invocations", () => {
  const vote = "subgroupBallot((w.x & 1u) == 0u || subgroupElect())";
  // Bits beyond the subgroup do not count.
  const full = "(subgroupBroadcastFirst(w.xyxy) | 1u)";
  const readers = ["BitCount", "InclusiveBitCount", "ExclusiveBitCount", "FindLSB", "FindMSB"];
  const expressions = [
    "subgroupElect()",
    "subgroupAll(w.x > 0x20000000u)",
    "subgroupAny(w.x < 0x20000000u)",
    `${vote}.x`,
    ...[vote, full].flatMap((ballot) => readers.map((it) => `subgroupBallot${it}(${ballot})`)),
    `subgroupInverseBallot(${full})`,
    `subgroupBallotBitExtract(${full}, w.y & 3u)`,
    "ballotARB((w.x & 1u) == 0u)",
    "readFirstInvocationARB(x)",
    "readInvocationARB(x, subgroupMax(gl_SubgroupInvocationID))",
    "allInvocationsARB(w.x > 0x20000000u)",
    "anyInvocationARB(w.x < 0x20000000u)",
    "allInvocationsEqualARB(w.x < 0x20000000u)",
  ];
  return expectSame(
    "uint",
    expressions.map((it) => `uint(${it})`),
    SOME,
  );
});

test("ids that WGSL would refuse stay harmless in code that does not run", () =>
  expectSame(
    "uint",
    ["Broadcast", "Shuffle", "ShuffleXor", "ShuffleUp", "ShuffleDown", "QuadBroadcast"].map(
      (name) => `inputs[0].x == 0u ? subgroup${name}(x, 200) : x`,
    ),
  ));
