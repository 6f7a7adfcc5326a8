// What an instruction with a sampler does at run time, by the formulas of Vulkan's chapter on sampling. They are computed
// in doubles, so the weights of a filter are more exact than a device's. There is no anisotropic filter.
import { log2 } from "../../analysis/elementary.js";
import { Dim } from "../../spec/generated/enums.js";
import { roundToEven } from "../../text/float-formats.js";
import { badBinding } from "../runtime/findings.js";
import type { Machine } from "../runtime/machine.js";
import { accessor } from "../runtime/races.js";
import { crossEdge, faceOf, turnToFace } from "./cube.js";
import { clamp, Numeric } from "./formats.js";
import type { Image, ImageShape, Level } from "./image.js";
import { BORDER, passes, Wrap, wrapTexel, type SamplerState } from "./sampler.js";

/** The indices of `Lookup.operands`. */
export enum Slot {
  Layer,
  Reference,
  /** The level that the instruction names, or its bias. It is added to what the gradients give. */
  Lod,
  MinLod,
}

/** In texels. It keeps an index an `int32`, far beyond where a float has any fraction left. */
const FARTHEST = 1 << 29;
/** What the level of detail is held within, so that gradients of 0 give a number. */
const LARGEST_LOD = 128;

/** Whether the level of detail can make any difference to a sample. */
export function dependsOnLod({ levels }: Image, sampler: SamplerState): boolean {
  const { minLod, maxLod } = sampler;
  if (sampler.isUnnormalized || maxLod <= 0) return false;
  if (minLod <= 0 && sampler.magnifiesLinearly !== sampler.minifiesLinearly) return true;
  return Math.max(minLod, 0) < Math.min(maxLod, levels.length - 1);
}

/** Each instruction has its own. Generated code fills the arrays, calls a method, and at once reads `result`. */
export class Lookup {
  /** The coordinates after projection, or a direction. */
  readonly point = new Float64Array(3);
  readonly dx = new Float64Array(3);
  readonly dy = new Float64Array(3);
  readonly operands = new Float64Array(4);
  /** In texels. A gather can have one pair for each of its four. */
  readonly offsets = new Int32Array(8);
  readonly result = new Float64Array(4);
  private readonly texel = new Float64Array(4);
  /** For each axis: the lower and the upper texel of the footprint, and the share of each. */
  private readonly taps = new Int32Array(6);
  private readonly shares = Float64Array.of(1, 0, 1, 0, 1, 0);
  private readonly neighbour = new Float64Array(3);
  private readonly corner = new Float64Array(4);
  /** The level of detail, and the share of the level that is being filtered. */
  private lod = 0;
  private weight = 0;
  private face = 0;
  /** The layer, which for a cube is that of its first face. */
  private layer = 0;
  /** Who reads, as the race checker has it, or 0 for a helper invocation. */
  private reader = 0;

  constructor(
    private readonly machine: Machine,
    private readonly site: number,
    private readonly shape: ImageShape,
    private readonly hasGradients: boolean,
    private readonly compares: boolean,
  ) {}

  sample(image: Image, sampler: SamplerState, lane: number): void {
    this.start(image, sampler, lane);
    if (dependsOnLod(image, sampler)) this.findLod(image, sampler);
    else this.lod = 0;
    this.clampLod(sampler);
    const isLinear = this.lod <= 0 ? sampler.magnifiesLinearly : sampler.minifiesLinearly;
    this.chooseLevel(image, sampler);
    const level = this.lod | 0;
    const blend = this.lod - level;
    if (image.format.isInteger && (isLinear || blend > 0))
      throw badBinding(`${sampler.label} needs "nearest" filters, since it samples ints of ${image.format.name}`);
    // Adding to -0 changes nothing, not even a -0.
    for (let i = 0; i < 4; i++) this.result[i] = -0;
    this.weight = 1 - blend;
    this.filter(image, sampler, image.levels[level], isLinear);
    this.weight = blend;
    if (blend > 0) this.filter(image, sampler, image.levels[level + 1], isLinear);
  }

  /** With `hasOwnOffsets`, each of the four is the first texel of a footprint of its own. */
  gather(image: Image, sampler: SamplerState, lane: number, channel: number, hasOwnOffsets: boolean): void {
    const { taps } = this;
    const level = image.levels[0];
    this.start(image, sampler, lane);
    for (let i = 0; i < 4; i++) {
      if (hasOwnOffsets || i === 0) this.findFootprint(sampler, level, true, 2 * i);
      const right = !hasOwnOffsets && (i === 1 || i === 2) ? 1 : 0;
      const down = !hasOwnOffsets && i < 2 ? 1 : 0;
      this.tap(image, sampler, level, taps[right], taps[2 + down], taps[4]);
      this.result[i] = this.texel[channel & 3];
    }
  }

  /** The level that would be read, and the level of detail before any clamp. */
  queryLod(image: Image, sampler: SamplerState): void {
    if (this.shape.isCube) this.projectOnFace();
    this.findLod(image, sampler);
    this.result[1] = this.lod;
    this.clampLod(sampler);
    this.chooseLevel(image, sampler);
    this.result[0] = this.lod;
  }

  private start({ levels, format }: Image, sampler: SamplerState, lane: number): void {
    const { operands, shape } = this;
    this.reader = this.machine.helpers[lane] === 0 ? accessor(this.site, false) | lane : 0;
    if (this.compares && sampler.comparison < 0)
      throw badBinding(`${sampler.label} needs a sampler with a compare function, such as { compare: "less" }`);
    if (this.compares && format.numeric === Numeric.Unorm)
      operands[Slot.Reference] = clamp(operands[Slot.Reference], 0, 1);
    if (shape.isCube) this.projectOnFace();
    if (shape.isArrayed) {
      const faces = shape.isCube ? 6 : 1;
      this.layer = (faces * roundToEven(clamp(operands[Slot.Layer], 0, levels[0].size[2] / faces - 1))) | 0;
    }
    this.taps[4] = this.layer;
  }

  /** Makes a direction and its gradients those of the coordinates on a face. */
  private projectOnFace(): void {
    const { point } = this;
    this.face = faceOf(point);
    turnToFace(point, this.face);
    for (let i = 0; i < 2 && this.hasGradients; i++) {
      const gradient = i === 0 ? this.dx : this.dy;
      turnToFace(gradient, this.face);
      for (let axis = 0; axis < 2; axis++)
        gradient[axis] = (point[2] * gradient[axis] - point[axis] * gradient[2]) / (2 * point[2] * point[2]);
    }
    for (let axis = 0; axis < 2; axis++) point[axis] = clamp(point[axis] / point[2], -1, 1) / 2 + 0.5;
  }

  private findLod({ levels }: Image, sampler: SamplerState): void {
    let lod = this.operands[Slot.Lod] + sampler.bias;
    if (this.hasGradients) {
      let across = 0;
      let down = 0;
      for (let axis = 0; axis < this.shape.axes; axis++) {
        const scale = this.scaleOf(sampler, levels[0], axis);
        across += this.dx[axis] * this.dx[axis] * scale * scale;
        down += this.dy[axis] * this.dy[axis] * scale * scale;
      }
      lod += log2(Math.max(across, down)) / 2;
    }
    this.lod = clamp(lod, -LARGEST_LOD, LARGEST_LOD);
  }

  private clampLod({ minLod, maxLod, isUnnormalized }: SamplerState): void {
    this.lod = isUnnormalized ? 0 : clamp(this.lod, Math.max(minLod, this.operands[Slot.MinLod] || 0), maxLod);
  }

  /** Makes the level of detail a level, with a fraction if two are blended. */
  private chooseLevel({ levels }: Image, { blendsLevels }: SamplerState): void {
    const level = clamp(this.lod, 0, levels.length - 1);
    this.lod = blendsLevels ? level : Math.ceil(level + 0.5) - 1;
  }

  /** How many texels a coordinate of 1 spans. */
  private scaleOf(sampler: SamplerState, { size }: Level, axis: number): number {
    return sampler.isUnnormalized || this.shape.dim === Dim.Rect ? 1 : size[axis];
  }

  /** `offset` is where its own start in `offsets`. */
  private findFootprint(sampler: SamplerState, level: Level, isLinear: boolean, offset: number): void {
    const { taps, shares } = this;
    const { axes, isCube } = this.shape;
    for (let axis = 0; axis < axes; axis++) {
      const size = level.size[axis];
      const scale = isCube ? size : this.scaleOf(sampler, level, axis);
      const place = clamp(this.point[axis] * scale + this.offsets[offset + axis], -FARTHEST, FARTHEST);
      const from = isLinear ? place - 0.5 : place;
      const low = Math.floor(from) | 0;
      // A linear footprint may hang over the edge of a face.
      const mode = isCube ? Wrap.Edge : sampler.wraps[axis];
      taps[2 * axis] = isCube && isLinear ? low : wrapTexel(mode, low, size);
      taps[2 * axis + 1] = isCube ? low + 1 : wrapTexel(mode, low + 1, size);
      shares[2 * axis + 1] = isLinear ? from - low : 0;
      shares[2 * axis] = 1 - shares[2 * axis + 1];
    }
  }

  /** Adds one level's part to the result. A texel with no share is not read, so an infinity beside it makes no NaN. */
  private filter(image: Image, sampler: SamplerState, level: Level, isLinear: boolean): void {
    const { taps, shares, texel, result } = this;
    this.findFootprint(sampler, level, isLinear, 0);
    for (let i = 0, count = isLinear ? 1 << this.shape.axes : 1; i < count; i++) {
      const x = i & 1;
      const y = 2 + ((i >> 1) & 1);
      const z = 4 + (i >> 2);
      const weight = this.weight * shares[x] * shares[y] * shares[z];
      if (weight === 0) continue;
      this.tap(image, sampler, level, taps[x], taps[y], taps[z]);
      for (let channel = 0; channel < 4; channel++) result[channel] += weight * texel[channel];
    }
  }

  /** Sets `texel` to one of a footprint. */
  private tap(image: Image, sampler: SamplerState, level: Level, x: number, y: number, z: number): void {
    if (this.shape.isCube) this.tapCube(image, sampler, level, x, y);
    else this.read(image, sampler, level, x, y, z);
  }

  private tapCube(image: Image, sampler: SamplerState, level: Level, x: number, y: number): void {
    const { neighbour, corner, texel, layer, face } = this;
    const side = level.size[0];
    const innerX = wrapTexel(Wrap.Edge, x, side);
    const innerY = wrapTexel(Wrap.Edge, y, side);
    if (x === innerX && y === innerY) return this.read(image, sampler, level, x, y, layer + face);
    if (x === innerX || y === innerY) {
      crossEdge(x, y, face, side, neighbour);
      return this.read(image, sampler, level, neighbour[0] | 0, neighbour[1] | 0, (layer + neighbour[2]) | 0);
    }
    // Beyond a corner there is no texel, and the mean of the three that meet there stands for it.
    corner.fill(0);
    for (let i = 0; i < 3; i++) {
      this.tapCube(image, sampler, level, i === 1 ? x : innerX, i === 2 ? y : innerY);
      for (let channel = 0; channel < 4; channel++) corner[channel] += texel[channel];
    }
    for (let channel = 0; channel < 4; channel++) texel[channel] = corner[channel] / 3;
  }

  private read(image: Image, sampler: SamplerState, level: Level, x: number, y: number, z: number): void {
    const { texel } = this;
    const { format } = image;
    if (x === BORDER || y === BORDER || z === BORDER) {
      texel.set(sampler.border);
      format.complete(texel);
    } else {
      const at = image.offsetOf(level, x, y, z, 0);
      if (this.reader !== 0) level.memory.shadow?.read(at, format.bytes, this.reader);
      format.read(level.memory, at, texel);
    }
    if (this.compares)
      texel[0] = passes(sampler.comparison, this.operands[Slot.Reference], Math.fround(texel[0])) ? 1 : 0;
  }
}
