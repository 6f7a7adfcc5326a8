// Valid modules that grow in one way each. Every one is about ten times as large for ten times the `n`.
import { assemble } from "../src/index.js";
import { IN_A_ROW, largeProgram, NESTED, times } from "../test/support/large-programs.js";

export const ENV = "vulkan1.2";

export interface Shape {
  /** The smaller of the two sizes measured. Ten times it is within the specification's universal limits. */
  readonly n: number;
  /** One module, or several to link. */
  make(n: number): Uint32Array[];
}

interface Parts {
  capabilities?: string;
  /** In place of the one compute entry point. */
  entries?: string;
  /** The global variables that the entry point uses, besides the buffer. */
  uses?: string;
  debug?: string;
  decorations?: string;
  globals?: string;
  locals?: string;
  /** Has `%x`, loaded from the buffer through `%word`, and the condition `%odd`. */
  code?: string;
  functions?: string;
}

const fn = (name: string, code = "") =>
  `%${name} = OpFunction %void None %Main %${name}_entry = OpLabel ${code} OpReturn OpFunctionEnd`;
const unary = (name: string, code: string, result: string) =>
  `%${name} = OpFunction %uint None %Unary %${name}_p = OpFunctionParameter %uint %${name}_entry = OpLabel
   ${code} OpReturnValue ${result} OpFunctionEnd`;
const entry = (name: string, uses = "") => `OpEntryPoint GLCompute %${name} "${name}" ${uses}`;
const localSize = (name: string) => `OpExecutionMode %${name} LocalSize 1 1 1`;
const bind = (name: string, set: number, binding: number) =>
  `OpDecorate %${name} DescriptorSet ${set} OpDecorate %${name} Binding ${binding}`;
const list = (n: number, text: (i: number) => string) => times(n, text).replaceAll("\n", " ");
/** The value before number `i` in a chain that starts at `%x`. */
const before = (i: number, name = "v") => (i === 0 ? "%x" : `%${name}${i - 1}`);
const last = (n: number, name = "v") => `OpStore %word ${before(n, name)}`;
const numbers = (n: number) => times(n, (i) => `%c${i} = OpConstant %uint ${i + 2}`);
const sums = (n: number, term: (i: number) => string, first: (i: number) => string = () => "") =>
  `${times(n, (i) => `${first(i)} %v${i} = OpIAdd %uint ${before(i)} ${term(i)}`)} ${last(n)}`;
const sumLoads = (n: number, pointer: (i: number) => string, first: (i: number) => string = () => "") =>
  sums(
    n,
    (i) => `%l${i}`,
    (i) => `${first(i)} %l${i} = OpLoad %uint ${pointer(i)}`,
  );
const squares = (n: number, first: (i: number) => string = () => "") =>
  `${times(n, (i) => `${first(i)} %v${i} = ${i % 2 ? "OpIMul" : "OpBitwiseXor"} %uint ${before(i)} %x`)} ${last(n)}`;
const when = (i: number | string, code: string, condition = "%odd") =>
  `OpSelectionMerge %m${i} None OpBranchConditional ${condition} %t${i} %m${i} %t${i} = OpLabel ${code} OpBranch %m${i} %m${i} = OpLabel`;
const loop = (i: number | string, code: string) =>
  `OpBranch %h${i} %h${i} = OpLabel OpLoopMerge %e${i} %n${i} None OpBranch %b${i} %b${i} = OpLabel ${code}
   OpBranch %n${i} %n${i} = OpLabel %w${i} = OpLoad %uint %word %again${i} = OpULessThan %bool %w${i} %x
   OpBranchConditional %again${i} %h${i} %e${i} %e${i} = OpLabel`;
const locals = (n: number) => times(n, (i) => `%a${i} = OpVariable %pLocal Function`);
const privates = (n: number) => times(n, (i) => `%g${i} = OpVariable %pPrivate Private`);
const touch = (name: string) => `%${name}_word = OpAccessChain %pWord %buffer %0 %0 OpStore %${name}_word %1`;
const call = (from: string, to: string) => `%${from}_calls_${to} = OpFunctionCall %void %${to}`;

function text(parts: Parts): string {
  const { capabilities = "", uses = "", debug = "", decorations = "", globals = "", locals = "", code = "" } = parts;
  const start = `${locals} %word = OpAccessChain %pWord %buffer %0 %0 %x = OpLoad %uint %word
    %odd = OpUGreaterThan %bool %x %1`;
  return `OpCapability Shader ${capabilities}
    OpMemoryModel ${capabilities.includes("PhysicalStorage") ? "PhysicalStorageBuffer64" : "Logical"} GLSL450
    ${parts.entries ?? `${entry("main", `%buffer ${uses}`)} ${localSize("main")}`} ${debug}
    OpDecorate %Words ArrayStride 4 OpDecorate %Buffer Block OpMemberDecorate %Buffer 0 Offset 0 ${bind("buffer", 0, 0)}
    ${decorations}
    %void = OpTypeVoid %bool = OpTypeBool %uint = OpTypeInt 32 0 %float = OpTypeFloat 32 %vec4 = OpTypeVector %float 4
    %Main = OpTypeFunction %void %Unary = OpTypeFunction %uint %uint %0 = OpConstant %uint 0 %1 = OpConstant %uint 1
    %Words = OpTypeRuntimeArray %uint %Buffer = OpTypeStruct %Words %pBuffer = OpTypePointer StorageBuffer %Buffer
    %pWord = OpTypePointer StorageBuffer %uint %pLocal = OpTypePointer Function %uint
    %pPrivate = OpTypePointer Private %uint %buffer = OpVariable %pBuffer StorageBuffer ${globals}
    ${fn("main", `${start} ${code}`)} ${parts.functions ?? ""}`;
}

const shape = (n: number, parts: (n: number) => Parts): Shape => ({
  n,
  make: (size) => [assemble(text(parts(size)), { env: ENV })],
});

const controlFlow = (prefix: string, table: typeof IN_A_ROW, n: number, isKernel: boolean) =>
  Object.entries(table).map(([name, it]): [string, Shape] => [
    `${prefix}${name}`,
    { n, make: (size) => [largeProgram(it, size, !isKernel, isKernel)] },
  ]);

const CODE: Record<string, Shape> = {
  instructions: shape(2000, (n) => ({ code: squares(n) })),
  "loads and stores": shape(1000, (n) => ({
    globals: numbers(n),
    code: times(
      n,
      (i) => `%p${i} = OpAccessChain %pWord %buffer %0 %c${i} %l${i} = OpLoad %uint %p${i >> 1} OpStore %p${i} %l${i}`,
    ),
  })),
  "copies of a pointer": shape(1000, (n) => ({
    code: times(n, (i) => `%p${i + 1} = OpCopyObject %pWord ${i ? `%p${i}` : "%word"} OpStore %p${i + 1} %x`),
  })),
  "copies of a local's address": shape(1000, (n) => ({
    locals: locals(1),
    code: `${times(n, (i) => `%a${i + 1} = OpCopyObject %pLocal %a${i} OpStore %a${i + 1} %x`)} ${sumLoads(1, () => "%a0")}`,
  })),
  "phis in a row": shape(500, (n) => ({
    code: `OpBranch %m0 %m0 = OpLabel ${times(
      n,
      (i) => `${when(i + 1, `%s${i} = OpIMul %uint ${before(i)} %x`)}
        %v${i} = OpPhi %uint %s${i} %t${i + 1} ${before(i)} %m${i}`,
    )} ${last(n)}`,
  })),
  "phis in one block": shape(1000, (n) => ({
    globals: numbers(n),
    code: `${when(0, "OpStore %word %1")} ${times(n, (i) => `%p${i} = OpPhi %uint %c${i} %t0 %x %main_entry`)}
      ${sums(n, (i) => `%p${i}`)}`,
  })),
  "phis that rotate in a loop": shape(1000, (n) => ({
    code: `OpBranch %h %h = OpLabel ${times(n, (i) => `%v${i} = OpPhi %uint %0 %main_entry ${before(i)} %h`)}
      %again = OpULessThan %bool ${before(n)} %x OpLoopMerge %e %h None OpBranchConditional %again %h %e %e = OpLabel ${last(n)}`,
  })),
  "inputs of one phi": shape(1000, (n) => ({
    globals: numbers(n),
    code: `OpSelectionMerge %m None OpSwitch %x %m ${list(n, (i) => `${i} %k${i}`)} ${times(n, (i) => `%k${i} = OpLabel OpBranch %m`)}
      %m = OpLabel %v0 = OpPhi %uint %x %main_entry ${list(n, (i) => `%c${i} %k${i}`)} ${last(1)}`,
  })),
  "values that outlive many blocks": shape(500, (n) => ({
    globals: numbers(n),
    code: `${times(n, (i) => `%p${i} = OpIMul %uint %x %c${i}`)} ${times(n, (i) => when(i, `OpStore %word %p${i}`))}`,
  })),
  "counters of one loop, with a break each": shape(500, (n) => ({
    code: `OpBranch %h %h = OpLabel ${times(n, (i) => `%p${i} = OpPhi %uint %x %main_entry %s${i} %next`)}
      OpLoopMerge %e %next None OpBranch %b0 %b0 = OpLabel
      ${times(n, (i) => `%q${i} = OpIEqual %bool %p${i} %0 OpBranchConditional %q${i} %e %b${i + 1} %b${i + 1} = OpLabel`)}
      OpBranch %next %next = OpLabel ${times(n, (i) => `%s${i} = OpIMul %uint %p${i} %p${(i + 1) % n}`)} OpBranch %h %e = OpLabel`,
  })),
  "cases that continue a loop": shape(500, (n) => ({
    globals: numbers(n),
    locals: locals(1),
    code: `${loop(
      "",
      `OpSelectionMerge %m None OpSwitch %x %m ${list(n, (i) => `${i} %k${i}`)}
       ${times(n, (i) => `%k${i} = OpLabel OpStore %a0 %c${i} OpBranch %n`)} %m = OpLabel`,
    )} ${sumLoads(1, () => "%a0")}`,
  })),
  "loops to unroll": shape(300, (n) => ({
    globals: numbers(2),
    code: `OpBranch %e0 %e0 = OpLabel ${times(
      n,
      (
        i,
      ) => `OpBranch %h${i} %h${i} = OpLabel %p${i} = OpPhi %uint %0 %e${i} %s${i} %n${i} %s${i} = OpIAdd %uint %p${i} %1
        %r${i} = OpAtomicIAdd %uint %word %1 %0 %p${i} %q${i} = OpULessThan %bool %s${i} %c1
        OpLoopMerge %e${i + 1} %n${i} Unroll OpBranchConditional %q${i} %n${i} %e${i + 1}
        %n${i} = OpLabel OpBranch %h${i} %e${i + 1} = OpLabel`,
    )}`,
  })),
  "nested ifs that set a local each": shape(100, (n) => ({
    locals: locals(n),
    code: `${times(n, (i) => `%l${i}_ = OpAtomicIIncrement %uint %word %1 %0 %q${i} = OpIEqual %bool %l${i}_ %x OpSelectionMerge %m${i} None OpBranchConditional %q${i} %t${i} %m${i} %t${i} = OpLabel OpStore %a${i} %x`)}
      ${times(n, (i) => `OpBranch %m${n - 1 - i} %m${n - 1 - i} = OpLabel`)} ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "vector shuffles": shape(1000, (n) => ({
    globals: "%uvec4 = OpTypeVector %uint 4",
    code: `%r0 = OpCompositeConstruct %uvec4 %x %0 %1 %x ${times(
      n,
      (i) => `%s${i} = OpCompositeInsert %uvec4 %x %r${i} ${i % 4} %u${i} = OpIMul %uvec4 %s${i} %r${i}
        %r${i + 1} = OpVectorShuffle %uvec4 %u${i} %r${i} 1 2 7 0`,
    )} %v0 = OpCompositeExtract %uint %r${n} 0 ${last(1)}`,
  })),
  "choices between pointers": shape(1000, (n) => ({
    capabilities: "OpCapability VariablePointersStorageBuffer",
    code: `%p0 = OpAccessChain %pWord %buffer %0 %x ${times(
      n,
      (i) => `%p${i + 1} = OpSelect %pWord %odd %p${i} %word OpStore %p${i + 1} %x`,
    )}`,
  })),
  locals: shape(1000, (n) => ({
    locals: locals(n),
    code: `${times(n, (i) => `OpStore %a${i} %x`)} ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "locals, each set in an if": shape(500, (n) => ({
    locals: locals(n),
    code: `${times(n, (i) => when(i, `OpStore %a${i} %x`))} ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "locals, each set in a case": shape(500, (n) => ({
    locals: locals(n),
    code: `OpSelectionMerge %m None OpSwitch %x %m ${list(n, (i) => `${i} %k${i}`)}
      ${times(n, (i) => `%k${i} = OpLabel OpStore %a${i} %x OpBranch %m`)} %m = OpLabel ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "locals, each set before a break": shape(500, (n) => ({
    locals: locals(n),
    code: `${loop(
      "",
      times(n, (i) => `OpStore %a${i} %x OpBranchConditional %odd %e %go${i} %go${i} = OpLabel`),
    )} ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "locals in one loop": shape(500, (n) => ({
    locals: locals(n + 1),
    code: `${loop("", `${times(n, (i) => `%l${i} = OpLoad %uint %a${i + 1} OpStore %a${i} %l${i}`)} OpStore %a${n} %x OpStore %word %l0`)}`,
  })),
  "local arrays copied in a chain": shape(500, (n) => ({
    globals: `%4 = OpConstant %uint 4 %Row = OpTypeArray %uint %4 %pRow = OpTypePointer Function %Row`,
    locals: times(n + 1, (i) => `%a${i} = OpVariable %pRow Function`),
    code: `%first = OpAccessChain %pLocal %a0 %x OpStore %first %x ${times(n, (i) => `%l${i} = OpLoad %Row %a${i} OpStore %a${i + 1} %l${i}`)}
      %p = OpAccessChain %pLocal %a${n} %x %v0 = OpLoad %uint %p ${last(1)}`,
  })),
  "elements of a local array": shape(1000, (n) => ({
    globals: `${numbers(n + 1)} %Row = OpTypeArray %uint %c${n} %pRow = OpTypePointer Function %Row`,
    locals: "%a = OpVariable %pRow Function",
    code: `${times(n, (i) => `%p${i} = OpAccessChain %pLocal %a %c${i} OpStore %p${i} %x`)} ${sumLoads(n, (i) => `%p${i}`)}`,
  })),
  "inserts and extracts": shape(1000, (n) => ({
    globals: `%length = OpConstant %uint ${n} %Row = OpTypeArray %uint %length %r0 = OpConstantNull %Row`,
    code: `${times(n, (i) => `%r${i + 1} = OpCompositeInsert %Row %x %r${i} ${i}`)} ${sums(
      n,
      (i) => `%l${i}`,
      (i) => `%l${i} = OpCompositeExtract %uint %r${n} ${i}`,
    )}`,
  })),
  "private variables": shape(1000, (n) => ({
    uses: list(n, (i) => `%g${i}`),
    globals: privates(n),
    code: `${times(n, (i) => `OpStore %g${i} %x`)} ${sumLoads(n, (i) => `%g${i}`)}`,
  })),
  "a loop for each shared variable": shape(300, (n) => ({
    uses: list(n, (i) => `%g${i}`),
    globals: `%pShared = OpTypePointer Workgroup %uint ${times(n, (i) => `%g${i} = OpVariable %pShared Workgroup`)}`,
    code: `${times(n, (i) => loop(i, `OpStore %g${i} %x`))} ${sumLoads(n, (i) => `%g${i}`)}`,
  })),
};

const CALLS: Record<string, Shape> = {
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

/** A second buffer, `%data`, whose block is `%Data`. */
const withBlock = (parts: Parts): Parts => ({
  ...parts,
  uses: "%data",
  decorations: `OpDecorate %Data Block ${bind("data", 0, 1)} ${parts.decorations}`,
  globals: `${parts.globals} %pData = OpTypePointer StorageBuffer %Data %data = OpVariable %pData StorageBuffer`,
});
const offsets = (struct: string, n: number) => times(n, (i) => `OpMemberDecorate %${struct} ${i} Offset ${4 * i}`);
const members = (n: number, name: (i: number) => string): Parts =>
  withBlock({
    debug: times(n, (i) => `OpMemberName %Data ${i} "${name(i)}"`),
    decorations: offsets("Data", n),
    globals: `%Data = OpTypeStruct ${list(n, () => "%uint")} ${times(n, (i) => `%c${i} = OpConstant %uint ${i}`)}`,
    code: sumLoads(
      n,
      (i) => `%p${i}`,
      (i) => `%p${i} = OpAccessChain %pWord %data %c${i}`,
    ),
  });
const doubling = (n: number) =>
  `%s0 = OpTypeStruct %uint ${times(n, (i) => `%s${i + 1} = OpTypeStruct %s${i} %s${i}`)}`;
const copyLocal = (type: string): Parts => ({
  uses: "%g",
  globals: `%pOwn = OpTypePointer Function ${type} %pKept = OpTypePointer Private ${type} %g = OpVariable %pKept Private`,
  locals: "%a = OpVariable %pOwn Function",
  code: `%l = OpLoad ${type} %g OpStore %a %l %again = OpLoad ${type} %a OpStore %g %again`,
});
const after = (globals: string, parts: Parts): Parts => ({ ...parts, globals: `${globals} ${parts.globals}` });

const TYPES: Record<string, Shape> = {
  members: shape(1000, (n) => members(n, (i) => `m${i}`)),
  "members of one name": shape(1000, (n) => members(n, () => "m")),
  "members of a uniform block": shape(1000, (n) => {
    const { decorations, globals, code } = members(n, () => "m");
    const block = "OpDecorate %Data Block";
    return {
      uses: "%data",
      decorations: `${decorations!.replace(block, "")} ${block}`,
      globals: `${globals!.replaceAll("StorageBuffer", "Uniform")} %pUniform = OpTypePointer Uniform %uint`,
      code: code!.replaceAll("%pWord", "%pUniform"),
    };
  }),
  "members of one local": shape(1000, (n) => ({
    globals: `${numbers(n)} %S = OpTypeStruct ${list(n + 2, () => "%uint")} %pS = OpTypePointer Function %S`,
    locals: "%a = OpVariable %pS Function",
    code: `${times(n, (i) => `%p${i} = OpAccessChain %pLocal %a %c${i} OpStore %p${i} %x`)} ${sumLoads(n, (i) => `%p${i}`)}`,
  })),
  "access chains into nested arrays": shape(1000, (n) => ({
    globals: `%s0 = OpTypeArray %uint %1 ${times(n, (i) => `%s${i + 1} = OpTypeArray %s${i} %1`)}
      ${times(n + 1, (i) => `%ps${i} = OpTypePointer Function %s${i}`)}`,
    locals: `%a${n} = OpVariable %ps${n} Function`,
    code: `${times(n, (i) => `%a${n - 1 - i} = OpAccessChain %ps${n - 1 - i} %a${n - i} %0`)}
      %p = OpAccessChain %pLocal %a0 %x OpStore %p %x ${sumLoads(1, () => "%p")}`,
  })),
  "members of a local, copied often": shape(500, (n) => ({
    globals: `%S = OpTypeStruct ${list(n, () => "%uint")} %pS = OpTypePointer Function %S`,
    locals: "%a = OpVariable %pS Function %b = OpVariable %pS Function",
    code: `%p = OpAccessChain %pLocal %a %0 %q = OpAccessChain %pLocal %b %0 ${sumLoads(
      n,
      () => "%q",
      (i) => `OpStore %p ${before(i)} %s${i} = OpLoad %S %a OpStore %b %s${i}`,
    )}`,
  })),
  "equal structs": shape(1000, (n) => ({ globals: times(n, (i) => `%s${i} = OpTypeStruct %uint %float`) })),
  "nested structs in a buffer": shape(25, (n) =>
    withBlock({
      decorations: `${times(n + 1, (i) => offsets(`s${i}`, 1))} ${offsets("Data", 1)}`,
      globals: `%s0 = OpTypeStruct %uint ${times(n, (i) => `%s${i + 1} = OpTypeStruct %s${i}`)} %Data = OpTypeStruct %s${n}`,
      code: `%p = OpAccessChain %pWord %data ${list(n + 2, () => "%0")} OpStore %p %x`,
    }),
  ),
  "nested arrays in a buffer": shape(1000, (n) =>
    withBlock({
      decorations: `${times(n + 1, (i) => `OpDecorate %s${i} ArrayStride 4`)} ${offsets("Data", 1)}`,
      globals: `%s0 = OpTypeArray %uint %1 ${times(n, (i) => `%s${i + 1} = OpTypeArray %s${i} %1`)} %Data = OpTypeStruct %s${n}`,
      code: `%l = OpLoad %Data %data OpStore %data %l`,
    }),
  ),
  "nested arrays in a local": shape(1000, (n) =>
    after(`%s0 = OpTypeArray %uint %1 ${times(n, (i) => `%s${i + 1} = OpTypeArray %s${i} %1`)}`, copyLocal(`%s${n}`)),
  ),
  "structs that double, in a local": shape(25, (n) => after(doubling(n), copyLocal(`%s${n}`))),
  // Offsets have 32 bits, which ends the doubling.
  "structs that double, in a buffer": shape(2, (n) =>
    withBlock({
      decorations: `${offsets("s0", 1)} ${offsets("Data", 1)}
        ${times(n, (i) => `${offsets(`s${i + 1}`, 1)} OpMemberDecorate %s${i + 1} 1 Offset ${4 * 2 ** i}`)}`,
      globals: `${doubling(n)} %Data = OpTypeStruct %s${n}`,
      code: `%l = OpLoad %Data %data OpStore %data %l`,
    }),
  ),
  "structs that point at the one before": shape(500, (n) =>
    withBlock({
      capabilities: "OpCapability PhysicalStorageBufferAddresses",
      decorations: `${times(n + 1, (i) => `OpDecorate %s${i} Block ${offsets(`s${i}`, 1)}`)} ${offsets("Data", 1)}`,
      globals: `%s0 = OpTypeStruct %uint ${times(
        n,
        (i) => `%p${i} = OpTypePointer PhysicalStorageBuffer %s${i} %s${i + 1} = OpTypeStruct %p${i}`,
      )} %Data = OpTypeStruct %p${n - 1}`,
    }),
  ),
  "structs that point at the next, in a ring": shape(500, (n) =>
    withBlock({
      capabilities: "OpCapability PhysicalStorageBufferAddresses",
      decorations: `${times(n, (i) => `OpDecorate %s${i} Block ${offsets(`s${i}`, 1)}`)} ${offsets("Data", 1)}
        OpMemberDecorate %s0 1 Offset 8`,
      globals: `${times(n, (i) => `OpTypeForwardPointer %p${i} PhysicalStorageBuffer`)}
        ${times(n, (i) => `%s${i} = OpTypeStruct %p${(i + 1) % n} ${i === 0 ? "%uint" : ""}`)}
        ${times(n, (i) => `%p${i} = OpTypePointer PhysicalStorageBuffer %s${i}`)} %Data = OpTypeStruct %p0`,
    }),
  ),
  constants: shape(1000, (n) => ({ globals: numbers(n), code: sums(n, (i) => `%c${i}`) })),
  "parts of one constant": shape(1000, (n) => ({
    globals: `${numbers(n)} %Row = OpTypeArray %uint %c${n - 2} %row = OpConstantComposite %Row ${list(n, (i) => `%c${i}`)}`,
    code: sums(
      n,
      (i) => `%l${i}`,
      (i) => `%l${i} = OpCompositeExtract %uint %row ${i}`,
    ),
  })),
  "constants that double": shape(25, (n) => {
    const parts = copyLocal(`%s${n}`);
    const constants = times(n, (i) => `%k${i + 1} = OpConstantComposite %s${i + 1} %k${i} %k${i}`);
    const globals = `${doubling(n)} %k0 = OpConstantComposite %s0 %1 ${constants}`;
    return after(globals, { ...parts, code: `OpStore %g %k${n} ${parts.code}` });
  }),
  "specialization constants": shape(1000, (n) => ({
    debug: times(n, (i) => `OpName %c${i} "c${i}"`),
    decorations: times(n, (i) => `OpDecorate %c${i} SpecId ${i}`),
    globals: times(n, (i) => `%c${i} = OpSpecConstant %uint ${i}`),
    code: sums(n, (i) => `%c${i}`),
  })),
  "a chain of specialization operations": shape(1000, (n) =>
    withBlock({
      decorations: `OpDecorate %c0 SpecId 0 OpDecorate %Row ArrayStride 4 ${offsets("Data", 1)}`,
      globals: `%c0 = OpSpecConstant %uint 1 ${times(n, (i) => `%c${i + 1} = OpSpecConstantOp %uint IMul %c${i} %c${i}`)}
        %Row = OpTypeArray %uint %c${n} %Data = OpTypeStruct %Row`,
      code: `OpStore %word %c${n}`,
    }),
  ),
};

const named = (n: number, name: (i: number) => string): Parts => ({
  debug: times(n, (i) => `OpName %v${i} "${name(i)}"`),
  code: squares(n),
});

const NAMES: Record<string, Shape> = {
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

/** `n` variables `%g0` and so on, bound at `slot`. */
const bound = (n: number, pointer: (i: number) => string, slot = (i: number) => i) => ({
  uses: list(n, (i) => `%g${i}`),
  debug: times(n, (i) => `OpName %g${i} "resource"`),
  decorations: times(n, (i) => bind(`g${i}`, 1, slot(i))),
  globals: times(n, (i) => `%g${i} = OpVariable ${pointer(i)}`),
});
const buffers = (n: number, slot?: (i: number) => number): Parts => ({
  ...bound(n, () => "%pBuffer StorageBuffer", slot),
  code: times(n, (i) => `%p${i} = OpAccessChain %pWord %g${i} %0 %0 OpStore %p${i} %x`),
});

const BINDINGS: Record<string, Shape> = {
  buffers: shape(500, buffers),
  "buffers in one slot": shape(500, (n) => buffers(n, () => 0)),
  "buffers of a type each": shape(500, (n) => {
    const parts = bound(n, (i) => `%p${i} StorageBuffer`);
    const decorations = `${parts.decorations} ${times(n, (i) => `OpDecorate %s${i} Block ${offsets(`s${i}`, 1)}`)}`;
    const types = times(n, (i) => `%s${i} = OpTypeStruct %uint %p${i} = OpTypePointer StorageBuffer %s${i}`);
    return after(types, { ...parts, decorations, debug: times(n, (i) => `OpName %s${i} "Data"`) });
  }),
  "buffers of one wide type": shape(500, (n) => {
    const parts = bound(n, () => "%pWide StorageBuffer");
    const decorations = `${parts.decorations} OpDecorate %Wide Block ${offsets("Wide", n)}`;
    const types = `%Wide = OpTypeStruct ${list(n, () => "%uint")} %pWide = OpTypePointer StorageBuffer %Wide`;
    return after(types, { ...parts, decorations });
  }),
  "combined samplers": shape(500, (n) =>
    after(
      `%Image = OpTypeImage %float 2D 0 0 0 1 Unknown %Both = OpTypeSampledImage %Image
       %pBoth = OpTypePointer UniformConstant %Both %zero = OpConstant %float 0 %place = OpConstantNull %vec4`,
      {
        ...bound(n, () => "%pBoth UniformConstant"),
        code: sums(
          n,
          (i) => `%u${i}`,
          (i) => `%l${i} = OpLoad %Both %g${i} %t${i} = OpImageSampleExplicitLod %vec4 %l${i} %place Lod %zero
            %r${i} = OpCompositeExtract %float %t${i} 0 %u${i} = OpBitcast %uint %r${i}`,
        ),
      },
    ),
  ),
  "stage inputs": shape(1000, (n) => ({
    entries: `OpEntryPoint Vertex %main "main" %buffer ${list(n, (i) => `%g${i}`)}`,
    decorations: times(n, (i) => `OpDecorate %g${i} Location ${i}`),
    globals: `%pInput = OpTypePointer Input %uint ${times(n, (i) => `%g${i} = OpVariable %pInput Input`)}`,
    code: sumLoads(n, (i) => `%g${i}`),
  })),
};

/** `n` entry points, each of which does `code`. */
const entries = (n: number, code: (name: string, i: number) => string, uses = (_: number) => "%buffer"): Parts => ({
  entries: `${times(n, (i) => entry(`e${i}`, uses(i)))} ${times(n, (i) => localSize(`e${i}`))}`,
  functions: times(n, (i) => fn(`e${i}`, code(`e${i}`, i))),
});
const andFunctions = (parts: Parts, functions: string): Parts => ({
  ...parts,
  functions: `${parts.functions} ${functions}`,
});

const ENTRY_POINTS: Record<string, Shape> = {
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

const LINKED: Record<string, Shape> = {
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

export const SHAPES: Record<string, Shape> = {
  ...CODE,
  ...Object.fromEntries([
    ...controlFlow("", IN_A_ROW, 500, false),
    ...controlFlow("nested ", NESTED, 100, false),
    ...controlFlow("without merges: ", IN_A_ROW, 500, true).filter(([name]) => !/function|chain/.test(name)),
    ...controlFlow("without merges: nested ", NESTED, 100, true),
  ]),
  ...CALLS,
  ...TYPES,
  ...NAMES,
  ...BINDINGS,
  ...ENTRY_POINTS,
  ...LINKED,
};
