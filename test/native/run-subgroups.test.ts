// Subgroup operations and atomics in the runner, against lavapipe, whose subgroups have 8 lanes.
import { test } from "vitest";
import { randomSource } from "../support/random-module.js";
import { computeShader, expectSameOnBoth } from "../support/run-on-both.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";

useNewerLavapipe();

const [LANES, SLOTS] = [24, 160];
const INTS = ["int8_t", "uint8_t", "int16_t", "uint16_t", "int", "uint", "int64_t", "uint64_t"];
const FLOATS = ["float16_t", "float", "double"];

/** `put` records a value of the invocation's. `n` is its random number, and `lane` its place in the subgroup. */
function expectSame(body: string, globals = "") {
  const random = randomSource(body.length);
  const words = computeShader(`layout(local_size_x = ${LANES}) in;
    layout(binding = 0) buffer In { uint64_t given[]; };
    layout(binding = 1) buffer Out { int64_t made[]; };
    uint count = 0;
    #define put(x) made[gl_LocalInvocationIndex * ${SLOTS} + count++] = int64_t(x)
    ${globals}
    void main() { uint64_t n = given[gl_LocalInvocationIndex]; uint lane = gl_SubgroupInvocationID; ${body} }`);
  const given = Uint32Array.from({ length: 2 * LANES }, () => random(2 ** 16) * 2 ** 16 + random(2 ** 16));
  expectSameOnBoth(words, { buffers: [given, new Uint32Array(2 * LANES * SLOTS), new Uint32Array(64)] });
}

const each = (names: string, text: (name: string) => string) => names.split(" ").map(text).join("\n");
// Small floats add and multiply exactly, in any order.
const valueOf = (type) =>
  FLOATS.includes(type) ? `${type}(int(n % 5) - 2)` : type === "bool" ? "n % 3 != 0" : `${type}(n)`;

test.each([...INTS, ...FLOATS, "bool"])("reductions, scans and shuffles of %s", (type) => {
  const names = type === "bool" ? "And Or Xor" : `Add Mul Min Max${INTS.includes(type) ? " And Or Xor" : ""}`;
  const tamed = (call) => (FLOATS.includes(type) ? `clamp(double(${call}), -1e6, 1e6)` : call);
  const combined = each(
    names,
    (it) => `put(subgroup${it}(x)); put(subgroupInclusive${it}(x)); put(${tamed(`subgroupExclusive${it}(x)`)});
      put(subgroupClustered${it}(x, 4));`,
  );
  expectSame(`${type} x = ${valueOf(type)};
    put(subgroupShuffle(x, uint(n >> 9) & 7)); put(subgroupShuffleXor(x, 5)); put(subgroupBroadcast(x, 3));
    ${type} up = subgroupShuffleUp(x, 2), down = subgroupShuffleDown(x, 3);
    if (lane >= 2) put(up);
    if (lane < 5) put(down);
    put(subgroupQuadBroadcast(x, 2)); put(subgroupRotate(x, 3)); put(subgroupClusteredRotate(x, 1, 4));
    ${each("Horizontal Vertical Diagonal", (it) => `put(subgroupQuadSwap${it}(x));`)}
    for (int i = 0; i < 2; i++)
      if (i == 0 || (n & 48) != 0) { ${combined} put(subgroupBroadcastFirst(x)); put(subgroupAllEqual(x)); }`);
});

test("ballots, votes and masks", () =>
  expectSame(`${each("Eq Ge Gt Le Lt", (it) => `put(gl_Subgroup${it}Mask.x & 255);`)}
    put(gl_SubgroupID); put(gl_NumSubgroups); put(gl_SubgroupSize);
    if ((n & 3) != 0) {
      uvec4 b = subgroupBallot((n & 4) != 0 || subgroupElect());
      ${each("BitCount InclusiveBitCount ExclusiveBitCount FindLSB FindMSB", (it) => `put(subgroupBallot${it}(b));`)}
      put(b.x); put(b.y); put(subgroupInverseBallot(b)); put(subgroupBallotBitExtract(b, uint(n >> 8) & 7));
      put(subgroupAll(n % 9 != 0)); put(subgroupAny(n % 9 == 0)); put(subgroupAllEqual(uvec2(1, gl_SubgroupID)));
      put(subgroupAdd(uvec3(n, lane, 1)).y);
    }`));

const WHO = "put(subgroupBallot(true).x); put(subgroupInclusiveAdd(lane));";
test.each([
  [
    "nested branches",
    `if ((n & 1) != 0) { ${WHO} if ((n & 2) != 0) { ${WHO} } else { ${WHO} } ${WHO} } else { ${WHO} }`,
  ],
  ["a loop of unlike lengths", `for (uint i = 0; i < n % 5; i++) { ${WHO} }`],
  [
    "continue and break",
    `for (int i = 0; i < 6; i++) { if ((n >> i & 1) != 0) continue; ${WHO} if ((n >> i & 6) == 0) break; ${WHO} }`,
  ],
  [
    "a loop with nothing to continue with",
    `int i = 0; while (true) { if (++i > 5) break; if ((n >> i & 1) != 0) continue; ${WHO} }`,
  ],
  ["a test at the end", `int i = 0; do { ${WHO} } while (subgroupAdd(1) > 2 && ++i < n % 6);`],
  ["nested loops", `for (uint i = 0; i < n % 4; i++) { for (uint j = i; j < n % 5; j++) { ${WHO} } ${WHO} }`],
  [
    "a switch",
    `switch (int(n & 3)) { case 0: ${WHO} break; case 1: if (lane > 3) break; ${WHO} break; default: ${WHO} }`,
  ],
  ["returns", `put(early(n)); ${WHO} if ((n & 8) != 0) return;`],
])("the active invocations in %s", (_, body) =>
  expectSame(
    `${body} ${WHO}`,
    "uint early(uint64_t n) { for (int i = 0; i < 3; i++) { uint s = subgroupAdd(1); if ((n >> i & 1) != 0) return s; } return 99; }",
  ),
);

test.each(["int", "uint", "int64_t", "uint64_t", "float"])(
  "atomics on %s, in a buffer and in workgroup memory",
  (type) => {
    const names = type === "float" ? "Add Min Max" : "Add Min Max And Or Xor";
    const scope = "gl_ScopeDevice, 0, 0";
    const alone = (
      at,
    ) => `atomicStore(${at}, x, ${scope}); ${each(`${names} Exchange`, (it) => `put(atomic${it}(${at}, x = x * ${type}(3) - ${type}(1)));`)}
    ${type === "float" ? "" : `put(atomicCompSwap(${at}, x, ${type}(5))); put(atomicCompSwap(${at}, x, ${type}(6)));`}
    put(atomicLoad(${at}, ${scope}));`;
    expectSame(
      `${type} x = ${valueOf(type)}; uint i = gl_LocalInvocationIndex;
    ${each(names, (it) => `atomic${it}(cells[${24 + names.split(" ").indexOf(it)}], x);`)}
    ${alone("cells[i]")} x = ${valueOf(type)}; ${alone("near[i]")}`,
      `layout(binding = 2) buffer Cells { ${type} cells[]; }; shared ${type} near[${LANES}];`,
    );
  },
);
