// Modules that grow in names and debug information.
import { times } from "../../test/support/large-programs.js";
import { call, fn, list, shape, squares, touch, type Parts, type Shape } from "./parts.js";

const named = (n: number, name: (i: number) => string): Parts => ({
  debug: times(n, (i) => `OpName %v${i} "${name(i)}"`),
  code: squares(n),
});

export const NAMES: Record<string, Shape> = {
  names: shape(1000, (n) => named(n, (i) => `value${i}`)),
  "equal names": shape(1000, (n) => named(n, () => "v")),
  "names like those made unique": shape(1000, (n) => named(n, (i) => (i < n / 2 ? `v_${i}` : "v"))),
  "names of one id": shape(1000, (n) => ({ debug: times(n, (i) => `OpName %buffer "b${i}"`) })),
  "a long name, used often": shape(1000, (n) => ({
    debug: `OpName %x "${"x".repeat(20 * n)}" OpName %buffer "${"b".repeat(20 * n)}"`,
    code: squares(n),
  })),
  "source lines": shape(1000, (n) => ({
    debug: `%file = OpString "a.comp" OpSource GLSL 450 %file "" ${times(n, (i) => `OpSourceContinued "x *= ${i};\n"`)}`,
    code: squares(n, (i) => `OpLine %file ${i + 1} 1`),
  })),
  "source files": shape(1000, (n) => ({
    debug: times(n, (i) => `%file${i} = OpString "${i}.h" OpSource GLSL 450 %file${i} "x *= ${i};"`),
    code: squares(n, (i) => `OpLine %file${i} 1 1`),
  })),
  "debug scopes in a chain": shape(500, (n) => ({
    capabilities: `OpExtension "SPV_KHR_non_semantic_info" %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"`,
    debug: `%file = OpString "a.comp"`,
    globals: `%source = OpExtInst %void %debug DebugSource %file
      %s0 = OpExtInst %void %debug DebugCompilationUnit %1 %1 %source %1
      ${times(n, (i) => `%s${i + 1} = OpExtInst %void %debug DebugLexicalBlock %source %1 %1 %s${i}`)}`,
    code: squares(n, (i) => `%in${i} = OpExtInst %void %debug DebugScope %s${i + 1}`),
  })),
  "a chain of calls with debug scopes": shape(300, (n) => ({
    capabilities: `OpExtension "SPV_KHR_non_semantic_info" %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"`,
    debug: `%file = OpString "a.comp"`,
    globals: `%source = OpExtInst %void %debug DebugSource %file
      %unit = OpExtInst %void %debug DebugCompilationUnit %1 %1 %source %1 %type = OpExtInst %void %debug DebugTypeFunction %0 %void
      ${times(n, (i) => `%s${i} = OpExtInst %void %debug DebugFunction %file %type %source %1 %1 %unit %file %0 %1`)}`,
    code: call("main", "f0"),
    functions: `${times(n, (i) =>
      fn(`f${i}`, `%in${i} = OpExtInst %void %debug DebugScope %s${i} ${touch(`f${i}`)} ${call(`f${i}`, `f${i + 1}`)}`),
    )} ${fn(`f${n}`)}`,
  })),
  decorations: shape(1000, (n) => ({
    decorations: times(n, (i) => `OpDecorate %v${i} RelaxedPrecision`),
    code: squares(n),
  })),
  "decorations of one id": shape(1000, (n) => ({
    decorations: times(n, (i) => `OpDecorateString %buffer UserSemantic "s${i}"`),
    code: times(n, (i) => touch(`p${i}`)),
  })),
  "targets of a decoration group": shape(1000, (n) => ({
    decorations: `OpDecorate %group RelaxedPrecision %group = OpDecorationGroup OpGroupDecorate %group ${list(n, (i) => `%v${i}`)}`,
    code: squares(n),
  })),
};
