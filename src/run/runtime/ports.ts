// The inputs and outputs of a vertex or fragment shader, as the caller names them.
import { SpirvError } from "../../error.js";
import { decorationValue } from "../../ir/attributes.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import type { Node } from "../../ir/nodes.js";
import { isBlock } from "../../ir/types.js";
import { BuiltIn, Decoration } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { enumName } from "../../spec/names.js";
import { printable } from "../../text/printable.js";
import { didYouMean } from "../../text/suggest.js";
import { sizeOf, type Kind } from "../kinds.js";
import type { Plane, Value } from "../options.js";
import { leavesOf, partAt, type Leaf, type Part } from "../shapes.js";
import { hostValue, readSlot, scalarsOf, writeSlot, type HostScalar, type View } from "./host-values.js";
import type { Held, Memories } from "./memories.js";
import { VIEWS, type Memory } from "./memory.js";

/** A variable, or a member of a block that has no name. */
export class Port {
  readonly leaves: Leaf[];
  /** What the caller may call it. The first is what results call it. */
  readonly keys: string[];
  /** By leaf: where the first invocation has it, and how far on the next one does. A draw uses these for each pixel. */
  private readonly slots: { view: View; kind: Kind; first: number; step: number }[];

  constructor(
    readonly variable: Node,
    private readonly memory: Memory,
    readonly part: Part,
    name: string | undefined,
    readonly builtIn: BuiltIn | undefined,
    readonly location: number | undefined,
  ) {
    this.leaves = leavesOf(part);
    this.slots = this.leaves.map(({ kind, offset }) => ({
      view: memory[VIEWS[kind]],
      kind,
      first: offset / sizeOf(kind),
      step: memory.frame / sizeOf(kind),
    }));
    // DXC puts its own words before a name, and Slang that of a parameter.
    const keys = [
      name?.replace(/^(in|out)\.var\./, ""),
      name,
      name?.split(".").at(-1),
      builtIn === undefined ? location : enumName(OperandKind.BuiltIn, builtIn),
    ];
    this.keys = keys.filter((it) => it !== undefined && it !== "").map(String);
  }

  /** What the caller gave for it. */
  find<T>(inputs: Readonly<Record<string, T | undefined>>): T | undefined {
    const key = this.keys.find((it) => Object.hasOwn(inputs, it) && inputs[it] !== undefined);
    if (key !== undefined || this.builtIn !== undefined) return inputs[key!];
    const hint = didYouMean(this.keys[0] ?? "", Object.keys(inputs)).replace(
      /; did you mean (.*)\?/,
      "; is $1 misspelled?",
    );
    throw new SpirvError(
      "run/input",
      printable(
        `the input ${this.keys[0]}${this.location === undefined ? "" : `, at location ${this.location},`} is missing${hint}`,
      ),
    );
  }

  /** What a built-in is unless the caller says otherwise, at the centre of a pixel. */
  defaultAt(x: number, y: number): readonly HostScalar[] {
    if (this.builtIn === BuiltIn.FragCoord) return [x, y, 0, 1];
    const { builtIn } = this;
    const each =
      builtIn === BuiltIn.FrontFacing || builtIn === BuiltIn.SampleMask
        ? 1
        : builtIn === BuiltIn.SamplePosition || builtIn === BuiltIn.PointCoord
          ? 0.5
          : 0;
    return this.leaves.map(() => each);
  }

  scalarsOf(value: unknown): HostScalar[] {
    return scalarsOf(this.part.type, value, this.keys[0]);
  }

  write(lane: number, scalars: readonly HostScalar[]): void {
    const { slots } = this;
    for (let i = 0; i < slots.length; i++) {
      const { view, kind, first, step } = slots[i];
      writeSlot(view, kind, first + lane * step, scalars[i]);
    }
  }

  /** Copies what an invocation wrote to its pixel. */
  paint(lane: number, plane: Plane, pixel: number): void {
    const { slots } = this;
    for (let i = 0; i < slots.length; i++) {
      const { view, kind, first, step } = slots[i];
      plane[pixel * slots.length + i] = Number(readSlot(view, kind, first + lane * step));
    }
  }

  value(lane: number): Value {
    return hostValue(
      this.part.type,
      this.slots.map(({ view, kind, first, step }) => readSlot(view, kind, first + lane * step)),
    );
  }

  /** Whether a checked invocation stored to none of it. */
  isUnset(lane: number): boolean {
    const { memory } = this;
    return this.leaves.every(
      ({ kind, offset }) => memory.poisonAt(lane * memory.frame + offset, sizeOf(kind), 1, lane) !== 0,
    );
  }
}

/** Only those that the code reaches. */
export function portsOf(memories: Memories, held: readonly Held[]): Port[] {
  return held.flatMap(({ variable, part, memory }) => {
    const { type } = part;
    const ranges = [...memories.useOf(variable).ranges];
    const isReached = ({ offset, layout }: Part): boolean =>
      ranges.some(([start, size]) => start < offset + layout.extent && offset < start + size);
    const [builtIn, location] = [Decoration.BuiltIn, Decoration.Location].map((kind) =>
      decorationValue(variable, kind),
    );
    const hasBuiltIns = type.decorations.some(({ kind }) => kind === Decoration.BuiltIn);
    if (!isBlock(type) || (variable.name && !hasBuiltIns))
      return isReached(part) ? new Port(variable, memory, part, variable.name, builtIn, location) : [];
    return Array.from({ length: partCount(type) }, (_, i) => {
      const [ownBuiltIn, ownLocation] = [Decoration.BuiltIn, Decoration.Location].map((kind) =>
        decorationValue(type, kind, i),
      );
      const name =
        type.memberNames[i] || (ownBuiltIn === undefined && ownLocation === undefined ? `${location}.${i}` : undefined);
      return new Port(
        variable,
        memory,
        partAt(part, i),
        name,
        ownBuiltIn,
        ownLocation ?? (i === 0 ? location : undefined),
      );
    }).filter((it) => isReached(it.part));
  });
}
