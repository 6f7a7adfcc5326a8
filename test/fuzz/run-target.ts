// The runner as a target: whatever a module does, it ends, and touches nothing outside its buffers.
import assert from "node:assert/strict";
import type { Library, Target } from "./targets.js";

const [SIZE, GUARD, GUARD_BYTE] = [1024, 64, 0xa5];

export const runTarget =
  (main: Library["main"], run: Library["run"]): Target =>
  ({ input, isValid, random }) => {
    const { entryPoints } = main.reflect(input);
    const shader = run.compile(input, {
      entryPoint: entryPoints[random(entryPoints.length || 1)]?.name,
      check: random(2) === 0,
      nan: random(8) === 0,
      subgroupSize: 1 << random(8),
      stepLimit: 200,
      validate: !isValid && random(2) === 0,
    });
    // Small numbers make indices that are in range, and the others stray.
    const limit = [2, 16, 2 ** 31][random(3)];
    const wholes: Uint8Array[] = [];
    function guarded() {
      const whole = new Uint8Array(SIZE + 2 * GUARD).fill(GUARD_BYTE);
      wholes.push(whole);
      const words = new Int32Array(whole.buffer, GUARD, SIZE / 4);
      words.forEach((_, i) => (words[i] = random(limit) - random(2)));
      return words;
    }
    const places = Array.from({ length: 16 }, (_, i) => `${i >> 3}:${i & 7}`);
    const resources = {
      bindings: Object.fromEntries(places.map((place) => [place, guarded()])),
      pushConstants: guarded(),
      addressable: [guarded()],
      print() {},
      trace: random(8) === 0 ? { log() {} } : undefined,
    };
    try {
      if (shader.stage === "compute") shader.dispatch([1 + random(2)], resources);
      else shader.invoke(resources);
    } finally {
      const guards = wholes.flatMap((it) => [it.subarray(0, GUARD), it.subarray(-GUARD)]);
      assert.ok(
        guards.every((guard) => guard.every((byte) => byte === GUARD_BYTE)),
        "a byte outside a buffer changed",
      );
    }
    return wholes;
  };
