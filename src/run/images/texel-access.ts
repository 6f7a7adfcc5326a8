// What an instruction that names a texel by ints does at run time: a fetch, a load, a store or a pointer.
import { badBinding } from "../runtime/findings.js";
import type { Machine } from "../runtime/machine.js";
import { Memory } from "../runtime/memory.js";
import { accessor } from "../runtime/races.js";
import type { Image } from "./image.js";

/** Each instruction has its own. Generated code calls `locate`, and then at once another method. */
export class TexelAccess {
  /** What was loaded, or is to be stored. */
  readonly color = new Float64Array(4);
  /** Where the texel lies, in bytes. For a stray one, the memory is empty. */
  memory: Memory;
  at = 0;
  private readonly nowhere: Memory;
  private readonly accessor: number;

  constructor(
    private readonly machine: Machine,
    private readonly site: number,
    private readonly isChecked: boolean,
  ) {
    this.memory = this.nowhere = machine.memories.nowhere;
    this.accessor = accessor(site, false);
  }

  locate(image: Image, x: number, y: number, z: number, level: number, sample: number): void {
    const own = level >= 0 && level < image.levels.length ? image.levels[level] : null;
    const isInside = own !== null && x < own.size[0] && y < own.size[1] && z < own.size[2] && sample < image.samples;
    if (isInside && (x | y | z | sample) >= 0) {
      this.memory = own.memory;
      this.at = image.offsetOf(own, x, y, z, sample);
    } else {
      this.memory = this.isChecked ? strayMemory(image, [x, y, z], level, sample) : this.nowhere;
      this.at = 0;
    }
  }

  /**
   * A helper invocation may lie outside the picture, and so its loads are not judged. Nor are those at poisoned
   * coordinates, whose results are poisoned.
   */
  load({ format }: Image, lane: number, poison: number): void {
    const { memory, at, color } = this;
    const isJudged = this.isChecked && poison === 0 && this.machine.helpers[lane] === 0;
    if (memory.size === 0) {
      if (isJudged) this.machine.strayAccess(this.site, lane, memory, at, format.bytes);
      return void color.fill(0);
    }
    if (isJudged) memory.shadow?.read(at, format.bytes, this.accessor | lane);
    format.read(memory, at, color);
  }

  store({ format }: Image, lane: number): void {
    const { memory, at } = this;
    if (memory.size > 0) {
      memory.shadow?.write(at, format.bytes, this.accessor | lane);
      format.write(memory, at, this.color);
    } else if (this.isChecked) this.machine.strayAccess(this.site, lane, memory, at, format.bytes);
  }

  /** An atomic takes the bytes of a texel as they are, so they must be what its pointer says. */
  requireFormat({ format, label }: Image, names: readonly string[]): void {
    if (!names.includes(format.name))
      throw badBinding(`${label} needs the format ${names.join(" or ")} for an atomic, not ${format.name}`);
  }
}

/** A pointer may stray, so long as nothing is done with it. Its memory keeps the words for the access that is. */
function strayMemory(image: Image, point: readonly number[], level: number, sample: number): Memory {
  const memory = new Memory(undefined);
  memory.describe = image.describeStray.bind(image, point, level, sample);
  return memory;
}
