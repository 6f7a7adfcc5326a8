// What `npm start` runs: a shader is validated, optimized, translated to WGSL and run on the CPU.
import { readFileSync } from "node:fs";
import { assemble, optimize, validate } from "spirts";
import { compile } from "spirts/run";
import { toWgsl } from "spirts/wgsl";

// The bytes of a .spv file would do as well.
const shader = assemble(readFileSync(new URL("ease.spvasm", import.meta.url)));
const env = "vulkan1.3";

const diagnostics = validate(shader, { env });
console.log(`1. Validate ease.spvasm for ${env}: ${diagnostics.length} problems`);
for (const { severity, message } of diagnostics) console.log(`   ${severity}: ${message}`);

const optimized = optimize(shader, { env });
console.log(`2. Optimize it: ${shader.byteLength} bytes become ${optimized.byteLength}`);

// The code as it was written keeps its functions and names, and a browser optimizes it anyway.
console.log(`3. Translate it to WGSL for WebGPU:\n\n${toWgsl(shader).code}`);

const before = [0, 0.25, 0.5, 0.75, 1];
const numbers = Float32Array.from(before);
compile(optimized).dispatch([1], { bindings: { numbers } });
console.log(`4. Run it on the CPU: ${before.join(", ")} become ${numbers.join(", ")}`);
