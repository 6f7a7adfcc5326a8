// Where differences start among the four invocations of a quad, which shade one primitive or belong to one workgroup.
import { findDecoration, decorationValue } from "../ir/attributes.js";
import { findMemberDecoration } from "../ir/facts/decorations.js";
import { entryPointUses } from "../ir/facts/entry-point-uses.js";
import { baseOf, isAccessChain, operandMaskOf, pointerOf, type Memory } from "../ir/facts/memory.js";
import { Varies, type UniformityRules } from "../ir/facts/uniformity.js";
import type { Trail } from "../ir/facts/uniformity-trail.js";
import { bodyOf, IrOp, resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { isBufferAddressType, pointeeOf } from "../ir/types.js";
import { isGlobalVariable, typeOf, variableStorageClass } from "../ir/values.js";
import { someNode } from "../ir/walk.js";
import { opClass } from "../spec/classes.js";
import { BuiltIn, Decoration, Dim, GroupOperation, Op, StorageClass } from "../spec/generated/enums.js";
import { OpClass } from "../spec/generated/kinds.js";

/** Any other differs, even if it is decorated `Flat`, as `SubgroupLocalInvocationId` must be. */
const AGREEING_BUILT_INS = [
  BuiltIn.PrimitiveId,
  BuiltIn.FrontFacing,
  BuiltIn.Layer,
  BuiltIn.ViewportIndex,
  BuiltIn.ViewIndex,
  BuiltIn.DeviceIndex,
  BuiltIn.DrawIndex,
  BuiltIn.SampleId,
  BuiltIn.SamplePosition,
  BuiltIn.ShadingRateKHR,
  BuiltIn.FragSizeEXT,
  BuiltIn.FragInvocationCountEXT,
  BuiltIn.NumWorkgroups,
  BuiltIn.WorkgroupId,
  BuiltIn.WorkgroupSize,
  BuiltIn.NumSubgroups,
  BuiltIn.SubgroupId,
  BuiltIn.SubgroupSize,
];

/** A variable or a member with one of these holds the same for the whole quad. */
const AGREEING_MARKS = [Decoration.Flat, Decoration.PerPrimitiveEXT, Decoration.PerVertexKHR, Decoration.NonWritable];

const QUAD_SIZE = 4;

/** Whether a shader's invocations each have their own copy, which holds what they stored. */
export const isOwnStorage = (storageClass: StorageClass): boolean =>
  storageClass === StorageClass.Private || storageClass === StorageClass.Output;

function isAgreeingMember(struct: Node, member: number): boolean {
  const builtIn = findMemberDecoration(struct, Decoration.BuiltIn, member);
  if (builtIn) return AGREEING_BUILT_INS.includes(builtIn.literals[0]);
  return AGREEING_MARKS.some((mark) => findMemberDecoration(struct, mark, member));
}

function isAgreeingVariable(variable: Node): boolean {
  const builtIn = decorationValue(variable, Decoration.BuiltIn);
  if (builtIn !== undefined) return AGREEING_BUILT_INS.includes(builtIn);
  if (AGREEING_MARKS.some((mark) => findDecoration(variable, mark))) return true;
  const data = pointeeOf(typeOf(variable));
  return data?.op === Op.TypeStruct && data.args.every((_, member) => isAgreeingMember(data, member));
}

/** Whether an access chain starts by taking such a member of a struct. */
function entersAgreeingMember(chain: Node): boolean {
  if (!isAccessChain(chain.op) || chain.argCount < 2) return false;
  const data = pointeeOf(typeOf(baseOf(chain)));
  return data?.op === Op.TypeStruct && isAgreeingMember(data, resolve(chain.arg(1)).literals[0] ?? 0);
}

function writesThroughAddress(node: Node): boolean {
  const { op } = node;
  const writes = op === Op.Store || op === Op.CopyMemory || (isAtomic(op) && op !== Op.AtomicLoad);
  return writes && isBufferAddressType(typeOf(pointerOf(node)));
}

const isAtomic = (op: number): boolean => op < IrOp.If && opClass(op) === OpClass.Atomic;

/** A quad lies within one subgroup, so what agrees in a subgroup agrees in it. */
function groupResultVaries(node: Node): Varies {
  // The only literal that these instructions have is their group operation.
  if (node.literals.length === 0) return Varies.WithOperands;
  const operation = operandMaskOf(node);
  if (operation === GroupOperation.Reduce) return Varies.Never;
  if (operation !== GroupOperation.ClusteredReduce) return Varies.Always;
  const size = resolve(node.arg(node.argCount - 1));
  return size.op === Op.Constant && size.literals[0] >= QUAD_SIZE ? Varies.Never : Varies.WithOperands;
}

export class QuadRules implements UniformityRules {
  readonly followsKills = true;
  trail: Trail | undefined = undefined;
  /** The `Private` and `Output` variables that are known to differ, each with the value that makes it so. */
  readonly varying = new Map<Node, Node>();
  /** The variables that some entry point may write. */
  private readonly written = new Set<Node>();
  private readonly writesImages: boolean;
  private readonly writesAddresses: boolean;
  private readonly answers = new Map<Node, boolean>();

  constructor(
    program: Program,
    functions: readonly Node[],
    private readonly memory: Memory,
  ) {
    for (const uses of entryPointUses(program).values())
      for (const [variable, { written, atomic }] of uses) if (written || atomic) this.written.add(variable);
    this.writesImages = [...this.written].some((it) => variableStorageClass(it) === StorageClass.UniformConstant);
    this.writesAddresses = functions.some((fn) => someNode(bodyOf(fn).nodes, writesThroughAddress));
  }

  inputVaries(input: Node): boolean {
    if (!isGlobalVariable(input)) return true;
    const storageClass = variableStorageClass(input);
    if (isOwnStorage(storageClass)) return this.varying.has(input);
    // A handle is the same whatever its image holds.
    if (storageClass === StorageClass.UniformConstant) return false;
    if (storageClass !== StorageClass.Input && !this.written.has(input)) return false;
    if (!this.answers.has(input)) this.answers.set(input, !isAgreeingVariable(input));
    return this.answers.get(input)!;
  }

  resultVaries(node: Node): Varies {
    const { op } = node;
    switch (op) {
      case Op.AccessChain:
      case Op.InBoundsAccessChain:
        return isGlobalVariable(baseOf(node)) && entersAgreeingMember(node) ? Varies.WithIndices : Varies.WithOperands;
      case Op.ArrayLength:
        return isGlobalVariable(baseOf(node)) ? Varies.Never : Varies.WithOperands;
      case Op.Load:
        return this.mayChange(pointerOf(node)) ? Varies.Always : Varies.WithOperands;
      case Op.ImageRead:
      case Op.ImageSparseRead:
        return this.texelsDiffer(resolve(node.arg(0))) ? Varies.Always : Varies.WithOperands;
      case Op.IsHelperInvocationEXT:
      case Op.ReadClockKHR:
      case Op.ColorAttachmentReadEXT:
      case Op.DepthAttachmentReadEXT:
      case Op.StencilAttachmentReadEXT:
      case Op.GroupNonUniformElect:
      case Op.GroupNonUniformInverseBallot:
        return Varies.Always;
      case Op.GroupNonUniformAll:
      case Op.GroupNonUniformAny:
      case Op.GroupNonUniformAllEqual:
      case Op.GroupNonUniformBallot:
      case Op.GroupNonUniformBroadcast:
      case Op.GroupNonUniformBroadcastFirst:
      case Op.GroupNonUniformQuadBroadcast:
      case Op.GroupNonUniformQuadAllKHR:
      case Op.GroupNonUniformQuadAnyKHR:
      case Op.SubgroupAllKHR:
      case Op.SubgroupAnyKHR:
      case Op.SubgroupAllEqualKHR:
      case Op.SubgroupBallotKHR:
      case Op.SubgroupFirstInvocationKHR:
      case Op.SubgroupReadInvocationKHR:
      case Op.GroupAll:
      case Op.GroupAny:
      case Op.GroupBroadcast:
        return Varies.Never;
    }
    if (isAtomic(op)) return Varies.Always;
    const kind = op < IrOp.If ? opClass(op) : undefined;
    return kind === OpClass.NonUniform || kind === OpClass.Group ? groupResultVaries(node) : Varies.WithOperands;
  }

  /** Addresses may lead anywhere, so one write through any of them is taken to reach all that is not read-only. */
  private mayChange(pointer: Node): boolean {
    return this.writesAddresses && isBufferAddressType(typeOf(pointer)) && !entersAgreeingMember(pointer);
  }

  private texelsDiffer(image: Node): boolean {
    // The coordinates of a subpass input count from the fragment's own.
    if (typeOf(image).literals[0] === Dim.SubpassData) return true;
    const root = image.op === Op.Load ? this.memory.rootOf(pointerOf(image)) : image;
    return isGlobalVariable(root) ? this.written.has(root) : this.writesImages;
  }
}
