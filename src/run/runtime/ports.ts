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
import { sizeOf } from "../kinds.js";
import type { Value } from "../options.js";
import { leavesOf, partAt, type Leaf, type Part } from "../shapes.js";
import { hostValue, readScalar, scalarsOf, writeScalar, type HostScalar } from "./host-values.js";
import type { Held, Memories } from "./memories.js";
import type { Memory } from "./memory.js";

/** A variable, or a member of a block that has no name. */
export class Port {
  readonly leaves: Leaf[];
  /** What the caller may call it. The first is what results call it. */
  readonly keys: string[];

  constructor(
    readonly variable: Node,
    private readonly memory: Memory,
    readonly part: Part,
    name: string | undefined,
    readonly builtIn: BuiltIn | undefined,
    readonly location: number | undefined,
  ) {
    this.leaves = leavesOf(part);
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
    const { leaves, memory } = this;
    for (let i = 0; i < leaves.length; i++)
      writeScalar(memory, leaves[i].kind, lane * memory.frame + leaves[i].offset, scalars[i]);
  }

  read(lane: number): HostScalar[] {
    const { memory } = this;
    return this.leaves.map(({ kind, offset }) => readScalar(memory, kind, lane * memory.frame + offset));
  }

  value(lane: number): Value {
    return hostValue(this.part.type, this.read(lane));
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
