// Reads an Input or Output variable as a tree of parts, each with the location and interpolation that Vulkan gives it.
// The leaves are what WGSL can pass: built-ins, and scalars and vectors that lie within one location.
import { NO_MEMBER, type Attribute } from "../../../ir/attributes.js";
import { partOf } from "../../../ir/composite-constants.js";
import { partCount } from "../../../ir/facts/composite-indices.js";
import { asVariable } from "../../../ir/generated/operands.js";
import { EMPTY, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { componentOf, laneCount, pointeeOf, widthOf } from "../../../ir/types.js";
import { typeOf, variableStorageClass } from "../../../ir/values.js";
import { MAX_WGSL_LOCATIONS } from "../../../limits.js";
import { Decoration, Op, StorageClass, type BuiltIn } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";

export enum Qualifier {
  Flat = 1,
  Linear = 2,
  Centroid = 4,
  Sample = 8,
  Interpolation = 15,
  Invariant = 16,
  /** `Index 1`: the second source of dual-source blending. */
  SecondSource = 32,
}

const QUALIFIERS: Partial<Record<Decoration, Qualifier>> = {
  [Decoration.Flat]: Qualifier.Flat,
  [Decoration.NoPerspective]: Qualifier.Linear,
  [Decoration.Centroid]: Qualifier.Centroid,
  [Decoration.Sample]: Qualifier.Sample,
  [Decoration.Invariant]: Qualifier.Invariant,
};

/** A variable, or one of its members, elements or columns. */
export class Part {
  builtIn: BuiltIn | undefined = undefined;
  location = 0;
  component = 0;
  /** `Qualifier` bits. */
  qualifiers = 0;
  /** None for a leaf. */
  parts: readonly Part[] = EMPTY;
  /** What the code reaches it through. A member of a struct gets a variable of its own when it is first used. */
  variable: Node | undefined = undefined;
  /** What an output starts with, unless that is zero. */
  initializer: Node | undefined = undefined;
  /** The functions that refer to `variable`. */
  users: Node[] = EMPTY.slice();

  constructor(
    /** The variable that the module declared. */
    readonly origin: Node,
    readonly type: Node,
    /** As the source would spell it, such as `light.colors[1]`. */
    readonly name: string | undefined,
  ) {}

  get isOutput(): boolean {
    return this.storageClass === StorageClass.Output;
  }

  get storageClass(): StorageClass {
    return variableStorageClass(this.origin);
  }

  get isLeaf(): boolean {
    return this.parts.length === 0 && !this.isSplit;
  }

  /** Whether each member stands for a variable of its own. */
  get isSplit(): boolean {
    return this.type.op === Op.TypeStruct && this.builtIn === undefined;
  }
}

export function eachLeaf(part: Part, action: (leaf: Part) => void): void {
  if (part.isLeaf) action(part);
  for (const inner of part.parts) eachLeaf(inner, action);
}

/** The parts of a variable; nothing if it is refused. */
export function readParts(translation: Translation, variable: Node): Part | undefined {
  const root = new Part(variable, pointeeOf(typeOf(variable)) ?? typeOf(variable), variable.name || undefined);
  root.variable = variable;
  const reader = new PartReader();
  reader.read(root, variable.decorations);
  if (variable.argCount > 0) initialize(translation.program, root, asVariable(variable).initializer);
  if (reader.problem === undefined) return root;
  translation.refuse(
    variable,
    reader.problem,
    "pass a few scalars and vectors of numbers between stages, each with a Location",
  );
  return undefined;
}

function initialize(program: Program, part: Part, value: Node | null | undefined): void {
  if (!value || value.op === Op.ConstantNull || value.op === Op.Undef) return;
  if (part.isSplit) part.parts.forEach((member, i) => initialize(program, member, partOf(program, value, i)));
  else part.initializer = value;
}

class PartReader {
  problem: string | undefined = undefined;
  /** The next free one. */
  private location: number | undefined = undefined;
  private count = 0;

  read(part: Part, decorations: readonly Attribute[], member = NO_MEMBER): void {
    for (const it of decorations) if (it.member === member) this.decorate(part, it);
    if (part.builtIn !== undefined) return;
    const { type } = part;
    const width = widthOf(type);
    if (type.op === Op.TypeStruct || type.op === Op.TypeArray || type.op === Op.TypeMatrix) return this.readInner(part);
    if (width === 0 || width > 64 || laneCount(type) > 4) this.problem = "WebGPU cannot pass this type between stages";
    else if (this.location === undefined) this.problem = "an input or output is no built-in and has no location";
    else if (this.location >= MAX_WGSL_LOCATIONS) this.problem = `no device has a location ${this.location}`;
    else if (width === 64 && type.op === Op.TypeVector) this.readWideLanes(part, this.location);
    else if (part.component + laneCount(type) * Math.ceil(width / 32) > 4)
      this.problem = "a location has four components";
    else part.location = this.location++;
  }

  private decorate(part: Part, { kind, literals: [value] }: Attribute): void {
    if (kind === Decoration.Location) this.location = value;
    else if (kind === Decoration.BuiltIn) part.builtIn = value;
    else if (kind === Decoration.Component) part.component = value;
    else if (kind === Decoration.Index) part.qualifiers |= value === 0 ? 0 : Qualifier.SecondSource;
    else part.qualifiers |= QUALIFIERS[kind] ?? 0;
  }

  private readInner(part: Part): void {
    const { type, name } = part;
    const count = partCount(type);
    if (count === 0 && !part.isSplit) this.problem = "the length of an input or output is not fixed";
    if ((this.count += count) > 8 * MAX_WGSL_LOCATIONS) this.problem = "an input or output has too many parts";
    const parts: Part[] = (part.parts = []);
    for (let i = 0; i < count && this.problem === undefined; i++) {
      if (type.op === Op.TypeStruct) {
        const member = type.memberNames[i] || undefined;
        parts.push(inner(part, i, name === undefined ? member : `${name}.${member ?? i}`));
        this.read(parts[i], type.decorations, i);
      } else {
        parts.push(inner(part, i, name && `${name}[${i}]`));
        this.read(parts[i], EMPTY);
      }
    }
  }

  /** A 64-bit number takes two components, so a vector of them may run on into the next location. */
  private readWideLanes(part: Part, location: number): void {
    part.parts = Array.from({ length: laneCount(part.type) }, (_, i) => {
      const lane = inner(part, i, part.name);
      const component = (part.component & 2) + 2 * i;
      lane.location = location + (component >> 2);
      lane.component = component & 3;
      this.location = lane.location + 1;
      return lane;
    });
  }
}

function inner({ origin, type, component, qualifiers }: Part, index: number, name: string | undefined): Part {
  const part = new Part(origin, componentOf(type, index)!, name);
  part.component = component;
  part.qualifiers = qualifiers;
  return part;
}
