// What instructions take and give. This one table drives the declarations, inference and the run-time checks.
//
// A signature is "RESULT = OPERAND ...", with a rule from rules.ts for the result and for each id operand but scopes
// and memory semantics. "T:" marks the operand whose type the other rules refer to, and "*" repeats the last rule.
// A result that starts with "?" has to be given. Instructions that are not listed take any ids and a result type.

/** Each signature, and a pattern for the names that have it. The first match counts. */
type Signatures = readonly (readonly [signature: string, names: string])[];

const CORE: Signatures = [
  ["T = T:ints like", "I(Add|Sub|Mul)|S(Div|Rem|Mod)|Bitwise(Or|Xor|And)"],
  ["T = T:uints T", "U(Div|Mod)"],
  ["T = T:ints", "SNegate|Not|BitReverse|BitCount"],
  ["T = T:ints intLanes", "Shift(RightLogical|RightArithmetic|LeftLogical)"],
  ["T = T:ints T int int", "BitFieldInsert"],
  ["T = T:ints int int", "BitField[SU]Extract"],
  ["pair = T:uints T", "IAddCarry|ISubBorrow|UMulExtended"],
  ["pair = T:ints T", "SMulExtended"],
  ["T = T:floats T", "F(Add|Sub|Mul|Div|Rem|Mod)"],
  ["T = T:floats", "FNegate|QuantizeToF16|(DPd[xy]|Fwidth)(Fine|Coarse)?"],
  ["T = T:floatVector S", "VectorTimesScalar"],
  ["T = T:scalable S", "MatrixTimesScalar"],
  ["S = T:floatVector T", "Dot"],
  ["product = floatVector matrix", "VectorTimesMatrix"],
  ["column = T:matrix floatVector", "MatrixTimesVector"],
  ["product = matrix matrix", "MatrixTimesMatrix"],
  ["product = floatVector floatVector", "OuterProduct"],
  ["transposed = T:matrix", "Transpose"],
  ["boolLanes = T:ints like", "I(Not)?Equal|[US](Greater|Less)Than(Equal)?"],
  ["boolLanes = T:floats T", "F(Ord|Unord).*|LessOrGreater|Ordered|Unordered"],
  ["boolLanes = T:floats", "Is(Nan|Inf|Finite|Normal)|SignBitSet"],
  ["T = T:bools T", "Logical(Equal|NotEqual|Or|And)"],
  ["T = T:bools", "LogicalNot"],
  ["bool = boolVector", "Any|All"],
  ["T = condition T:any T", "Select"],
  ["?uintLanes = T:floats", "ConvertFToU"],
  ["?intLanes = T:floats", "ConvertFToS"],
  ["?floatLanes = T:ints", "Convert[SU]ToF"],
  ["?resized = T:ints", "[SU]Convert"],
  ["?resized = T:floats", "FConvert"],
  ["?intLanes = T:ints", "SatConvert(SToU|UToS)"],
  ["?sameBits = T:any", "Bitcast"],
  ["T = T:any", "CopyObject"],
  ["P = T:pointer", "Load|Atomic(Load|IIncrement|IDecrement)"],
  ["none = T:writable P", "Store|AtomicStore"],
  ["P = T:writable P", "Atomic(Exchange|IAdd|ISub|[SU]M(in|ax)|And|Or|Xor|F(Add|Min|Max)EXT)"],
  ["P = T:writable P P", "AtomicCompareExchange(Weak)?"],
  ["chain = T:pointer int*", "(InBounds)?AccessChain"],
  ["offsetChain = T:pointer int int*", "(InBounds)?PtrAccessChain"],
  ["length = T:pointer", "ArrayLength"],
  ["bool = T:pointer T", "Ptr(Not)?Equal"],
  ["S = T:vector int", "VectorExtractDynamic"],
  ["T = T:vector S int", "VectorInsertDynamic"],
  ["shuffled = T:vector vector", "VectorShuffle"],
  ["?constructed = part*", "CompositeConstruct|(Spec)?ConstantComposite"],
  ["extracted = T:composite", "CompositeExtract"],
  ["inserted = any T:composite", "CompositeInsert"],
  ["sampled = T:image sampler", "SampledImage"],
  ["P = T:sampledImage", "Image"],
  ["texel = T:sampledImage numbers", "ImageSample(Proj)?(Im|Ex)plicitLod"],
  ["depth = T:sampledImage numbers float", "ImageSample(Proj)?Dref(Im|Ex)plicitLod"],
  ["texel = T:sampledImage floats int", "ImageGather"],
  ["texel = T:sampledImage floats int int", "ImageGatherQCOM"],
  ["texel = T:sampledImage floats float", "ImageDrefGather"],
  ["texel = T:image numbers", "Image(Fetch|Read)"],
  ["none = image numbers numbers", "ImageWrite"],
  ["? = T:sampledImage numbers", "ImageSparseSample(Proj)?(Im|Ex)plicitLod"],
  ["? = T:sampledImage numbers float", "ImageSparse(Sample(Proj)?Dref(Im|Ex)plicitLod|DrefGather)"],
  ["? = T:sampledImage floats int", "ImageSparseGather"],
  ["? = T:sampledImage floats int bool", "ImageSampleFootprintNV"],
  ["? = T:image numbers", "ImageSparse(Fetch|Read)"],
  ["size = T:image", "ImageQuerySize"],
  ["size = T:image int", "ImageQuerySizeLod"],
  ["levels = sampledImage numbers", "ImageQueryLod"],
  ["u32 = image", "ImageQuery(Levels|Samples|Format|Order)"],
  ["bool =", "GroupNonUniformElect"],
  ["bool = bool", "Group(NonUniform)?(All|Any)|GroupNonUniformQuad(All|Any)KHR"],
  ["bool = any", "GroupNonUniformAllEqual"],
  ["uvec4 = bool", "GroupNonUniformBallot"],
  ["bool = intVector", "GroupNonUniformInverseBallot"],
  ["bool = intVector int", "GroupNonUniformBallotBitExtract"],
  ["count = intVector", "GroupNonUniformBallot(BitCount|Find[LM]SB)"],
  ["T = T:any int int", "GroupNonUniformRotateKHR"],
  ["T = T:any", "GroupNonUniformBroadcastFirst"],
  ["T = T:any int", "GroupNonUniform(Broadcast|Shuffle(Xor|Up|Down)?|QuadBroadcast|QuadSwap)"],
  ["T = T:ints int", "Group(NonUniform)?(IAdd|IMul|[SU]M(in|ax)|Bitwise(And|Or|Xor))"],
  ["T = T:floats int", "Group(NonUniform)?F(Add|Mul|Min|Max)"],
  ["T = T:bools int", "GroupNonUniformLogical(And|Or|Xor)"],
  ["none = bool block block", "BranchConditional"],
  ["none = block", "Branch|SelectionMerge"],
  ["none = block block", "LoopMerge"],
  ["none = int block block*", "Switch"],
  ["none = returned", "ReturnValue"],
  ["called = callee argument*", "FunctionCall"],
  ["? = incoming*", "Phi"],
];

const GLSL: Signatures = [
  ["T = T:ints", "SAbs|SSign|Find(ILsb|SMsb|UMsb)"],
  ["T = T:ints like", "[US]M(in|ax)"],
  ["T = T:ints like like", "[US]Clamp"],
  ["T = T:floats T", "Atan2|Pow|[FN]M(in|ax)|Step|Reflect"],
  ["T = T:floatVector T", "Cross"],
  ["T = T:floats T T", "[FN]Clamp|FMix|SmoothStep|Fma|FaceForward"],
  ["T = T:floats T S", "Refract"],
  ["T = T:floats intLanes", "Ldexp"],
  ["T = T:floats pointer", "Modf|Frexp"],
  ["pair = T:floats", "ModfStruct"],
  ["? = any*", "FrexpStruct|IMix"],
  ["S = T:floats", "Length"],
  ["S = T:floats T", "Distance"],
  ["S = T:square", "Determinant"],
  ["T = T:square", "MatrixInverse"],
  ["f64 = intVector", "PackDouble2x32"],
  ["uvec2 = float", "UnpackDouble2x32"],
  ["u32 = floatVector", "Pack.*"],
  ["vec2 = int", "Unpack.*2x16"],
  ["vec4 = int", "Unpack.*4x8"],
  ["P = T:pointer any", "InterpolateAt.*"],
  ["T = T:floats", ".*"],
];

const OPENCL: Signatures = [
  ["none = any*", "vstore.*|prefetch"],
  ["? = any*", "vload.*|shuffle2?|printf|nan|ilogb|[su]_upsample"],
  ["T = T:ints", "[su]_abs|clz|ctz|popcount"],
  ["T = T:ints T T", "[su]_(clamp|mad.*)"],
  ["T = T:ints T", "[su]_.*|rotate"],
  ["T = T:numbers T T", "bitselect"],
  ["T = T:numbers T intLanes", "select"],
  ["T = T:floats T T", "fma|mad|fclamp|mix|smoothstep"],
  ["T = T:floats T", "atan2(pi)?|copysign|fdim|fm(ax|in)(_common)?|fmod|hypot|m(ax|in)mag|nextafter|pow"],
  ["T = T:floats T", "(half_|native_)?(powr|divide)|remainder|step|cross"],
  ["T = T:floats intLanes", "ldexp|pown|rootn"],
  ["T = T:floats pointer", "fract|frexp|lgamma_r|modf|sincos"],
  ["T = T:floats T pointer", "remquo"],
  ["S = T:floats", "(fast_)?length"],
  ["S = T:floats T", "(fast_)?distance"],
  ["T = T:floats", ".*"],
];

export interface Signature {
  /** The result's rule; empty for any type. */
  readonly result: string;
  readonly isInferred: boolean;
  readonly operands: readonly string[];
  /** Which operand is `T`, or -1. */
  readonly anchor: number;
  readonly repeats: boolean;
}

/** The signature of an opcode, named without its "Op", or of an instruction of an extended set. */
export function signatureOf(name: string, set?: string): Signature {
  const table = set === undefined ? CORE : set === "GLSL.std.450" ? GLSL : set === "OpenCL.std" ? OPENCL : [];
  const text = table.find(([, names]) => new RegExp(`^(${names})$`).test(name))?.[0] ?? "? =";
  const [result, , ...operands] = text.split(" ");
  return {
    result: result.replace("?", ""),
    isInferred: !result.startsWith("?"),
    operands: operands.map((it) => it.replace(/^T:|\*$/, "")),
    anchor: operands.findIndex((it) => it.startsWith("T:")),
    repeats: text.endsWith("*"),
  };
}

/** The families of instructions that take the same image operands. */
export type ImageUse = "ImplicitLod" | "ExplicitLod" | "Footprint" | "Gather" | "Fetch" | "Read" | "Write";

/** The family of an opcode that takes image operands. */
export const imageUseOf = (name: string): ImageUse =>
  /(Im|Ex)plicitLod|Footprint|Gather|Fetch|Read|Write/.exec(name)?.[0] as ImageUse;

/** What the type checker and the builder both say of a texture where a sampled image belongs. */
export const NEEDS_SAMPLER = "a texture needs a sampler: use b.sampledImage(texture, sampler) or b.combinedTexture";

/** "FAdd" gives "fAdd", "DPdx" "dPdx", and "native_sqrt" "nativeSqrt". */
export const methodName = (name: string): string =>
  name[0].toLowerCase() + name.slice(1).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** Opcodes whose methods are written by hand, because they take more than operands or keep the builder's books. */
export const HAND_WRITTEN: readonly string[] = /* @__PURE__ */ (
  "Function FunctionParameter FunctionEnd FunctionCall Label Return Switch Variable Constant SpecConstant " +
  "Name Line String ExtInst ExtInstImport TypeForwardPointer"
).split(" ");
