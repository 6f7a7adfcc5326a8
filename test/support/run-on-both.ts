// Runs a compute shader on lavapipe and in the runner, checked and unchecked. All must leave the same bytes.
import { expect } from "vitest";
import { addressOf, compile } from "../../src/run/index.js";
import { compileGlsl } from "./reference-tools.js";
import { run, type Binding, type RunOptions } from "./vulkan.js";

const EXTENSIONS = `EXT_shader_explicit_arithmetic_types EXT_scalar_block_layout EXT_buffer_reference2 EXT_shader_atomic_int64
  EXT_shader_atomic_float EXT_shader_atomic_float2 EXT_shared_memory_block EXT_nonuniform_qualifier KHR_memory_scope_semantics
  ${"arithmetic ballot vote shuffle shuffle_relative clustered quad rotate".replace(/\w+/g, "KHR_shader_subgroup_$&")}
  ${"int8 int16 int64 float16".replace(/\w+/g, "EXT_shader_subgroup_extended_types_$&")}`;

export const computeShader = (source: string) =>
  compileGlsl(
    `#version 460\n${EXTENSIONS.replace(/\w+/g, "#extension GL_$& : require\n")}${source}`,
    "comp",
    "vulkan1.3",
  );

const wordsOf = (data) => Array.from(new Uint32Array(data.buffer), (word) => word.toString(16));

export function expectSameOnBoth(words: Uint32Array, options: RunOptions): void {
  const given = options.buffers!.map((it): Binding => (ArrayBuffer.isView(it) ? { data: it } : it));
  const expected = run(words, options).map(wordsOf);
  expect(expected).not.toEqual(given.map(({ data }) => wordsOf(data)));
  for (const check of [false, true]) {
    const copies = new Map(given.map(({ data }) => [data, data.slice()]));
    const bindings = {};
    given.forEach(({ data, binding, element }, i) => {
      const key = `0:${binding ?? i}`;
      if (element === undefined) bindings[key] = copies.get(data);
      else (bindings[key] ??= [])[element] = copies.get(data);
    });
    const { pushConstants: pushed, specialization, groups = [1] } = options;
    compile(words, { check, subgroupSize: 8, specialization: specialization as never }).dispatch(groups as number[], {
      bindings,
      addressable: [...copies.values()],
      pushConstants:
        typeof pushed === "function" ? pushed((data) => addressOf([...copies.keys()].indexOf(data))) : pushed,
    });
    const ours = given.map(({ data }) => wordsOf(copies.get(data)));
    const wrong = ours.flatMap((list, b) =>
      list.flatMap((it, i) => (it === expected[b][i] ? [] : `buffer ${b}, word ${i}: ${it}, not ${expected[b][i]}`)),
    );
    expect(wrong.slice(0, 6), check ? "checked" : "unchecked").toEqual([]);
  }
}
