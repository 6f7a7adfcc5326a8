// Gives variables their new types, and then has the code that uses them written anew.
import { alignUp } from "../../../analysis/layout.js";
import { findDecoration } from "../../../ir/attributes.js";
import { findMemberDecoration } from "../../../ir/facts/decorations.js";
import type { Node } from "../../../ir/nodes.js";
import { variableStorageClass } from "../../../ir/values.js";
import { Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { AccessCode } from "./access-code.js";
import { atomicPartsOf, findAccesses, writes, type Access } from "./accesses.js";
import type { Memory } from "./aliases.js";
import { AtomicParts, withAtomics } from "./atomic-parts.js";
import { isAtomic } from "./atomics.js";
import { Mirror } from "./mirror.js";
import { Space, type NaturalLayouts } from "./natural-layout.js";
import { refuseOrderings } from "./orderings.js";
import { Path, type Place } from "./place.js";
import { rewriteAccesses } from "./rewrite-accesses.js";
import type { Substitute } from "./stored.js";
import { placeAt } from "./typed-places.js";
import { hasNarrowParts, WordViews } from "./word-view.js";

/** Variables that are the same memory. The first one stays. */
type Group = readonly Memory[];

export class Retyping {
  private readonly code: AccessCode;
  private readonly places = new Map<Node, Place>();
  private readonly mirrors = new Map<Space, Mirror>();
  private views: WordViews | undefined = undefined;
  private accesses: Map<Node, Access[]> | undefined = undefined;

  constructor(
    private readonly translation: Translation,
    private readonly natural: NaturalLayouts,
    private readonly groups: readonly Group[],
    private readonly hasAtomics: boolean,
  ) {
    this.code = new AccessCode(translation);
    if (!hasAtomics) return;
    const accesses = groups.map((group) => this.accessesTo(group));
    refuseOrderings(translation, accesses);
  }

  isAtomic(group: Group): boolean {
    return this.hasAtomics && this.accessesTo(group).some(({ node }) => isAtomic(node.op));
  }

  retype(group: Group): void {
    const [memory] = group;
    const { variable, type, space, isWorkgroup } = memory;
    // An atomic load of what nothing may write is a plain one, and WGSL has no atomics in read-only memory.
    const atomics =
      this.hasAtomics && space === Space.Storage && !group.every(isNonWritable)
        ? atomicPartsOf(this.accessesTo(group))
        : undefined;
    const isOneType = group.every((it) => it.type === type);
    const piece = isOneType && !isWorkgroup ? this.mirror(space).of(type, atomics) : null;
    if (piece !== null) this.translation.bufferSizes.set(variable, piece.footprint.size);
    const substitute = isOneType && isWorkgroup ? withAtomics(this.translation, type, atomics) : piece;
    if (substitute === null) this.view(group, atomics !== undefined);
    else {
      const place = this.declare(memory, type, substitute);
      for (const alias of group) this.places.set(alias.variable, place);
    }
  }

  finish(): void {
    const { code, places } = this;
    const variables = new Set(places.keys());
    for (const [fn, references] of this.translation.survey.functions)
      if (references.variables.some((it) => variables.has(it))) rewriteAccesses(code, fn, places);
    if (this.groups.some(({ length }) => length > 1)) this.translation.forgetSurvey();
  }

  private view(group: Group, isAtomic: boolean): void {
    const { translation } = this;
    const [memory] = group;
    const views = (this.views ??= new WordViews(this.code));
    const types = group.map(({ type }) => type);
    const array = views.arrayFor(types, memory.space);
    const stored = memory.space === Space.Storage ? this.accessesTo(group).filter(writes) : [];
    let atomics: AtomicParts | undefined;
    if (isAtomic || hasNarrowParts(stored.map(({ type }) => type))) {
      atomics = new AtomicParts("words");
      atomics.parts.set(0, new AtomicParts("word"));
    }
    const piece = this.mirror(memory.space).of(array, atomics);
    if (piece === null) {
      const advice = "make it smaller, or a storage buffer";
      return translation.refuse(
        memory.variable,
        "no type of WGSL has the layout of this block in its address space",
        advice,
      );
    }
    const words = this.declare(memory, array, piece);
    for (const { variable, type } of group) this.places.set(variable, views.placeOf(type, words));
    const size = types.reduce((most, type) => Math.max(most, alignUp(views.extentOf(type), 4)), piece.footprint.size);
    if (!memory.isWorkgroup) translation.bufferSizes.set(memory.variable, size);
  }

  /** Makes a variable hold a substitute for `type`, and gives the place of that. */
  private declare({ variable, space, isWorkgroup }: Memory, type: Node, substitute: Substitute): Place {
    // Only a `BufferBlock` makes a storage buffer of the `Uniform` class, and the substitute has no decorations.
    const storageClass =
      space === Space.Storage && !isWorkgroup ? StorageClass.StorageBuffer : variableStorageClass(variable);
    variable.name ||= type.name;
    variable.type = this.translation.program.pointerType(storageClass, substitute.type);
    variable.literals = [storageClass];
    // Workgroup memory can only be initialized to zero, which WGSL does anyway.
    if (isWorkgroup) variable.args = [];
    return placeAt(this.code, type, new Path(variable, substitute.type), substitute.stored);
  }

  private mirror(space: Space): Mirror {
    if (!this.mirrors.has(space)) this.mirrors.set(space, new Mirror(this.translation, this.natural, space));
    return this.mirrors.get(space)!;
  }

  private accessesTo(group: Group): Access[] {
    const accesses = (this.accesses ??= findAccesses(this.translation.program, this.groups.flat()));
    return group.flatMap(({ variable }) => accesses.get(variable)!);
  }
}

const isNonWritable = ({ variable, type }: Memory): boolean =>
  findDecoration(variable, Decoration.NonWritable) !== undefined ||
  (type.op === Op.TypeStruct && type.args.every((_, i) => findMemberDecoration(type, Decoration.NonWritable, i)));
