// Loads, stores and copies, with their checks.
import { partCount } from "../../ir/facts/composite-indices.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { float16Bits, float16Value } from "../../text/float-formats.js";
import { intOf, isFloat, Kind, sizeOf } from "../kinds.js";
import { VIEWS } from "../runtime/memory.js";
import { accessor } from "../runtime/races.js";
import { leavesOf, partAt, type Leaf } from "../shapes.js";
import type { Generator } from "./generator.js";
import { checkBounds, elementOf, fieldOf, moved, offsetOf, partOfPlace } from "./pointers.js";
import { assignSlot, CLEAN, either, scalar, snapshot, zeroCode, type Scalar } from "./scalars.js";
import { isPlace, type Operand, type Place } from "./values.js";

/** Whether the caller sees what is stored there. */
export const isBuffer = ({ storage }: Place): boolean =>
  storage === StorageClass.StorageBuffer ||
  storage === StorageClass.Uniform ||
  storage === StorageClass.PhysicalStorageBuffer ||
  storage === StorageClass.Image;

/** Whether its memory starts unset, and keeps the poison of what is stored. */
const keepsPoison = (g: Generator, { storage, isConstant }: Place): boolean =>
  g.check &&
  !isConstant &&
  (storage === StorageClass.Function ||
    storage === StorageClass.Private ||
    storage === StorageClass.Workgroup ||
    storage === StorageClass.Output);

/** The scalars of one access to memory. Their indices are computed once. */
export class Access {
  readonly leaves: Leaf[];
  /** By unit. */
  private readonly starts: (string | undefined)[] = [];

  constructor(
    private readonly g: Generator,
    private readonly place: Place,
  ) {
    this.leaves = leavesOf(place);
    checkBounds(
      g,
      place,
      this.leaves.reduce((end, it) => Math.max(end, it.offset + sizeOf(it.kind) - place.offset), 0),
      this.leaves.reduce((most, it) => Math.max(most, sizeOf(it.kind)), 1),
    );
  }

  /** Tells the race checker. It takes scalars that lie side by side at once. */
  announce(verb: "read" | "write", isAtomic = false): void {
    const { g, place } = this;
    g.machine.memories.noteAccess(place, verb === "write");
    if (!g.check || !(isBuffer(place) || place.storage === StorageClass.Workgroup)) return;
    const who = accessor(g.site({ variable: place.variable, type: place.type }), isAtomic);
    const shadow = fieldOf(place, "shadow");
    for (let i = 0; i < this.leaves.length;) {
      const first = this.leaves[i];
      let size = 0;
      for (; this.leaves[i]?.offset === first.offset + size; i++) size += sizeOf(this.leaves[i].kind);
      // A helper invocation only repeats the reads of the pixel that it stands beside, which is no race.
      g.unlessHelper(() =>
        g.code.effect(`if(${shadow}!==null)${shadow}.${verb}(${this.index(first, 1)},${size},${who}|l)`),
      );
    }
  }

  load(leaf: Leaf): Scalar {
    const { g, place } = this;
    const { code } = g;
    const { kind } = leaf;
    const element = (view: Kind): string =>
      view === Kind.Ref ? this.element(leaf, view) : `(${this.element(leaf, view)}??${zeroCode(view)})`;
    const unset = keepsPoison(g, place) && g.site({ variable: place.variable, storage: place.storage });
    const poison = unset
      ? code.define(Kind.I32, `${place.memory}.poisonAt(${this.index(leaf, 1)},${sizeOf(kind)},${unset},l)`)
      : CLEAN;
    if (kind === Kind.Bool) return scalar(kind, code.define(kind, `${element(Kind.I32)}!==0`), poison);
    if (!isFloat(kind)) return scalar(kind, code.define(kind, element(kind)), poison);
    if (kind === Kind.F16) {
      const bits = code.define(Kind.I16, element(Kind.I16));
      return scalar(kind, code.define(kind, `${code.ref(float16Value)}(${bits})`), poison, bits);
    }
    const value = code.define(kind, element(kind));
    const bits = code.define(intOf(kind), element(intOf(kind)));
    code.loadedBits.set(value, bits);
    return scalar(kind, value, poison, bits);
  }

  store(leaf: Leaf, { code: x, bits, poison }: Scalar): void {
    const { g, place } = this;
    const { code } = g;
    const { kind } = leaf;
    if (keepsPoison(g, place))
      code.effect(`${place.memory}.setPoison(${this.index(leaf, 1)},${sizeOf(kind)},${poison},l)`);
    if (kind === Kind.Bool) code.effect(`${this.element(leaf, Kind.I32)}=${x}?1:0`);
    else if (kind === Kind.F16)
      code.effect(`${this.element(leaf, Kind.I16)}=${x}===${x}?${code.ref(float16Bits)}(${x}):${bits}`);
    else if (code.loadedBits.has(x)) code.effect(`${this.element(leaf, intOf(kind))}=${code.loadedBits.get(x)}`);
    else if (isFloat(kind))
      code.effect(`if(${x}===${x})${this.element(leaf, kind)}=${x};else ${this.element(leaf, intOf(kind))}=${bits}`);
    else code.effect(`${this.element(leaf, kind)}=${x}`);
  }

  private element(leaf: Leaf, view: Kind): string {
    this.g.machine.memories.noteWidth(this.place, sizeOf(view));
    return `${fieldOf(this.place, VIEWS[view])}[${this.index(leaf, sizeOf(view))}]`;
  }

  private index({ offset }: Leaf, unit: number): string {
    const { g, place } = this;
    const ahead = offset - place.offset;
    if (ahead % unit !== 0) return offsetOf({ ...place, offset }, unit);
    const start = (this.starts[unit] ??= g.code.define(Kind.I32, offsetOf(place, unit)));
    return ahead === 0 ? start : `${start}+${ahead / unit}|0`;
  }
}

/** For a type that is not large. */
export function load(g: Generator, place: Place): Scalar[] {
  const { code } = g;
  const { cells, variable, storage } = place;
  if (cells) {
    return leavesOf(place).map(({ offset }) => {
      const cell = cells.get(offset)!;
      const { slot, isSet, setIn, clear, known } = cell;
      if (known?.stretch === code.stretch) return known.value;
      const value = snapshot(code, slot);
      if (!setIn?.isOpen) clear!();
      if (setIn?.isOpen) cell.known = { value, stretch: code.stretch };
      if (!g.check || setIn?.isOpen) return value;
      return { ...value, poison: code.define(Kind.I32, `${isSet}?${value.poison}:${g.site({ variable, storage })}`) };
    });
  }
  const access = new Access(g, place);
  access.announce("read");
  return access.leaves.map((leaf) => access.load(leaf));
}

/** Reports poison that a store would show to the caller. */
export function requireShowable(g: Generator, place: Place, values: readonly Scalar[]): void {
  const what = isBuffer(place) ? "a buffer" : place.storage === StorageClass.Output ? "an output" : undefined;
  if (what)
    g.requireDefined(
      either(
        g.code,
        values.map(({ poison }) => poison),
      ),
      what,
    );
}

function storeScalars(g: Generator, place: Place, values: readonly Scalar[]): void {
  const { code } = g;
  const { cells } = place;
  if (cells) {
    return leavesOf(place).forEach(({ offset }, i) => {
      const cell = cells.get(offset)!;
      assignSlot(code, cell.slot, values[i]);
      cell.known = { value: values[i], stretch: code.stretch };
      if (cell.setIn?.isOpen) return;
      if (g.check) code.assign(cell.isSet, "true");
      cell.setIn = g.scope;
    });
  }
  const write = (): void => {
    const access = new Access(g, place);
    access.announce("write");
    // What a helper invocation gives as an output goes nowhere.
    if (place.storage === StorageClass.Output) g.unlessHelper(() => requireShowable(g, place, values));
    else requireShowable(g, place, values);
    access.leaves.forEach((leaf, i) => access.store(leaf, values[i]));
  };
  if (isBuffer(place)) g.unlessHelper(write);
  else write();
}

function repeat({ code }: Generator, count: number, body: (i: Scalar) => void): void {
  const i = scalar(Kind.I32, code.define(Kind.I32, "0"));
  code.block(`while(${i.code}<${count})`, () => {
    body(i);
    code.assign(i.code, `${i.code}+1|0`);
  });
}

/** How many members from `first` on are the same struct, with no gap between them. */
function runAt(place: Place, first: number): number {
  const { type, layout, offset } = partAt(place, first);
  // The ports are found from the offsets that the code reaches.
  if (type.op !== Op.TypeStruct || place.storage === StorageClass.Input || place.storage === StorageClass.Output)
    return 1;
  let length = 1;
  for (; first + length < partCount(place.type); length++) {
    const next = partAt(place, first + length);
    if (next.type !== type || next.offset !== offset + length * layout.size) break;
  }
  return length;
}

/** The types of the two may differ in layout, as for `OpCopyLogical`. */
export function copy(g: Generator, to: Place, from: Place): void {
  if (!g.shapes.isLarge(from.type)) return storeScalars(g, to, load(g, from));
  const count = partCount(from.type);
  if (from.type.op !== Op.TypeStruct) return repeat(g, count, (i) => copy(g, elementOf(to, i), elementOf(from, i)));
  // Like members are copied as an array is, or else the code would multiply with each level of structs.
  for (let first = 0, length: number; first < count; first += length) {
    const members = [partOfPlace(to, first), partOfPlace(from, first)];
    length = Math.min(runAt(to, first), runAt(from, first));
    const each = (value: Scalar, member: Place): Place =>
      moved(member, member, { value, stride: member.layout.size, length });
    if (length === 1) copy(g, members[0], members[1]);
    else repeat(g, length, (i) => copy(g, each(i, members[0]), each(i, members[1])));
  }
}

/** `value` is its scalars, or the place of a large one. */
export function store(g: Generator, place: Place, value: Operand): void {
  if (place.isConstant) return;
  if (isPlace(value)) copy(g, place, value);
  else storeScalars(g, place, value);
}

/** The value at a place that will not change. */
export const valueAt = (g: Generator, place: Place): Operand => (g.shapes.isLarge(place.type) ? place : load(g, place));
