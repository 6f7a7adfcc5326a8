// Modules that grow in entry points.
import { times } from "../../test/support/large-programs.js";
import { bound } from "./bindings.js";
import { call, entry, fn, list, localSize, privates, shape, squares, touch, type Parts, type Shape } from "./parts.js";
import { members } from "./types.js";

/** `n` entry points, each of which does `code`. */
const entries = (n: number, code: (name: string, i: number) => string, uses = (_: number) => "%buffer"): Parts => ({
  entries: `${times(n, (i) => entry(`e${i}`, uses(i)))} ${times(n, (i) => localSize(`e${i}`))}`,
  functions: times(n, (i) => fn(`e${i}`, code(`e${i}`, i))),
});
const andFunctions = (parts: Parts, functions: string): Parts => ({
  ...parts,
  functions: `${parts.functions} ${functions}`,
});

export const ENTRY_POINTS: Record<string, Shape> = {
  "entry points": shape(500, (n) => entries(n, touch)),
  "entry points of one long function": shape(500, (n) => ({
    entries: `${times(n, (i) => `OpEntryPoint GLCompute %main "e${i}" %buffer`)} ${localSize("main")}`,
    code: squares(n),
  })),
  "entry points with a buffer each": shape(500, (n) => ({
    ...bound(n, () => "%pBuffer StorageBuffer"),
    ...entries(
      n,
      (_, i) => `%p${i} = OpAccessChain %pWord %g${i} %0 %0 OpStore %p${i} %1`,
      (i) => `%g${i}`,
    ),
  })),
  "entry points that share functions": shape(500, (n) =>
    andFunctions(
      entries(n, (name) => call(name, "all")),
      `${fn(
        "all",
        times(n, (i) => call("all", `f${i}`)),
      )} ${times(n, (i) => fn(`f${i}`, touch(`f${i}`)))}`,
    ),
  ),
  "entry points along a chain of calls": shape(500, (n) =>
    andFunctions(
      entries(n, (name, i) => call(name, `f${i}`)),
      `${times(n, (i) => fn(`f${i}`, `${touch(`f${i}`)} ${call(`f${i}`, `f${i + 1}`)}`))} ${fn(`f${n}`)}`,
    ),
  ),
  // Each must list what it uses, so the module has entry points times variables words.
  "entry points that share variables": shape(1000, (size) => {
    const n = Math.round(Math.sqrt(10 * size));
    const parts = entries(
      n,
      (name) => call(name, "all"),
      () => list(n, (i) => `%g${i}`),
    );
    return {
      ...andFunctions(
        parts,
        fn(
          "all",
          times(n, (i) => `OpStore %g${i} %1`),
        ),
      ),
      globals: privates(n),
    };
  }),
  "entry points that share a built-in": shape(500, (n) => {
    const parts = entries(
      n,
      (name, i) => call(name, `f${i}`),
      () => "%index",
    );
    const chain = times(n, (i) => fn(`f${i}`, `%l${i} = OpLoad %uint %index ${call(`f${i}`, `f${i + 1}`)}`));
    return {
      ...andFunctions(parts, `${chain} ${fn(`f${n}`)}`),
      decorations: "OpDecorate %index BuiltIn LocalInvocationIndex",
      globals: "%pInput = OpTypePointer Input %uint %index = OpVariable %pInput Input",
    };
  }),
  "entry points that share a wide block": shape(500, (n) => {
    const { decorations, globals } = members(n, () => "m");
    const uses = (name: string) => `%${name}_p = OpAccessChain %pWord %data %0 OpStore %${name}_p %1`;
    return { decorations, globals, ...entries(n, uses, () => "%data") };
  }),
};
