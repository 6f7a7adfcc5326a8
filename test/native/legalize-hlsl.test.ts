// What glslang makes of HLSL is valid for Vulkan after legalizing, and uses the resources that the source does.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { disassemble, optimize } from "../../src/index.js";
import { compileHlsl, expectValid } from "../support/reference-tools.js";

const env = "vulkan1.1";

/** The resources that the code names, in the order of the alphabet. */
function resourcesIn(words: Uint32Array): string {
  const output = optimize(words, { env, preset: "legalize-hlsl" });
  expectValid([output], env);
  const code = disassemble(output).replace(/^[^]*?= OpFunction /, "");
  return [...code.matchAll(/%([tc][01s]|counts|rb)\b/g)]
    .map(([, name]) => name)
    .sort()
    .join(" ");
}

test.each([
  ["opt-legalize-dead-choice.frag.hlsl", "t0"],
  ["opt-legalize-image-atomic.comp.hlsl", "counts"],
])("%s", (name, expected) => {
  expect(resourcesIn(compileHlsl(readFileSync(`test/shaders/${name}`, "utf8"), name.split(".")[1]))).toBe(expected);
});

const fragment = (body: string) =>
  compileHlsl(
    `Texture2D t0, t1, ts[4]; SamplerState ss; RWTexture2D<uint> c0, c1, cs[4]; RWBuffer<uint> rb; cbuffer C { int n; };
    struct Material { Texture2D t; float k; };
    static RWTexture2D<uint> current;
    void bump(RWTexture2D<uint> image) { uint old; InterlockedAdd(image[uint2(0, 0)], 1, old); }
    void bumpBuffer(RWBuffer<uint> texels) { uint old; InterlockedAdd(texels[0], 1, old); }
    void bumpAt(RWTexture2D<uint> images[4], int i) { uint old; InterlockedAdd(images[i][uint2(0, 0)], 1, old); }
    void bumpCurrent() { uint old; InterlockedAdd(current[uint2(0, 0)], 1, old); }
    float4 shifted(Texture2D t, int2 offset) { return t.Sample(ss, float2(0, 0), offset); }
    float4 main(float2 uv : T) : SV_Target { float4 r = 0; Texture2D t = t0; int i, k = 0; ${body} return r; }`,
    "frag",
  );

const LOOP = "for (i = 0; i < n; i++)";
const USE = "r += t.Sample(ss, uv);";
const PAIR = "Texture2D a[2]; a[0] = t1; a[1] = t0; t = a[1];";

test.each([
  ["bump(c0); bump(c1); bumpBuffer(rb);", "c0 c1 rb"],
  [`${LOOP} bump(cs[i]);`, "cs"],
  ["bumpAt(cs, n);", "cs"],
  ["bumpAt(cs, 2);", "cs"],
  ["current = c1; bumpCurrent(); current = c0; bumpCurrent();", "c0 c1"],
  ["if (n > 0) current = c0; else current = c0; bumpCurrent();", "c0"],
  [`${LOOP} switch (k) { case 0: k *= i; break; default: t = t1; k = 1; } ${USE}`, "t0"],
  [`bool b = false; ${LOOP} { if (b && i > 2) { t = t1; b = true; } ${USE} }`, "t0"],
  [`int j = 0; ${LOOP} for (int m = 0; m < n; m++) { int x = k; k = j; j = x; if (k + j != 0) t = t1; } ${USE}`, "t0"],
  [`Material m; m.t = t1; m.k = 1; ${LOOP} { m.k *= m.k; if (m.k > 2) m.t = t0; } t = m.t; ${USE}`, "t1"],
  [`${PAIR} ${LOOP} { if (k != 0) k = 1; t = a[k]; ${USE} }`, "t1"],
  [`${PAIR} [unroll] for (k = 0; k < 2; k++) ${LOOP} r += a[k].Sample(ss, uv * i);`, "t0 t1"],
  [`${PAIR} for (k = 0; k < 2; k++) { if (uv.x > k) continue; r += a[k].Sample(ss, uv); }`, "t0 t1"],
  ["r = shifted(t1, int2(1, 2));", "t1"],
])("%s", (body, expected) => expect(resourcesIn(fragment(body))).toBe(expected));

test.each([
  [`if (n > 0) t = t1; ${USE}`, /the variable "t"/],
  [`${LOOP} if (k == 0) { t = t1; k = 2; } ${USE}`, /the variable "t"/],
  ["current = c0; if (n > 0) current = c1; bumpCurrent();", /the variable "current"/],
  ["r = shifted(t1, int2(n, 2));", /the output is not valid.*Offset/],
])("refuses %s", (body, cause) => expect(() => resourcesIn(fragment(body))).toThrow(cause));
