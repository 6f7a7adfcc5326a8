// Sets of modules to link.
import { assemble } from "../../src/index.js";
import { call, ENV, localSize, squares, text, type Parts, type Shape } from "./parts.js";

/** The first module is a shader that calls `f0`, and each other exports one function. */
const linked = (n: number, callees: (i: number, n: number) => number[]): Shape => ({
  n,
  make: (size) =>
    Array.from({ length: size }, (_, i) => {
      const imported = callees(i, size);
      const parts: Parts = {
        capabilities: "OpCapability Linkage",
        decorations: imported.map((j) => `OpDecorate %f${j} LinkageAttributes "f${j}" Import`).join(" "),
        globals: imported.map((j) => `%f${j} = OpFunction %void None %Main OpFunctionEnd`).join(" "),
        code: `${imported.map((j) => call("main", `f${j}`)).join(" ")} ${squares(8)}`,
      };
      const library = {
        entries: "",
        decorations: `${parts.decorations} OpDecorate %main LinkageAttributes "f${i}" Export`,
      };
      return assemble(text(i === 0 ? parts : { ...parts, ...library }), { env: ENV });
    }),
});

export const LINKED: Record<string, Shape> = {
  "modules with an entry point each": {
    n: 100,
    make: (n) =>
      Array.from({ length: n }, (_, i) => {
        const entries = `OpEntryPoint GLCompute %main "e${i}" %buffer ${localSize("main")}`;
        return assemble(text({ entries, globals: `%c = OpConstant %uint ${i + 2}`, code: "OpStore %word %c" }), {
          env: ENV,
        });
      }),
  },
  "modules in a chain": linked(100, (i, n) => (i + 1 < n ? [i + 1] : [])),
  "modules that one imports": linked(100, (i, n) => (i > 0 ? [] : Array.from({ length: n - 1 }, (_, j) => j + 1))),
};
