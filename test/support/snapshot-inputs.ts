// For each exported pass, a small module in which it has one thing to do.
import { assemble } from "../../src/index.js";

/** A module gets those that it mentions, and those that they mention. */
const COMMON = `
  %void = OpTypeVoid
  %bool = OpTypeBool
  %u32 = OpTypeInt 32 0
  %f32 = OpTypeFloat 32
  %u32x2 = OpTypeVector %u32 2
  %0u = OpConstant %u32 0
  %1u = OpConstant %u32 1
  %2u = OpConstant %u32 2
  %Pair = OpTypeStruct %u32 %u32
  %Two = OpTypeArray %u32 %2u
  %local_u32 = OpTypePointer Function %u32
  %local_f32 = OpTypePointer Function %f32
  %local_Pair = OpTypePointer Function %Pair
  %local_Two = OpTypePointer Function %Two
  %private_u32 = OpTypePointer Private %u32
  %input_u32 = OpTypePointer Input %u32
  %Main = OpTypeFunction %void
  %F = OpTypeFunction %u32 %u32 %bool`
  .trim()
  .split(/\n\s*/);

interface Parts {
  /** Capabilities, extensions and imports. */
  head?: string;
  entryPoint?: string;
  strings?: string;
  decorations?: string;
  globals?: string;
}

/** Values and functions keep their names, so that the printer shows them. A name on a label would keep its block. */
function module(
  code: string,
  { head = "", entryPoint = "", strings = "", decorations = "", globals = "" }: Parts = {},
) {
  let text = `${globals}\n${code}`;
  const named = [...text.matchAll(/%(\w+) = Op(?!Label|Type)/g)].map(([, name]) => `OpName %${name} "${name}"`);
  for (const line of COMMON.toReversed())
    if (new RegExp(`${line.split(" ")[0]}\\b`).test(text)) text = `${line}\n${text}`;
  return assemble(`OpCapability Shader ${entryPoint ? "" : "OpCapability Linkage"} ${head} OpMemoryModel Logical GLSL450
    ${entryPoint} ${strings} ${named.join("\n")} ${decorations} ${text}`);
}

/** The function `f(x: u32, c: bool) -> u32`. */
const f = (body: string) => `%f = OpFunction %u32 None %F %x = OpFunctionParameter %u32 %c = OpFunctionParameter %bool
  %start = OpLabel ${body} OpFunctionEnd`;

const main = (body: string) => `%main = OpFunction %void None %Main %entry = OpLabel ${body} OpReturn OpFunctionEnd`;
const compute = (variables = "") =>
  `OpEntryPoint GLCompute %main "main" ${variables} OpExecutionMode %main LocalSize 1 1 1`;

/** A branch on `%c`. The arms are the blocks `%then` and `%else`. */
const choose = (then: string, otherwise = "") => `OpSelectionMerge %merge None OpBranchConditional %c %then %else
  %then = OpLabel ${then} OpBranch %merge %else = OpLabel ${otherwise} OpBranch %merge %merge = OpLabel`;

/** Returns `%sum` after a loop while `%i < limit`. `body` makes its next value, `%more`. */
const loop = (body: string, { limit = "%x", control = "None", first = "%0u" } = {}) =>
  f(`OpBranch %header
    %header = OpLabel %i = OpPhi %u32 %0u %start %next %latch %sum = OpPhi %u32 ${first} %start %more %latch
    %goes_on = OpULessThan %bool %i ${limit} OpLoopMerge %done %latch ${control} OpBranchConditional %goes_on %body %done
    %body = OpLabel ${body} OpBranch %latch
    %latch = OpLabel %next = OpIAdd %u32 %i %1u OpBranch %header
    %done = OpLabel OpReturnValue %sum`);

const squared = () =>
  f(`%real = OpConvertUToF %f32 %x %square = OpFMul %f32 %real %real %sum = OpFAdd %f32 %square %real
    %y = OpConvertFToU %u32 %sum OpReturnValue %y`);

const specialized = (globals: string, decorations = "OpDecorate %size SpecId 0") =>
  module(f("OpReturnValue %total"), {
    globals: `${globals} %total = OpSpecConstantOp %u32 IAdd %size %1u`,
    decorations,
  });

const pointerCast = () =>
  module(
    f(`%pair = OpVariable %local_Pair Function %second = OpAccessChain %local_u32 %pair %1u
      %cast = OpBitcast %local_f32 %second OpStore %second %x %float = OpLoad %f32 %cast
      %rounded = OpConvertFToU %u32 %float OpReturnValue %rounded`),
    { decorations: 'OpDecorate %f LinkageAttributes "f" Export' },
  );

export const SNAPSHOT_INPUTS: Record<string, () => Uint32Array> = {
  convertIfs: () =>
    module(f(`${choose("%y = OpIAdd %u32 %x %1u")} %r = OpPhi %u32 %y %then %x %else OpReturnValue %r`)),
  fixPointers: () =>
    module(f("%element = OpAccessChain %local_u32 %table %x %y = OpLoad %u32 %element OpReturnValue %y"), {
      globals: "%private_Two = OpTypePointer Private %Two %table = OpVariable %private_Two Private",
    }),
  foldSpecConstantOps: () => specialized("%size = OpConstant %u32 4", ""),
  freezeSpecConstants: () => specialized("%size = OpSpecConstant %u32 4"),
  hoistInvariants: () => module(loop("%square = OpIMul %u32 %x %x %more = OpIAdd %u32 %sum %square")),
  inferPointerUses: pointerCast,
  inline: () =>
    module(
      `${f("%y = OpFunctionCall %u32 %twice %x OpReturnValue %y")}
      %twice = OpFunction %u32 None %Twice %n = OpFunctionParameter %u32
      %begin = OpLabel %sum = OpIAdd %u32 %n %n OpReturnValue %sum OpFunctionEnd`,
      { globals: "%Twice = OpTypeFunction %u32 %u32", decorations: 'OpDecorate %f LinkageAttributes "f" Export' },
    ),
  legalizeControlFlow: () =>
    module(
      loop(`OpSelectionMerge %rest None OpSwitch %i %rest 7 %leave %leave = OpLabel OpBranch %done
        %rest = OpLabel %more = OpIAdd %u32 %sum %i`),
    ),
  legalizePointers: pointerCast,
  liftPointers: pointerCast,
  lowerPointers: pointerCast,
  mergeReturn: () =>
    module(
      f(`OpSelectionMerge %rest None OpBranchConditional %c %early %rest %early = OpLabel OpReturnValue %0u
        %rest = OpLabel %y = OpIMul %u32 %x %x OpReturnValue %y`),
    ),
  minimizeExports: () =>
    module("", {
      globals: "%kept = OpVariable %private_u32 Private %other = OpVariable %private_u32 Private",
      decorations:
        'OpDecorate %kept LinkageAttributes "kept" Export OpDecorate %other LinkageAttributes "other" Export',
    }),
  packLoops: () => module(loop("%more = OpIAdd %u32 %sum %i")),
  privateToLocal: () =>
    module(main("OpStore %count %1u %seen = OpLoad %u32 %count"), {
      entryPoint: compute("%count"),
      globals: "%count = OpVariable %private_u32 Private",
    }),
  promote: () =>
    module(
      f(
        `%v = OpVariable %local_u32 Function OpStore %v %x ${choose("OpStore %v %1u")} %y = OpLoad %u32 %v OpReturnValue %y`,
      ),
    ),
  propagateConstants: () => module(loop("%more = OpIMul %u32 %sum %sum", { first: "%1u" })),
  propagateCopies: () =>
    module(
      f(`%copy = OpVariable %local_Two Function %whole = OpLoad %Two %table OpStore %copy %whole
        %element = OpAccessChain %local_u32 %copy %x %y = OpLoad %u32 %element OpReturnValue %y`),
      { globals: "%input_Two = OpTypePointer Input %Two %table = OpVariable %input_Two Input" },
    ),
  removeDeadGlobals: () =>
    module(`${main("OpStore %used %1u")} ${f("OpReturnValue %x")}`, {
      entryPoint: compute("%used"),
      globals: "%used = OpVariable %private_u32 Private %unused = OpVariable %private_u32 Private",
    }),
  removeDeadLanes: () =>
    module(
      f(`%square = OpIMul %u32 %x %x %both = OpCompositeConstruct %u32x2 %x %square %doubled = OpIAdd %u32x2 %both %both
        %first = OpCompositeExtract %u32 %doubled 0 OpReturnValue %first`),
    ),
  removeUnusedInterface: () =>
    module(main("OpStore %used %1u"), {
      entryPoint: compute("%used %unused"),
      globals: "%used = OpVariable %private_u32 Private %unused = OpVariable %private_u32 Private",
    }),
  reshape: () =>
    module(
      loop(`OpSelectionMerge %rest None OpBranchConditional %c %leave %stay %leave = OpLabel OpBranch %done
        %stay = OpLabel %more = OpIAdd %u32 %sum %i OpBranch %rest %rest = OpLabel`),
    ),
  scalarReplace: () =>
    module(
      f(`%pair = OpVariable %local_Pair Function %left = OpAccessChain %local_u32 %pair %0u OpStore %left %x
        %right = OpAccessChain %local_u32 %pair %1u OpStore %right %2u %y = OpLoad %u32 %left OpReturnValue %y`),
    ),
  scalarReplaceUpTo: () =>
    module(
      f(`%two = OpVariable %local_Two Function %three = OpVariable %local_Three Function
        %a = OpAccessChain %local_u32 %two %0u OpStore %a %x
        %b = OpAccessChain %local_u32 %three %0u OpStore %b %x OpReturnValue %x`),
      { globals: "%Three = OpTypeStruct %u32 %u32 %u32 %local_Three = OpTypePointer Function %Three" },
    ),
  removeDeadMembers: () =>
    module(f("%pair = OpCompositeConstruct %Pair %2u %x %y = OpCompositeExtract %u32 %pair 1 OpReturnValue %y")),
  relaxFloatOps: () => module(squared()),
  convertRelaxedToHalf: () =>
    module(squared(), { decorations: "OpDecorate %square RelaxedPrecision OpDecorate %sum RelaxedPrecision" }),
  setSpecConstantDefaults: () => specialized("%size = OpSpecConstant %u32 4"),
  simplify: () =>
    module(
      f(`%three = OpIAdd %u32 %1u %2u %same = OpIMul %u32 %x %1u %a = OpBitwiseXor %u32 %same %three
        %b = OpBitwiseXor %u32 %x %three %y = OpIMul %u32 %a %b OpReturnValue %y`),
    ),
  spillHandles: () =>
    module(
      `%pick = OpFunction %Sampler None %Pick %c = OpFunctionParameter %bool %start = OpLabel
        OpSelectionMerge %rest None OpBranchConditional %c %early %rest
        %early = OpLabel %a = OpLoad %Sampler %nearest OpReturnValue %a
        %rest = OpLabel %b = OpLoad %Sampler %linear OpReturnValue %b OpFunctionEnd`,
      {
        globals: `%Sampler = OpTypeSampler %Pick = OpTypeFunction %Sampler %bool %Bound = OpTypePointer UniformConstant %Sampler
          %nearest = OpVariable %Bound UniformConstant %linear = OpVariable %Bound UniformConstant`,
      },
    ),
  splitParams: () =>
    module(
      f(`${choose("%some = OpCompositeConstruct %Pair %1u %x", "%none = OpCompositeConstruct %Pair %0u %0u")}
        %option = OpPhi %Pair %some %then %none %else %tag = OpCompositeExtract %u32 %option 0 OpReturnValue %tag`),
    ),
  removeDontInline: () => module(f("OpReturnValue %x").replace("None", "DontInline")),
  robustAccess: () =>
    module(
      f(
        "%two = OpVariable %local_Two Function %at = OpAccessChain %local_u32 %two %x %y = OpLoad %u32 %at OpReturnValue %y",
      ),
    ),
  splitDescriptors: () =>
    module(f("%at = OpAccessChain %one %samplers %1u %second = OpLoad %sampler %at OpReturnValue %x"), {
      decorations: "OpDecorate %samplers DescriptorSet 0 OpDecorate %samplers Binding 4",
      globals: `%sampler = OpTypeSampler %Samplers = OpTypeArray %sampler %2u %one = OpTypePointer UniformConstant %sampler
        %all = OpTypePointer UniformConstant %Samplers %samplers = OpVariable %all UniformConstant`,
    }),
  stripDebug: () =>
    module(f("OpLine %file 3 5 %y = OpIMul %u32 %x %x OpReturnValue %y"), {
      strings: '%file = OpString "square.comp"',
    }),
  stripNonSemantic: () =>
    module(f("%printed = OpExtInst %void %printf 1 %format %x OpReturnValue %x"), {
      head: '%printf = OpExtInstImport "NonSemantic.DebugPrintf"',
      strings: '%format = OpString "x is %u"',
    }),
  sweep: () =>
    module(f(`${choose("%y = OpIAdd %u32 %x %1u")} %unused = OpPhi %u32 %y %then %x %else OpReturnValue %x`)),
  trimCapabilities: () => module(f("OpReturnValue %x"), { head: "OpCapability Int64" }),
  unroll: () => module(loop("%more = OpIAdd %u32 %sum %x", { limit: "%2u", control: "Unroll" })),
};
