// The module that stands for a shader, and its declarations. Neither imports anything.
import { generateCode } from "../../reflect/typescript.js";
import type { Shader, Stage } from "../shader.js";
import { data, type Export } from "./export.js";
import { webgpuExports } from "./webgpu.js";

const valuesOf = (code: string): string[] =>
  Array.from(code.matchAll(/^export (?:declare )?(?:function|const) ([^\s(:<=]+)/gm), ([, name]) => name);

const DECODE = `function $$decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Uint32Array(bytes.buffer);
}`;

const wordsExport = ({ words }: Stage): Export => ({
  name: "words",
  help: "The SPIR-V module.",
  type: "Uint32Array<ArrayBuffer>",
  value: `/* @__PURE__ */ $$decode("${Buffer.from(words.buffer, words.byteOffset, words.byteLength).toString("base64")}")`,
});

/** Reflection tells of Vulkan's bindings, so WebGPU goes without. */
function spirvExports({ stages, wgsl }: Shader): Export[] {
  const each = stages.map((stage) => [
    wordsExport(stage),
    ...(wgsl ? [] : [data("reflection", "Its entry points, bindings and layouts.", stage.reflection)]),
  ]);
  if (each.length === 1) return each[0];
  const listOf = (part: "type" | "value"): string =>
    `[${each.map((own) => `{ ${own.map((it) => `${it.name}: ${it[part]}`).join(", ")} }`).join(", ")}]`;
  return [{ name: "stages", help: "The SPIR-V of each file.", type: listOf("type"), value: listOf("value") }];
}

/** No name that `generateCode` declares starts with two dollar signs, so these clash with none. */
function textOf(shader: Shader, format: "js" | "dts"): string {
  const { stages, wgsl } = shader;
  const reflections = stages.map(({ reflection }) => reflection);
  const blocks = generateCode(reflections.length === 1 ? reflections[0] : reflections, { format });
  const spirv = spirvExports(shader);
  const webgpu = wgsl && webgpuExports(wgsl, reflections);
  const all = [...spirv, ...(webgpu ?? [])];
  // A bundler cannot drop members of the default export, and a page has no use for SPIR-V.
  const members = [
    ...(webgpu ?? spirv).map(({ name }) => [name, `$$${name}`]),
    ...valuesOf(blocks).map((name) => [name, name]),
  ];
  const lines =
    format === "js"
      ? [
          DECODE,
          ...all.map(({ name, value }) => `const $$${name} = ${value};`),
          `const $$shader = { ${members.map((it) => it.join(": ")).join(", ")} };`,
        ]
      : [
          ...all.map(({ name, help, type }) => `/** ${help} */\ndeclare const $$${name}: ${type};`),
          `declare const $$shader: {\n${members.map(([name, own]) => `  readonly ${name}: typeof ${own};\n`).join("")}};`,
        ];
  const names = all.map(({ name }) => `$$${name} as ${name}`).join(", ");
  return [blocks, ...lines, `export { ${names} };`, "export default $$shader;\n"].join("\n");
}

export const moduleOf = (shader: Shader): string => textOf(shader, "js");

export const declarationsOf = (shader: Shader): string => textOf(shader, "dts");
