// Samples and gathers. WGSL has fewer forms of these: the others are rewritten where that is exact, and else refused.
import { partOf } from "../../../ir/composite-constants.js";
import { constantValue } from "../../../ir/constants.js";
import { Effect } from "../../../ir/facts/effects.js";
import { asImageGather, asImageSampleDrefImplicitLod } from "../../../ir/generated/operands.js";
import { asImageSampleImplicitLod, type ImageOperandsView } from "../../../ir/generated/operands.js";
import { IrOp, type Node } from "../../../ir/nodes.js";
import { laneCount } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { GLSLstd450, Op } from "../../../spec/generated/enums.js";
import { builtIn, type Intrinsic } from "../../intrinsics.js";
import type { Emitter } from "./emitter.js";
import type { Handles, Image, SamplerType } from "./handles.js";
import { fromDepth, sizeOf } from "./texels.js";

const IMPLICIT = Effect.Derivative | Effect.Guarded;
const SAMPLE = /* @__PURE__ */ builtIn("textureSample", IMPLICIT);
const SAMPLE_BIAS = /* @__PURE__ */ builtIn("textureSampleBias", IMPLICIT);
const SAMPLE_LEVEL = /* @__PURE__ */ builtIn("textureSampleLevel");
const SAMPLE_GRAD = /* @__PURE__ */ builtIn("textureSampleGrad");
const COMPARE = /* @__PURE__ */ builtIn("textureSampleCompare", IMPLICIT);
const COMPARE_LEVEL = /* @__PURE__ */ builtIn("textureSampleCompareLevel");
const GATHER = /* @__PURE__ */ builtIn("textureGather");
const GATHER_COMPARE = /* @__PURE__ */ builtIn("textureGatherCompare");

export const COMPARISONS: readonly number[] = [
  Op.ImageSampleDrefImplicitLod,
  Op.ImageSampleDrefExplicitLod,
  Op.ImageSampleProjDrefImplicitLod,
  Op.ImageSampleProjDrefExplicitLod,
  Op.ImageDrefGather,
];

/** The lane of a gather that holds the texel with the least coordinates. */
const FIRST_TEXEL = 3;

export function sample(e: Emitter, handles: Handles, image: Image, sampler: Node): Node {
  const sampling = new Sampling(e, handles, image, sampler);
  const { op } = e.original;
  if (sampling.operands.minLod)
    return e.refuse("WGSL cannot clamp the level of detail of one sample", "set `lodMinClamp` in the sampler");
  if (sampling.reference && !image.isDepth)
    return e.refuse("WebGPU compares only with 2D and cube depth textures", "sample it, and compare in the shader");
  if (op === Op.ImageGather || op === Op.ImageDrefGather) return e.asResult(sampling.gather());
  if (sampling.reference) return e.asResult(sampling.compare(sampling.reference));
  if (image.scalar.op === Op.TypeInt) return e.asResult(sampling.nearestInteger());
  return e.asResult(image.isDepth ? sampling.depth() : sampling.color());
}

/** The lanes of a constant scalar or vector; nothing for any other value. */
function numbersOf({ program }: Emitter, value: Node): number[] | undefined {
  const count = laneCount(typeOf(value));
  const parts = count === 1 ? [value] : Array.from({ length: count }, (_, i) => partOf(program, value, i));
  const numbers = parts.map((part) => (part === null ? undefined : constantValue(part)));
  return numbers.every((it) => typeof it === "number") ? numbers : undefined;
}

const isZero = (e: Emitter, value: Node): boolean => numbersOf(e, value)?.every((it) => it === 0) ?? false;

/** One instruction, with its coordinates as WGSL wants them. */
class Sampling {
  readonly operands: Partial<ImageOperandsView>;
  /** What a comparison compares with. */
  readonly reference: Node | undefined;
  private readonly component: Node | undefined;
  private readonly at: Node;
  private readonly layer: Node | undefined;
  private readonly bias: Node | undefined;
  private readonly offset: Node | undefined;

  constructor(
    private readonly e: Emitter,
    private readonly handles: Handles,
    private readonly image: Image,
    private readonly sampler: Node,
  ) {
    const { original } = e;
    const { op } = original;
    const compared = COMPARISONS.includes(op) ? asImageSampleDrefImplicitLod(original) : undefined;
    const gathered = op === Op.ImageGather ? asImageGather(original) : undefined;
    const { coordinate, imageOperands } = compared ?? gathered ?? asImageSampleImplicitLod(original);
    const all = e.widened(coordinate);
    let at = e.first(all, image.axes);
    let reference = compared && e.widened(compared.dRef);
    if (op >= Op.ImageSampleProjImplicitLod && op <= Op.ImageSampleProjDrefExplicitLod) {
      const q = e.lane(all, image.axes);
      at = e.emit(Op.FDiv, typeOf(at), at, e.join(...new Array<Node>(image.axes).fill(q)));
      reference &&= e.emit(Op.FDiv, typeOf(q), reference, q);
    }
    this.operands = imageOperands ?? {};
    this.reference = reference;
    this.component = gathered?.component;
    this.at = this.inRow(at, 0.5);
    this.layer = image.type.arrayed ? this.layerOf(e.lane(all, image.axes)) : undefined;
    const { bias, constOffset, offset } = this.operands;
    this.bias = bias && !isZero(e, bias) ? e.widened(bias) : undefined;
    this.offset = constOffset ?? offset;
  }

  color(): Node {
    const { e, bias } = this;
    const { lod, grad } = this.operands;
    const { isDepth, scalar } = this.image;
    const handles = this.handlesFor(isDepth ? "non-filtering" : "filtering", false);
    const type = e.typeWith(scalar, 4);
    if (lod) return this.call(SAMPLE_LEVEL, type, handles, [e.widened(lod)]);
    if (grad)
      return this.call(
        SAMPLE_GRAD,
        type,
        handles,
        grad.map((it) => this.inRow(e.widened(it), 0)),
      );
    return bias ? this.call(SAMPLE_BIAS, type, handles, [bias]) : this.call(SAMPLE, type, handles, []);
  }

  depth(): Node {
    const { e } = this;
    const { scalar } = this.image;
    const { lod, grad } = this.operands;
    // WGSL has these for float textures only, and WebGPU lets a depth texture be bound as one.
    if (this.bias || grad) return fromDepth(e, e.lane(this.color(), 0));
    const handles = this.handlesFor("non-filtering");
    if (!lod) return fromDepth(e, this.call(SAMPLE, scalar, handles, []));
    // The sampler does not filter, so Vulkan takes the nearest level, and the lower one at a tie.
    const known = constantValue(lod);
    const level =
      known !== undefined
        ? this.wholeNumber(Math.ceil(Number(known) - 0.5))
        : this.rounded(GLSLstd450.Ceil, e.emit(Op.FSub, scalar, e.widened(lod), e.float(0.5)));
    return fromDepth(e, this.call(SAMPLE_LEVEL, scalar, handles, [level]));
  }

  compare(reference: Node): Node {
    const { lod, grad } = this.operands;
    const isExplicit = lod !== undefined || grad !== undefined;
    if (this.bias || (isExplicit && !this.isAtFirstLevel()))
      return this.e.refuse(
        "WGSL compares depths only at the implicit level or at level 0",
        "drop the bias, level or gradients",
      );
    return this.call(isExplicit ? COMPARE_LEVEL : COMPARE, this.image.scalar, this.handlesFor("comparison"), [
      reference,
    ]);
  }

  gather(): Node {
    const { e, reference } = this;
    const { isDepth, scalar } = this.image;
    const { lod, constOffsets, offsets = constOffsets } = this.operands;
    const component = this.component ? constantValue(this.component) : 0;
    if (typeof component !== "number" || component >>> 0 > 3)
      return e.refuse("WGSL gathers only a constant channel", "give the constant in `specialization`");
    if (this.bias || (lod && !isZero(e, lod))) return e.refuse("WGSL gathers only from level 0", "fetch the texels");
    if (isDepth && component > 0) return e.constants(scalar, new Array<number>(4).fill(component === 3 ? 1 : 0));

    const isFloat = !isDepth && scalar.op === Op.TypeFloat;
    const handles = this.handlesFor(reference ? "comparison" : isFloat ? "filtering" : "non-filtering");
    const leading = isDepth ? handles : [this.wholeNumber(component), ...handles];
    const gatherAt = (offset: Node | undefined): Node =>
      this.call(
        reference ? GATHER_COMPARE : GATHER,
        e.typeWith(scalar, 4),
        leading,
        reference ? [reference] : [],
        offset,
      );
    if (!offsets) return gatherAt(this.offset);
    return e.join(...[0, 1, 2, 3].map((i) => e.lane(gatherAt(e.lane(offsets, i)), FIRST_TEXEL)));
  }

  /** WGSL cannot sample integers, but it can gather them, which also wraps as the sampler says. */
  nearestInteger(): Node {
    const { e, image } = this;
    if (!image.view.startsWith("2d") || !this.isAtFirstLevel())
      return e.refuse(
        "WGSL can sample integers only at level 0 of a 2D texture",
        "give the level 0, or fetch the texel",
      );
    const handles = this.handlesFor("non-filtering");
    const size = this.floatSize(handles[0]);
    const type = typeOf(size);
    const texel = e.emit(IrOp.Glsl + GLSLstd450.Floor, type, e.emit(Op.FMul, type, this.at, size));
    // The far corner of the texel is the middle of the four that are gathered, so rounding cannot choose others.
    const corner = e.emit(
      Op.FDiv,
      type,
      e.emit(Op.FAdd, type, texel, e.constants(e.program.floatType(), [1, 1])),
      size,
    );
    const channelOf = (i: number): Node =>
      this.call(GATHER, e.typeWith(image.scalar, 4), [this.wholeNumber(i), ...handles], [], this.offset, corner);
    return e.join(...[0, 1, 2, 3].map((i) => e.lane(channelOf(i), FIRST_TEXEL)));
  }

  private handlesFor(type: SamplerType, asDepth = this.image.isDepth): Node[] {
    const { handles } = this;
    const texture = handles.texture(this.image, type === "filtering" ? "filtered" : undefined, asDepth);
    return [texture, handles.sampler(this.sampler, type)];
  }

  /** `leading` ends in the texture and the sampler. */
  private call(
    intrinsic: Intrinsic,
    type: Node,
    leading: Node[],
    rest: Node[],
    offset = this.offset,
    at = this.at,
  ): Node {
    const { e, layer } = this;
    const texels = offset && numbersOf(e, offset)?.map((it) => it | 0);
    if (texels?.every((it) => it >= -8 && it <= 7)) {
      if (texels.length === 1) texels.push(0);
      if (texels.some((it) => it !== 0)) rest = [...rest, e.constants(e.program.intType(32, true), texels)];
    } else if (offset) {
      // An offset counts the texels of whichever level is sampled.
      if (intrinsic !== GATHER && intrinsic !== GATHER_COMPARE && !this.isAtFirstLevel())
        return e.refuse("WGSL's offsets are constants from -8 to 7", "add the offset to the coordinates");
      const moved = this.inRow(e.convert(Op.ConvertSToF, e.program.floatType(), offset), 0);
      at = e.emit(Op.FAdd, typeOf(at), at, e.emit(Op.FDiv, typeOf(at), moved, this.floatSize(leading.at(-2)!)));
    }
    return e.call(intrinsic, type, layer ? [...leading, at, layer, ...rest] : [...leading, at, ...rest]);
  }

  private isAtFirstLevel(): boolean {
    const { lod, grad } = this.operands;
    return lod ? isZero(this.e, lod) : (grad?.every((it) => isZero(this.e, it)) ?? false);
  }

  private floatSize(texture: Node): Node {
    return this.e.convert(Op.ConvertUToF, this.e.program.floatType(), sizeOf(this.e, this.image, texture));
  }

  /** A texture of one dimension has become a row, so it needs a `y`. */
  private inRow(value: Node, y: number): Node {
    return this.image.axes === 1 ? this.e.join(value, this.e.float(y)) : value;
  }

  /** Both languages clamp the layer to the last. The conversion clamps it to the first. */
  private layerOf(value: Node): Node {
    const known = constantValue(value);
    return Number.isInteger(known) ? this.wholeNumber(Number(known)) : this.rounded(GLSLstd450.RoundEven, value);
  }

  private rounded(rounding: GLSLstd450, value: Node): Node {
    const { e } = this;
    return e.emit(Op.ConvertFToU, e.program.intType(), e.emit(IrOp.Glsl + rounding, typeOf(value), value));
  }

  private wholeNumber(value: number): Node {
    return this.e.constants(this.e.program.intType(32, true), [Math.min(Math.max(value, 0), 0xffff) || 0]);
  }
}
