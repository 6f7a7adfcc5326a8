// A texture while it is bound: its shape, and where the texels of its levels lie.
import type { Node } from "../../ir/nodes.js";
import { viewAs, viewOf } from "../../ir/types.js";
import { Dim } from "../../spec/generated/enums.js";
import { badBinding } from "../runtime/findings.js";
import type { Memory } from "../runtime/memory.js";
import { Numeric, type Format } from "./formats.js";

/** What the type of an image says of its coordinates. */
export interface ImageShape {
  readonly dim: Dim;
  /** Of one layer, or of one face of a cube. */
  readonly axes: number;
  readonly isCube: boolean;
  readonly isArrayed: boolean;
}

/** The image in the type of an image, or of a combined image and sampler. */
export function imageViewOf(type: Node): ReturnType<typeof viewAs<"image">> {
  const view = viewOf(type);
  return viewAs(view.kind === "sampledImage" ? view.image : type, "image");
}

export function imageShapeOf(type: Node): ImageShape {
  const { dim, arrayed } = imageViewOf(type);
  const axes = dim === Dim.Dim1D || dim === Dim.Buffer ? 1 : dim === Dim.Dim3D ? 3 : 2;
  return { dim, axes, isCube: dim === Dim.Cube, isArrayed: arrayed === 1 };
}

export interface Level {
  /** Width, height, and depth or layers. */
  readonly size: readonly number[];
  readonly memory: Memory;
  /** In bytes. */
  readonly start: number;
}

export class Image {
  readonly levels: Level[] = [];

  /** `label` names its binding, and `name` its variable. */
  constructor(
    readonly shape: ImageShape,
    readonly format: Format,
    readonly samples: number,
    readonly label: string,
    private readonly name: string,
  ) {}

  /** The byte of its level's memory at which a texel starts. */
  offsetOf({ size, start }: Level, x: number, y: number, z: number, sample: number): number {
    return start + (((z * size[1] + y) * size[0] + x) * this.samples + sample) * this.format.bytes;
  }

  /** It is 0 for a level that is not there. */
  sizeAt(level: number, axis: number): number {
    return level >= 0 && level < this.levels.length ? this.levels[level].size[axis] : 0;
  }

  /** An instruction, and not the image's type, has the last word on whether its ints are signed. */
  requireSign(isSigned: boolean): void {
    if ((this.format.numeric === Numeric.Sint) !== isSigned)
      throw badBinding(`${this.label} needs a format of ${isSigned ? "" : "un"}signed ints, not ${this.format.name}`);
  }

  /** The words for the texel at a byte of one of its memories. */
  describeByte(memory: Memory, at: number): string {
    const level = this.levels.findLastIndex((it) => it.memory === memory && it.start <= at);
    const { size, start } = this.levels[level];
    const index = Math.floor((at - start) / this.format.bytes);
    const texel = Math.floor(index / this.samples);
    const row = Math.floor(texel / size[0]);
    return this.describe([texel % size[0], row % size[1], Math.floor(row / size[1])], level, index % this.samples);
  }

  /** The words for a texel that it does not have, and for what it has. */
  describeStray(point: readonly number[], level: number, sample: number): string {
    const { levels, samples } = this;
    let facts = `its last level is ${levels.length - 1}`;
    if (level >= 0 && level < levels.length)
      facts =
        sample >= 0 && sample < samples
          ? `its size is ${this.spelled(levels[level].size).join(" by ")}`
          : `its last sample is ${samples - 1}`;
    return `${this.describe(point, level, sample)} is out of bounds: ${facts}`;
  }

  private describe(point: readonly number[], level: number, sample: number): string {
    const texel = `${this.samples > 1 ? `sample ${sample} of ` : ""}texel (${this.spelled(point).join(", ")})`;
    return `${texel} of ${level === 0 ? "" : `level ${level} of `}${this.name}`;
  }

  /** Those of three numbers that the shader gives. */
  private spelled(point: readonly number[]): number[] {
    const { axes, isCube, isArrayed } = this.shape;
    return point.filter((_, axis) => axis < axes || (axis === 2 && (isCube || isArrayed)));
  }
}
