// Compute shaders that use pointers as logical addressing forbids, with what each must compute.
import { assemble, Op } from "../../src/index.js";
import { IrOp } from "../../src/entries/ir.js";

export const POINTER_ENV = "vulkan1.3";

/** `%data` holds 2, 11, 12, 13 and so on, and `%other` 100, 101, 102. */
export const pointerBuffers = () => [
  Uint32Array.from({ length: 16 }, (_, i) => (i === 0 ? 2 : 10 + i)),
  Uint32Array.from({ length: 32 }, (_, i) => 100 + i),
];

interface Parts {
  capabilities?: string;
  annotations?: string;
  /** May define `%Other`, the block of the second buffer, which is otherwise an array of words like the first. */
  globals?: string;
  functions?: string;
  locals?: string;
  body: string;
}

const range = (count: number) => [...Array(count).keys()];
const CLASSES = { b: "StorageBuffer", f: "Function", w: "Workgroup", p: "Private" };
const POINTEES = ["u32", "i32", "f32", "u32x2", "u32x4", "f32x4", "Four"];

/**
 * `%b_u32`, `%f_u32`, `%w_u32` and `%p_u32` point into a buffer, a local, workgroup and private memory. `%d3` points
 * at word 3 of `%data`. `%two`, `%minusTwo`, `%yes` and `%no` are known only at run time.
 */
function shader({ capabilities = "", annotations = "", globals = "", functions = "", locals = "", body }: Parts) {
  const variables = [...globals.matchAll(/(%\w+) = OpVariable/g)].map(([, id]) => id);
  const hasOwnBlock = globals.includes("%Other =");
  const pointers = Object.entries(CLASSES).flatMap(([prefix, storage]) =>
    POINTEES.map((type) => `%${prefix}_${type} = OpTypePointer ${storage} %${type}`),
  );
  return assemble(`
    OpCapability Shader ${capabilities}
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" %data %other ${variables.join(" ")}
    OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %Words ArrayStride 4
    OpDecorate %Data Block OpMemberDecorate %Data 0 Offset 0
    OpDecorate %Other Block OpMemberDecorate %Other 0 Offset 0
    OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0
    OpDecorate %other DescriptorSet 0 OpDecorate %other Binding 1
    OpDecorate %b_u32 ArrayStride 4 OpDecorate %b_u32x2 ArrayStride 8
    ${annotations}
    %void = OpTypeVoid %bool = OpTypeBool %u32 = OpTypeInt 32 0 %i32 = OpTypeInt 32 1 %f32 = OpTypeFloat 32
    %u32x2 = OpTypeVector %u32 2 %u32x4 = OpTypeVector %u32 4 %f32x4 = OpTypeVector %f32 4
    ${range(17)
      .map((i) => `%c${i} = OpConstant %u32 ${i}`)
      .join(" ")}
    %minusOne = OpConstant %i32 -1 %half = OpConstant %f32 0.5
    %Four = OpTypeArray %u32 %c4 %counting = OpConstantComposite %Four %c5 %c6 %c7 %c8
    %Words = OpTypeRuntimeArray %u32 %Data = OpTypeStruct %Words
    ${pointers.join("\n")}
    ${globals}
    ${hasOwnBlock ? "" : "%Other = OpTypeStruct %Words"}
    %b_Data = OpTypePointer StorageBuffer %Data %data = OpVariable %b_Data StorageBuffer
    %b_Other = OpTypePointer StorageBuffer %Other %other = OpVariable %b_Other StorageBuffer
    %Main = OpTypeFunction %void
    ${functions}
    %main = OpFunction %void None %Main
    %entry = OpLabel
    ${locals}
    ${range(16)
      .map((i) => `%d${i} = OpAccessChain %b_u32 %data %c0 %c${i}`)
      .join("\n")}
    %two = OpLoad %u32 %d0 %minusTwo = OpSNegate %i32 %two
    %yes = OpIEqual %bool %two %c2 %no = OpLogicalNot %bool %yes
    ${body}
    OpReturn
    OpFunctionEnd`);
}

export interface PointerCase {
  name: string;
  words: Uint32Array;
  /** Both buffers after a run. */
  expected: Uint32Array[];
}

/** `data` and `other` give the words that change, by index. */
function legalizable(name: string, parts: Parts, data: Record<number, number>, other = {}): PointerCase {
  const expected = pointerBuffers().map((buffer, i) => Object.assign(buffer, [data, other][i]));
  return { name, words: shader(parts), expected };
}

const HALF = 0x3f000000;
const copy = (from: string, to: string) => `${from}_value = OpLoad %u32 ${from} OpStore ${to} ${from}_value`;
const LOCAL = "%v = OpVariable %f_Four Function %counting";
const narrow = (width: number, prefix: string) =>
  `%u${width} = OpTypeInt ${width} 0 %${prefix}_u${width} = OpTypePointer ${CLASSES[prefix]} %u${width}`;

const rowMajor = {
  annotations: "OpMemberDecorate %Other 0 RowMajor OpMemberDecorate %Other 0 MatrixStride 16",
  globals: `%Matrix = OpTypeMatrix %f32x4 4 %Other = OpTypeStruct %Matrix
    %b_Matrix = OpTypePointer StorageBuffer %Matrix`,
};

const diamond = (condition: string) => `
  OpSelectionMerge %join None OpBranchConditional ${condition} %then %else
  %then = OpLabel OpBranch %join %else = OpLabel OpBranch %join %join = OpLabel`;

/** Adds up `count` words from `start` on, into `%sum`. */
const walk = (type: string, start: string, step: string, count: string) => `
  OpBranch %head
  %head = OpLabel
  %p = OpPhi ${type} ${start} %entry %next %step
  %i = OpPhi %u32 %c0 %entry %i1 %step
  %sum = OpPhi %u32 %c0 %entry %sum1 %step
  %more = OpULessThan %bool %i ${count}
  OpLoopMerge %done %step None OpBranchConditional %more %step %done
  %step = OpLabel
  %x = OpLoad %u32 %p %sum1 = OpIAdd %u32 %sum %x %i1 = OpIAdd %u32 %i %c1
  %next = OpPtrAccessChain ${type} %p ${step}
  OpBranch %head
  %done = OpLabel`;

const casts = [
  legalizable("a cast in a buffer", { body: "%p = OpBitcast %b_f32 %d1 OpStore %p %half" }, { 1: HALF }),
  legalizable(
    "a cast of a local",
    {
      locals: "%v = OpVariable %f_f32 Function",
      body: `OpStore %v %half %p = OpBitcast %f_u32 %v ${copy("%p", "%d1")}`,
    },
    { 1: HALF },
  ),
  ...["w", "p"].map((prefix) =>
    legalizable(
      `a cast in ${CLASSES[prefix]} memory`,
      {
        globals: `%v = OpVariable %${prefix}_Four ${CLASSES[prefix]}`,
        body: `OpStore %v %counting %p = OpAccessChain %${prefix}_u32 %v %two %q = OpBitcast %${prefix}_f32 %p
          OpStore %q %half %r = OpAccessChain %${prefix}_u32 %v %c3 ${copy("%p", "%d1")} ${copy("%r", "%d2")}`,
      },
      { 1: HALF, 2: 8 },
    ),
  ),
  legalizable(
    "a cast of a whole buffer to another block",
    {
      annotations: "OpMemberDecorate %View 0 Offset 4 OpMemberDecorate %View 1 Offset 20",
      globals: "%View = OpTypeStruct %u32 %f32 %b_View = OpTypePointer StorageBuffer %View",
      body: "%view = OpBitcast %b_View %data %p = OpAccessChain %b_f32 %view %c1 OpStore %p %half",
    },
    { 5: HALF },
  ),
  legalizable(
    "words of a buffer as a vector",
    {
      body: `%p = OpBitcast %b_u32x4 %d4 %x = OpLoad %u32x4 %p %y = OpVectorShuffle %u32x4 %x %x 3 2 1 0
        %q = OpBitcast %b_u32x4 %d8 OpStore %q %y`,
    },
    { 8: 17, 9: 16, 10: 15, 11: 14 },
  ),
  legalizable(
    "a local array as a vector",
    {
      locals: LOCAL,
      body: "%p = OpBitcast %f_u32x4 %v %x = OpLoad %u32x4 %p %q = OpBitcast %b_u32x4 %d4 OpStore %q %x",
    },
    { 4: 5, 5: 6, 6: 7, 7: 8 },
  ),
  legalizable(
    "words of a buffer as 64 bits",
    {
      capabilities: "OpCapability Int64",
      globals: `${narrow(64, "b")} %big = OpConstant %u64 0x1ffffffff`,
      body: "%p = OpBitcast %b_u64 %d2 %x = OpLoad %u64 %p %y = OpIAdd %u64 %x %big OpStore %p %y",
    },
    { 2: 11, 3: 15 },
  ),
  legalizable(
    "a local of 64 bits as words",
    {
      capabilities: "OpCapability Int64",
      globals: `${narrow(64, "f")} %big = OpConstant %u64 0x700000009`,
      locals: "%v = OpVariable %f_u64 Function",
      body: `OpStore %v %big %low = OpBitcast %f_u32 %v %high = OpPtrAccessChain %f_u32 %low %c1
        ${copy("%low", "%d1")} ${copy("%high", "%d2")}`,
    },
    { 1: 9, 2: 7 },
  ),
  legalizable(
    "a word of a buffer as halves",
    {
      capabilities: "OpCapability Int16 OpCapability StorageBuffer16BitAccess",
      annotations: "OpDecorate %b_u16 ArrayStride 2",
      globals: narrow(16, "b"),
      body: `%low = OpBitcast %b_u16 %d1 %x = OpLoad %u16 %low %p = OpPtrAccessChain %b_u16 %low %c3 OpStore %p %x
        ${copy("%d2", "%d3")}`,
    },
    { 2: 0xb000c, 3: 0xb000c },
  ),
  legalizable(
    "a local word as bytes",
    {
      capabilities: "OpCapability Int8",
      globals: `${narrow(8, "f")} %word = OpConstant %u32 0x44332211`,
      locals: "%v = OpVariable %f_u32 Function",
      body: `OpStore %v %word %bytes = OpBitcast %f_u8 %v %p = OpPtrAccessChain %f_u8 %bytes %two
        %x = OpLoad %u8 %p OpStore %bytes %x ${copy("%v", "%d1")}`,
    },
    { 1: 0x44332233 },
  ),
  legalizable(
    "an atomic through a cast",
    {
      body: "%p = OpBitcast %b_i32 %d3 %old = OpAtomicSMin %i32 %p %c1 %c0 %minusOne %was = OpBitcast %u32 %old OpStore %d1 %was",
    },
    { 1: 13, 3: 0xffffffff },
  ),
  legalizable(
    "the length of a buffer that is cast",
    { body: "%p = OpBitcast %b_f32 %d1 OpStore %p %half %n = OpArrayLength %u32 %data 0 OpStore %d2 %n" },
    { 1: HALF, 2: 16 },
  ),
];

const arithmetic = [
  ...Object.entries({ constant: ["%c3", 18], dynamic: ["%two", 17], negative: ["%minusOne", 14] })
    .concat([["dynamic negative", ["%minusTwo", 13]]])
    .map(([kind, [step, value]]) =>
      legalizable(
        `a ${kind} step in a buffer`,
        { body: `%p = OpPtrAccessChain %b_u32 %d5 ${step} ${copy("%p", "%d1")}` },
        { 1: Number(value) },
      ),
    ),
  legalizable(
    "steps in a local",
    {
      locals: LOCAL,
      body: `%last = OpAccessChain %f_u32 %v %c3 %p = OpPtrAccessChain %f_u32 %last %minusTwo
        %q = OpPtrAccessChain %f_u32 %p %minusOne ${copy("%p", "%d1")} ${copy("%q", "%d2")}`,
    },
    { 1: 6, 2: 5 },
  ),
  legalizable(
    "a step by vectors, then a lane",
    { body: `%pairs = OpBitcast %b_u32x2 %d2 %p = OpPtrAccessChain %b_u32 %pairs %two %c1 ${copy("%p", "%d1")}` },
    { 1: 17 },
  ),
  legalizable(
    "a step from one member to another",
    {
      annotations: "OpMemberDecorate %Other 1 Offset 4 OpMemberDecorate %Other 2 Offset 8",
      globals: "%Other = OpTypeStruct %u32 %i32 %f32",
      body: `%first = OpAccessChain %b_u32 %other %c0 %p = OpPtrAccessChain %b_u32 %first %two ${copy("%p", "%d1")}`,
    },
    { 1: 102 },
  ),
];

const calls = [
  legalizable(
    "pointers into two buffers as arguments",
    {
      globals: "%Bump = OpTypeFunction %void %b_u32",
      functions: `%bump = OpFunction %void None %Bump %at = OpFunctionParameter %b_u32 %start = OpLabel
        %was = OpLoad %u32 %at %now = OpIAdd %u32 %was %c5 OpStore %at %now OpReturn OpFunctionEnd`,
      body: `%o = OpAccessChain %b_u32 %other %c0 %two
        %r1 = OpFunctionCall %void %bump %d3 %r2 = OpFunctionCall %void %bump %o`,
    },
    { 3: 18 },
    { 2: 107 },
  ),
  legalizable(
    "an element of a local as an argument",
    {
      globals: "%Next = OpTypeFunction %u32 %f_u32",
      functions: `%after = OpFunction %u32 DontInline %Next %at = OpFunctionParameter %f_u32 %start = OpLabel
        %beside = OpPtrAccessChain %f_u32 %at %c1 %found = OpLoad %u32 %beside OpReturnValue %found OpFunctionEnd`,
      locals: LOCAL,
      body: "%p = OpAccessChain %f_u32 %v %two %x = OpFunctionCall %u32 %after %p OpStore %d1 %x",
    },
    { 1: 8 },
  ),
  legalizable(
    "a pointer as a result",
    {
      globals: "%Pick = OpTypeFunction %b_u32 %b_u32 %bool",
      functions: `%pick = OpFunction %b_u32 None %Pick %at = OpFunctionParameter %b_u32 %stay = OpFunctionParameter %bool
        %start = OpLabel OpSelectionMerge %move None OpBranchConditional %stay %early %move
        %early = OpLabel OpReturnValue %at
        %move = OpLabel %moved = OpPtrAccessChain %b_u32 %at %c4 OpReturnValue %moved OpFunctionEnd`,
      body: `%p = OpFunctionCall %b_u32 %pick %d3 %yes %q = OpFunctionCall %b_u32 %pick %d3 %no
        OpStore %p %c1 OpStore %q %c9`,
    },
    { 3: 1, 7: 9 },
  ),
];

const choices = [
  legalizable("a select in a buffer", { body: "%p = OpSelect %b_u32 %no %d3 %d6 OpStore %p %c1" }, { 6: 1 }),
  legalizable(
    "a select in a local",
    {
      locals: LOCAL,
      body: `%a = OpAccessChain %f_u32 %v %c1 %b = OpAccessChain %f_u32 %v %c3
        %p = OpSelect %f_u32 %yes %a %b ${copy("%p", "%d1")}`,
    },
    { 1: 6 },
  ),
  legalizable("a phi", { body: `${diamond("%no")} %p = OpPhi %b_u32 %d3 %then %d6 %else OpStore %p %c1` }, { 6: 1 }),
  legalizable(
    "a walk along a buffer",
    { body: `${walk("%b_u32", "%d4", "%c2", "%c3")} OpStore %d1 %sum OpStore %p %c0` },
    { 1: 14 + 16 + 18, 10: 0 },
  ),
  legalizable(
    "a walk backwards along a local",
    {
      locals: LOCAL,
      body: `%last = OpAccessChain %f_u32 %v %c3 ${walk("%f_u32", "%last", "%minusOne", "%two")} OpStore %d1 %sum`,
    },
    { 1: 8 + 7 },
  ),
  legalizable(
    "a pointer held in a local",
    {
      globals: "%f_pointer = OpTypePointer Function %b_u32",
      locals: "%held = OpVariable %f_pointer Function",
      body: `OpStore %held %d3 OpSelectionMerge %join None OpBranchConditional %yes %then %join
        %then = OpLabel OpStore %held %d6 OpBranch %join
        %join = OpLabel %p = OpLoad %b_u32 %held OpStore %p %c1`,
    },
    { 6: 1 },
  ),
  legalizable(
    "a pointer held in a local struct",
    {
      globals: `%Slice = OpTypeStruct %b_u32 %u32 %f_Slice = OpTypePointer Function %Slice
        %f_pointer = OpTypePointer Function %b_u32`,
      locals: "%held = OpVariable %f_Slice Function",
      body: `%slice = OpCompositeConstruct %Slice %d3 %two OpStore %held %slice
        %field = OpAccessChain %f_pointer %held %c0 %p = OpLoad %b_u32 %field OpStore %p %c1`,
    },
    { 3: 1 },
  ),
];

export const volatileAccesses = legalizable(
  "memory operands",
  {
    body: `%p = OpBitcast %b_f32 %d3 %x = OpLoad %f32 %p Volatile
      %q = OpBitcast %b_f32 %d1 OpStore %q %x Volatile|Nontemporal`,
  },
  { 1: 13 },
);

export const inBoundsAccesses = legalizable(
  "chains that are in bounds",
  {
    body: `%o = OpInBoundsAccessChain %b_u32 %other %c0 %two ${copy("%o", "%d1")}
      %p = OpInBoundsAccessChain %b_u32 %other %c0 %c3 %q = OpPtrAccessChain %b_u32 %p %two ${copy("%q", "%d2")}`,
  },
  { 1: 102, 2: 105 },
);

const accesses = [
  inBoundsAccesses,
  legalizable(
    "steps in an array whose length is a specialization constant",
    {
      globals: `%n = OpSpecConstant %u32 4 %List = OpTypeArray %u32 %n
        %w_List = OpTypePointer Workgroup %List %v = OpVariable %w_List Workgroup`,
      body: `%p = OpAccessChain %w_u32 %v %c1 %q = OpPtrAccessChain %w_u32 %p %two %r = OpBitcast %w_f32 %q
        OpStore %r %half %last = OpAccessChain %w_u32 %v %c3 ${copy("%last", "%d1")}`,
    },
    { 1: HALF },
  ),
  volatileAccesses,
  legalizable(
    "OpCopyMemory within a buffer",
    { body: "%p = OpBitcast %b_u32x2 %d2 %q = OpBitcast %b_u32x2 %d6 OpCopyMemory %q %p" },
    { 6: 12, 7: 13 },
  ),
  legalizable(
    "OpCopyMemory from a local to a buffer",
    { locals: LOCAL, body: "%p = OpBitcast %f_u32x4 %v %q = OpBitcast %b_u32x4 %d4 OpCopyMemory %q %p" },
    { 4: 5, 5: 6, 6: 7, 7: 8 },
  ),
  legalizable(
    "an element of a row-major matrix",
    {
      ...rowMajor,
      body: `%e = OpAccessChain %b_f32 %other %c0 %two %c1 %p = OpBitcast %b_u32 %e ${copy("%p", "%d1")}`,
    },
    { 1: 106 },
  ),
  legalizable(
    "a column of a row-major matrix",
    {
      ...rowMajor,
      body: `%a = OpAccessChain %b_f32x4 %other %c0 %c1 %b = OpAccessChain %b_f32x4 %other %c0 %c3
        %p = OpSelect %b_f32x4 %yes %a %b %x = OpLoad %f32x4 %p %q = OpBitcast %b_f32x4 %d4 OpStore %q %x`,
    },
    { 4: 101, 5: 105, 6: 109, 7: 113 },
  ),
  legalizable(
    "a whole row-major matrix in a buffer that is cast",
    {
      ...rowMajor,
      body: `%m = OpAccessChain %b_Matrix %other %c0 %raw = OpBitcast %b_u32 %other OpStore %raw %c7
        %x = OpLoad %Matrix %m %column = OpCompositeExtract %f32x4 %x 0 %q = OpBitcast %b_f32x4 %d4 OpStore %q %column`,
    },
    { 4: 7, 5: 104, 6: 108, 7: 112 },
    { 0: 7 },
  ),
];

export const pointerCases = [...casts, ...arithmetic, ...calls, ...choices, ...accesses];

const ELSEWHERE = "%o = OpAccessChain %b_u32 %other %c0 %c1";

/** Each with the instruction that is at fault. */
export const hopelessCases = [
  {
    name: "a select between two buffers",
    at: Op.Select,
    words: shader({ body: `${ELSEWHERE} %p = OpSelect %b_u32 %yes %d1 %o OpStore %p %c1` }),
  },
  {
    name: "a phi of two buffers",
    at: IrOp.Param,
    words: shader({ body: `${ELSEWHERE} ${diamond("%yes")} %p = OpPhi %b_u32 %d1 %then %o %else OpStore %p %c1` }),
  },
  {
    name: "a read past the end of a local",
    at: IrOp.PointerLoad,
    words: shader({
      locals: "%v = OpVariable %f_u32 Function",
      body: `%p = OpBitcast %f_u32x2 %v %x = OpLoad %u32x2 %p
      %q = OpBitcast %b_u32x2 %d2 OpStore %q %x`,
    }),
  },
  {
    name: "a pointer made from a number",
    at: Op.Bitcast,
    words: shader({ body: "%p = OpBitcast %b_u32 %two OpStore %p %c1" }),
  },
];
