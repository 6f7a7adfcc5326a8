import tint from "./tint.frag.spvasm";

const [uniforms] = tint.reflection.bindings;
const buffer = new ArrayBuffer(tint.sizeOfTint());
tint.writeTint(buffer, { strength: 0.5, color: [1, 2, 3, 4] });

document.querySelector("pre")!.textContent =
  `${tint.words.length} words; ${uniforms.name} at binding ${uniforms.binding}: ${new Float32Array(buffer).join(" ")}`;
