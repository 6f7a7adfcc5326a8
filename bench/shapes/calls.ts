// Modules that grow in functions and calls.
import { times } from "../../test/support/large-programs.js";
import {
  before,
  call,
  fn,
  last,
  list,
  locals,
  numbers,
  privates,
  shape,
  sumLoads,
  unary,
  when,
  type Shape,
} from "./parts.js";

export const CALLS: Record<string, Shape> = {
  "calls of one function": shape(1000, (n) => ({
    code: `${times(n, (i) => `%v${i} = OpFunctionCall %uint %f ${before(i)}`)} ${last(n)}`,
    functions: unary("f", "%square = OpIMul %uint %f_p %f_p", "%square"),
  })),
  "a chain of calls that work": shape(500, (n) => ({
    code: `%v0 = OpFunctionCall %uint %f0 %x ${last(1)}`,
    functions:
      times(n, (i) =>
        unary(
          `f${i}`,
          `%a${i} = OpVariable %pLocal Function OpStore %a${i} %f${i}_p %r${i} = OpFunctionCall %uint %f${i + 1} %f${i}_p
           %l${i} = OpLoad %uint %a${i} %s${i} = OpIMul %uint %r${i} %l${i}`,
          `%s${i}`,
        ),
      ) + unary(`f${n}`, "", "%1").replace(/^/, "\n"),
  })),
  "a chain of calls in ifs": shape(500, (n) => ({
    code: call("main", "f0"),
    functions: `${times(n, (i) =>
      fn(
        `f${i}`,
        `%p${i} = OpAccessChain %pWord %buffer %0 %1 %l${i} = OpAtomicIIncrement %uint %p${i} %1 %0 %q${i} = OpIEqual %bool %l${i} %1
         ${when(i, call(`f${i}`, `f${i + 1}`), `%q${i}`)}`,
      ),
    )} ${fn(`f${n}`)}`,
  })),
  "early returns in a callee": shape(500, (n) => ({
    globals: numbers(n),
    code: `%v0 = OpFunctionCall %uint %f %x ${last(1)}`,
    functions: unary(
      "f",
      times(
        n,
        (
          i,
        ) => `%q${i} = OpIEqual %bool %f_p %c${i} OpSelectionMerge %m${i} None OpBranchConditional %q${i} %t${i} %m${i}
          %t${i} = OpLabel OpReturnValue %c${n - 1 - i} %m${i} = OpLabel`,
      ),
      "%0",
    ),
  })),
  "calls that double": shape(1000, (n) => ({
    code: `%v0 = OpFunctionCall %uint %f0 %x ${last(1)}`,
    functions: `${times(n, (i) =>
      unary(
        `f${i}`,
        `%r${i} = OpFunctionCall %uint %f${i + 1} %f${i}_p %s${i} = OpFunctionCall %uint %f${i + 1} %r${i}`,
        `%s${i}`,
      ),
    )} ${unary(`f${n}`, `%square = OpIMul %uint %f${n}_p %f${n}_p`, "%square")}`,
  })),
  "a chain of calls that pass a pointer": shape(500, (n) => ({
    globals: "%Takes = OpTypeFunction %void %pLocal",
    locals: locals(1),
    code: `%r = OpFunctionCall %void %f0 %a0 ${sumLoads(1, () => "%a0")}`,
    functions: times(
      n,
      (i) => `%f${i} = OpFunction %void DontInline %Takes %p${i} = OpFunctionParameter %pLocal %b${i} = OpLabel
        OpStore %p${i} %1 ${i + 1 < n ? `%r${i} = OpFunctionCall %void %f${i + 1} %p${i}` : ""} OpReturn OpFunctionEnd`,
    ),
  })),
  "a chain of calls with a variable each": shape(500, (n) => ({
    uses: list(n, (i) => `%g${i}`),
    globals: privates(n),
    code: call("main", "f0"),
    functions: `${times(n, (i) => fn(`f${i}`, `OpStore %g${i} %1 ${call(`f${i}`, `f${i + 1}`)}`).replace("None", "DontInline"))} ${fn(`f${n}`)}`,
  })),
};
