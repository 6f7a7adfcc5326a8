// What the functions that the WGSL passes call mean, as SPIR-V. Each takes its signedness from its types, as in WGSL.
// A helper stands for what its name promises; its text runs only in the native tests.
import { IrOp, type Node, type NodeBuilder } from "../../src/entries/ir.js";
import { GLSLstd450, GroupOperation, ImageOperands, MemorySemantics, Op, Scope } from "../../src/index.js";
import { isPointerType, pointeeOf, scalarTypeOf, viewAs } from "../../src/ir/types.js";
import { typeOf } from "../../src/ir/values.js";
import { isSignedType } from "../../src/wgsl/passes/numbers.js";

/** Writes a call with this result type, and gives its result. */
type Meaning = (b: NodeBuilder, type: Node, args: Node[]) => Node;

const each = <T>(table: Record<string, T>, make: (entry: T) => Meaning): Record<string, Meaning> =>
  Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, make(entry)]));

const uints = ({ program }: NodeBuilder, ...values: number[]) => values.map((it) => program.uint(it));

/** An opcode by its name, in which `?` stands for the type's letter. */
function opFor(name: string, type: Node): Op {
  const letter = scalarTypeOf(type).op === Op.TypeFloat ? "F" : isSignedType(type) ? "S" : "U";
  return Op[name.replace("?", letter)] ?? Op[name.replace("?", "I")];
}

const barrier = (b: NodeBuilder, memory: number) =>
  b.emit(Op.ControlBarrier, null, uints(b, Scope.Workgroup, Scope.Workgroup, MemorySemantics.AcquireRelease | memory));

const atomic = (b: NodeBuilder, op: Op, type: Node, [pointer, ...values]: Node[]) =>
  b.emit(op, type, [pointer, ...uints(b, Scope.Device, MemorySemantics.None), ...values]);

const { WorkgroupMemory, UniformMemory, ImageMemory } = MemorySemantics;

const SYNCHRONIZATION: Record<string, Meaning> = {
  ...each(
    { workgroupBarrier: WorkgroupMemory, storageBarrier: UniformMemory, textureBarrier: ImageMemory },
    (memory) => (b) => barrier(b, memory),
  ),
  workgroupUniformLoad(b, type, args) {
    barrier(b, WorkgroupMemory);
    const value = atomic(b, Op.AtomicLoad, type, args);
    barrier(b, WorkgroupMemory);
    return value;
  },
  ...each(
    {
      atomicLoad: "Load",
      atomicStore: "Store",
      atomicExchange: "Exchange",
      atomicAdd: "IAdd",
      atomicSub: "ISub",
      atomicMin: "?Min",
      atomicMax: "?Max",
      atomicAnd: "And",
      atomicOr: "Or",
      atomicXor: "Xor",
    },
    (name) => (b, type, args) => atomic(b, opFor(`Atomic${name}`, pointeeOf(typeOf(args[0]))!), type, args),
  ),
  atomicCompareExchangeWeak(b, type, [pointer, expected, value]) {
    const old = atomic(b, Op.AtomicCompareExchange, typeOf(value), [pointer, b.program.uint(0), value, expected]);
    return b.emit(Op.CompositeConstruct, type, [old, b.emit(Op.IEqual, b.program.boolType(), [old, expected])]);
  },
};

const across =
  (name: string, literals: number[] = [], ...constants: number[]): Meaning =>
  (b, type, args) =>
    b.emit(
      opFor(`GroupNonUniform${name}`, type),
      type,
      [...uints(b, Scope.Subgroup), ...args, ...uints(b, ...constants)],
      literals,
    );

const { Reduce, InclusiveScan, ExclusiveScan } = GroupOperation;

const SUBGROUPS: Record<string, Meaning> = Object.fromEntries([
  ...["All", "Any", "Ballot", "Broadcast", "BroadcastFirst", "Shuffle", "ShuffleXor"].map((it) => [
    `subgroup${it}`,
    across(it),
  ]),
  ...["Add", "Mul", "Min", "Max"].map((it) => [`subgroup${it}`, across(`?${it}`, [Reduce])]),
  ...["And", "Or", "Xor"].map((it) => [`subgroup${it}`, across(`Bitwise${it}`, [Reduce])]),
  ...["Add", "Mul"].map((it) => [`subgroupInclusive${it}`, across(`?${it}`, [InclusiveScan])]),
  ...["Add", "Mul"].map((it) => [`subgroupExclusive${it}`, across(`?${it}`, [ExclusiveScan])]),
  ...["X", "Y", "Diagonal"].map((it, direction) => [`quadSwap${it}`, across("QuadSwap", [], direction)]),
  ["quadBroadcast", across("QuadBroadcast")],
]);

const loaded = (b: NodeBuilder, handle: Node) =>
  isPointerType(typeOf(handle)) ? b.emit(Op.Load, pointeeOf(typeOf(handle))!, [handle]) : handle;

function sampled(b: NodeBuilder, texture: Node, sampler: Node): Node {
  const image = loaded(b, texture);
  return b.emit(Op.SampledImage, b.program.global(Op.TypeSampledImage, null, [typeOf(image)]), [
    image,
    loaded(b, sampler),
  ]);
}

/** For textures of two dimensions, with no layers and no offsets. */
const TEXTURES: Record<string, Meaning> = {
  textureLoad: (b, type, [texture, at, level]) =>
    level
      ? b.emit(Op.ImageFetch, type, [loaded(b, texture), at, level], [ImageOperands.Lod])
      : b.emit(Op.ImageRead, type, [loaded(b, texture), at]),
  textureStore: (b, _, [texture, at, texel]) => b.emit(Op.ImageWrite, null, [loaded(b, texture), at, texel]),
  textureDimensions: (b, type, [texture]) => b.emit(Op.ImageQuerySize, type, [loaded(b, texture)]),
  textureSampleLevel: (b, type, [texture, sampler, at, level]) =>
    b.emit(Op.ImageSampleExplicitLod, type, [sampled(b, texture, sampler), at, level], [ImageOperands.Lod]),
  textureGather: (b, type, [component, texture, sampler, at]) =>
    b.emit(Op.ImageGather, type, [sampled(b, texture, sampler), at, component]),
};

const isPair = (type: Node) => type.op === Op.TypeVector && viewAs(type, "vector").count === 2;

/** A pair of words stands for a 64-bit integer. */
const wide =
  (op: number): Meaning =>
  (b, type, args) => {
    const long = b.program.intType(64);
    const operands = args.map((it) => (isPair(typeOf(it)) ? b.emit(Op.Bitcast, long, [it]) : it));
    return isPair(type) ? b.emit(Op.Bitcast, type, [b.emit(op, long, operands)]) : b.emit(op, type, operands);
  };

const bytes = ({ program }: NodeBuilder) => program.vectorType(program.intType(8), 4);

const INTEGERS: Record<string, Meaning> = {
  at_run_time: (_b, _type, [value]) => value,
  pack4xU8: (b, type, args) => b.emit(Op.Bitcast, type, [b.emit(Op.UConvert, bytes(b), args)]),
  ...each(
    { unpack4xU8: Op.UConvert, unpack4xI8: Op.SConvert },
    (op) => (b, type, args) => b.emit(op, type, [b.emit(Op.Bitcast, bytes(b), args)]),
  ),
  ...each(
    {
      u64_add: Op.IAdd,
      u64_sub: Op.ISub,
      u64_mul: Op.IMul,
      u64_div: Op.UDiv,
      u64_mod: Op.UMod,
      i64_div: Op.SDiv,
      i64_rem: Op.SRem,
      i64_mod: Op.SMod,
      u64_less: Op.ULessThan,
      i64_less: Op.SLessThan,
      i64_negate: Op.SNegate,
      i64_abs: IrOp.Glsl + GLSLstd450.SAbs,
      i64_sign: IrOp.Glsl + GLSLstd450.SSign,
      u64_shift_left: Op.ShiftLeftLogical,
      u64_shift_right: Op.ShiftRightLogical,
      i64_shift_right: Op.ShiftRightArithmetic,
      u64_to_f32: Op.ConvertUToF,
      i64_to_f32: Op.ConvertSToF,
      u64_from_f32: Op.ConvertFToU,
      i64_from_f32: Op.ConvertFToS,
    },
    wide,
  ),
};

/** By the name of the function. */
export const MEANINGS: Partial<Record<string, Meaning>> = {
  ...SYNCHRONIZATION,
  ...SUBGROUPS,
  ...TEXTURES,
  ...INTEGERS,
};
