import { expect, test } from "vitest";
import { generateCode, reflect } from "../../src/index.js";
import { compileShader } from "../support/reference-tools.js";
import { run } from "../support/vulkan.js";

test("a shader reads what generated code wrote", async () => {
  const words = compileShader("blocks.comp", "-V");
  const source = Buffer.from(generateCode(reflect(words), { format: "js" }));
  const code = await import(`data:text/javascript;base64,${source.toString("base64")}`);
  function filled(name, value, count) {
    const bytes = new Uint8Array(code[`sizeOf${name}`](count));
    code[`write${name}`](bytes, value);
    expect(code[`read${name}`](bytes)).toEqual(value);
    return bytes;
  }
  const lights = [0, 10].map((n) => ({ color: [n + 21, n + 22, n + 23], power: [n + 24, n + 25] }));
  const scene = filled("Scene", { on: 1, columns: [1, 2, 3, 4, 5, 6], rows: [7, 8, 9, 10, 11, 12], lights });
  const points = [0, 3].map((n) => [n + 41, n + 42, n + 43]);
  const mixed = filled("Mixed", { tiny: -5, low: 1.5, small: 60000, wide: -3n << 40n, precision64: 0.25, points }, 2);
  const node = filled("Node", { weight: 99 });
  const after = run(words, {
    buffers: [{ data: scene, uniform: true }, mixed, new Float32Array(14), node],
    pushConstants: (addressOf) => filled("Push", { pad: 0, node: addressOf(node) }),
  });
  expect([...after[2]]).toEqual([1, 4, 10, 9, 33, 35, -5, 1.5, 60000, -3, 0.25, 45, 2, 99]);
});
