// Chooses a group and a binding for each resource. In order:
// 1. A descriptor keeps its set and binding. Where several things claim one, the first keeps it.
// 2. A sampler that shared its binding with an image goes 500 after that image, whatever else the shaders hold.
// 3. Push constants go to the top of group 0.
// 4. All else takes the next number of its group that no module declares.
import { DEFAULT_SAMPLER_OFFSET } from "../../../edit/slots.js";
import { findDecoration } from "../../../ir/attributes.js";
import { pointeeOf, withoutArrays } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { MAX_WEBGPU_BINDINGS } from "../../../limits.js";
import { Decoration, Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import type { Binding } from "./collect.js";
import { keyOf, slotOf, UNBOUND, type Slot } from "./slots.js";

const numberOf = (group: number, binding: number): number => group * MAX_WEBGPU_BINDINGS + binding;
const samplerAfter = (binding: number): number => (binding + DEFAULT_SAMPLER_OFFSET) % MAX_WEBGPU_BINDINGS;
const canStay = ({ binding, element }: Slot): boolean => element === 0 && binding < MAX_WEBGPU_BINDINGS;

/** A binding for which its group has no room stays `UNPLACED`. A sampler whose place is taken goes there all the same. */
export function placeBindings(translation: Translation, bindings: readonly Binding[]): void {
  const planner = new Planner(translation);
  const rest = bindings.filter((it) => !planner.keep(it));
  if (rest.length === 0) return;
  const homeless = rest.filter((it) => !planner.followKept(it));
  for (const it of homeless) if (it.kind !== "sampler") planner.move(it);
  for (const it of homeless) if (it.kind === "sampler") planner.moveSampler(it);
}

class Planner {
  private readonly taken = new Map<number, Binding>();
  /** By the key of its slot: where a texture was moved to. */
  private readonly textures = new Map<string, number>();
  private readonly fullGroups = new Set<number>();
  private declaredPlaces: Map<number, boolean> | undefined = undefined;

  constructor(private readonly translation: Translation) {}

  keep(it: Binding): boolean {
    const { slot, group } = it;
    if (!slot || !canStay(slot) || this.taken.has(numberOf(group, slot.binding))) return false;
    if (it.kind === "sampler" && (it.handle!.isCombined || this.declared.get(numberOf(group, slot.binding))))
      return false;
    return this.take(it, slot.binding);
  }

  followKept(it: Binding): boolean {
    const { slot, group } = it;
    if (it.kind !== "sampler" || !canStay(slot!)) return false;
    const binding = samplerAfter(slot!.binding);
    const other = this.taken.get(numberOf(group, binding));
    return !(other?.kind === "sampler" && other.slot!.binding === slot!.binding) && this.take(it, binding);
  }

  move(it: Binding): void {
    const { slot, group, kind } = it;
    if (this.fullGroups.has(group)) return;
    const first = !slot ? MAX_WEBGPU_BINDINGS - 1 : slot.binding >= UNBOUND ? 0 : slot.binding + slot.element;
    for (let step = 0; step < MAX_WEBGPU_BINDINGS; step++) {
      const binding = (first + step) % MAX_WEBGPU_BINDINGS;
      if (!this.isFree(group, binding) || (slot && !this.isFree(group, samplerAfter(binding)))) continue;
      if (kind === "texture" && !this.textures.has(keyOf(slot!))) this.textures.set(keyOf(slot!), binding);
      this.take(it, binding);
      return;
    }
    this.fullGroups.add(group);
  }

  moveSampler(it: Binding): void {
    const texture = this.textures.get(keyOf(it.slot!));
    if (texture !== undefined && this.isFree(it.group, samplerAfter(texture))) this.take(it, samplerAfter(texture));
    else this.move(it);
  }

  private isFree(group: number, binding: number): boolean {
    return !this.taken.has(numberOf(group, binding)) && !this.declared.has(numberOf(group, binding));
  }

  private take(it: Binding, binding: number): true {
    it.binding = binding;
    this.taken.set(numberOf(it.group, binding), it);
    return true;
  }

  /** For each place that a variable has, even an unused one: whether any there is not a sampler. */
  private get declared(): Map<number, boolean> {
    if (this.declaredPlaces) return this.declaredPlaces;
    const places = new Map<number, boolean>();
    for (const node of this.translation.program.globals) {
      if (node.op !== Op.Variable || !findDecoration(node, Decoration.Binding)) continue;
      const slot = slotOf(node);
      const place = numberOf(slot.set, slot.binding);
      const type = pointeeOf(typeOf(node));
      if (canStay(slot) && type && !places.get(place)) places.set(place, withoutArrays(type).op !== Op.TypeSampler);
    }
    return (this.declaredPlaces = places);
  }
}
