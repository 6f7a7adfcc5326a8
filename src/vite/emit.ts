// The module that stands for a shader, and its declarations. Neither imports anything.
import type { Reflection } from "../reflect/types.js";
import { generateCode } from "../reflect/typescript.js";
import { printableJson } from "../text/printable.js";
import type { Shader } from "./shader.js";

// No name that `generateCode` declares has a dollar sign, so these clash with none.
const EXPORTS = "export { $$words as words, $$reflection as reflection };\nexport default $$shader;\n";

const valuesOf = (code: string): string[] =>
  Array.from(code.matchAll(/^export (?:declare )?(?:function|const) ([^\s(:<=]+)/gm), ([, name]) => name);

/** Each part is pure, so a bundle holds only those that are imported. */
export function moduleOf({ words, reflection }: Shader): string {
  const blocks = generateCode(reflection, { format: "js" });
  const base64 = Buffer.from(words.buffer, words.byteOffset, words.byteLength).toString("base64");
  return `${blocks}
const $$words = /* @__PURE__ */ (() => {
  const text = atob("${base64}");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Uint32Array(bytes.buffer);
})();
const $$reflection = /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(reflection))});
const $$shader = { ${["words: $$words", "reflection: $$reflection", ...valuesOf(blocks)].join(", ")} };
${EXPORTS}`;
}

/** JSON is also a type, of literals and tuples: the exact type of the reflection. */
export function declarationsOf(reflection: Reflection): string {
  const blocks = generateCode(reflection, { format: "dts" });
  return `${blocks}
declare const $$words: Uint32Array<ArrayBuffer>;
declare const $$reflection: ${printableJson(reflection)};
declare const $$shader: {
  readonly words: typeof $$words;
  readonly reflection: typeof $$reflection;
${valuesOf(blocks)
  .map((name) => `  readonly ${name}: typeof ${name};\n`)
  .join("")}};
${EXPORTS}`;
}
