// Makes the runner's resources of what was given, and JSON or files of them afterwards.
import { partCount } from "../../ir/facts/composite-indices.js";
import type { Node } from "../../ir/nodes.js";
import { componentOf, isArrayType, withoutArrays } from "../../ir/types.js";
import type { CombinedImage } from "../../run/images/descriptors.js";
import type { Descriptor, DrawOptions, Value } from "../../run/options.js";
import { Op } from "../../spec/generated/enums.js";
import type { Codec } from "./codec.js";
import { FileName, type Given } from "./given.js";
import { badData, isObject, mismatch, type Json } from "./json.js";
import { inputOverPicture, type Size } from "./picture.js";
import { identityOf, type Scope, type Slot } from "./slots.js";
import { textureFrom, textureSample, textureToJson } from "./textures.js";

/** The slots that a run needs a value for, with one of those that share a binding. */
function neededOf({ slots }: Scope, isDrawn: boolean): Slot[] {
  const hasDefault = ({ kind, port }: Slot): boolean =>
    kind === "sampler" || (kind === "input" && (isDrawn || port?.builtIn !== undefined));
  const needed = slots.filter((it) => it.isUsed && !hasDefault(it));
  const firsts = new Map(needed.toReversed().map((it) => [identityOf(it), it]));
  return needed.filter((it) => firsts.get(identityOf(it)) === it);
}

/** Calls `each` for every descriptor of an array of any depth, or for the only one. */
function filledWith<T>(type: Node, each: (type: Node) => T): T | unknown[] {
  if (!isArrayType(type)) return each(type);
  return Array.from({ length: partCount(type) || 1 }, () => filledWith(componentOf(type)!, each));
}

/** JSON with the shape of all that the shader needs. */
export function templateOf(scope: Scope, codec: Codec, isDrawn: boolean): Record<string, Json> {
  const sampleOf = ({ kind, type }: Slot): unknown =>
    kind === "input"
      ? codec.sample(type)
      : filledWith(type, (it) => (kind === "texture" ? textureSample(it) : codec.sample(it)));
  return Object.fromEntries(neededOf(scope, isDrawn).map((it) => [scope.nameOf(it), sampleOf(it) as Json]));
}

type Made = Descriptor | Made[];

export class Bound {
  /** By identity. */
  private readonly made = new Map<string, { slot: Slot; value: Made }>();
  private readonly withPointers = new Set<Slot>();

  private constructor(
    private readonly scope: Scope,
    private readonly given: Given,
    private readonly codec: Codec,
    private readonly picture: Size | undefined,
  ) {}

  /** `picture` is the size of the one that is drawn, if any. */
  static async of(scope: Scope, given: Given, codec: Codec, picture: Size | undefined): Promise<Bound> {
    const missing = neededOf(scope, picture !== undefined).filter((it) => !given.values.has(identityOf(it)));
    const bound = new Bound(scope, given, codec, picture);
    if (missing.length > 0) {
      const list = missing.map((it) => bound.describe(it)).join(", ");
      throw badData(`no value is given for ${list}; --template prints JSON to start from`);
    }
    for (const slot of scope.slots.filter((it) => it.isUsed && it.kind !== "input")) {
      const named = given.values.get(identityOf(slot)) ?? { slot, value: filledWith(slot.type, () => ({})) };
      if (named.slot !== slot) continue;
      bound.made.set(identityOf(slot), {
        slot,
        value: await bound.make(slot, slot.type, named.value, scope.nameOf(slot)),
      });
    }
    return bound;
  }

  resources(): DrawOptions {
    const all = [...this.made.values()];
    // HLSL can put a texture and a sampler at one binding, and then only their names tell them apart.
    const isShared = (slot: Slot): boolean => all.some((it) => it.slot !== slot && it.slot.place === slot.place);
    const keyOf = (slot: Slot): string => (slot.kind !== "buffer" && isShared(slot) ? slot.keys[0] : slot.place);
    // Where they have none, the texture wins, and the sampler takes its half.
    const ofKind = (kind: Slot["kind"]): typeof all => all.filter(({ slot }) => slot.kind === kind);
    const bindings = [...ofKind("sampler"), ...ofKind("texture"), ...ofKind("buffer")].map(({ slot, value }) => [
      keyOf(slot),
      value,
    ]);
    const inputs = this.scope.slots.flatMap((slot) => {
      const { port, type } = slot;
      const [named, name] = [this.given.values.get(identityOf(slot)), this.scope.nameOf(slot)];
      if (!port || (!named && port.builtIn !== undefined)) return [];
      const valueOf = (value: unknown, where: string): Value => this.codec.toValue(type, value, where);
      return [
        [
          name,
          this.picture
            ? inputOverPicture(port, named?.value, name, this.picture, valueOf)
            : valueOf(named!.value, name),
        ],
      ];
    });
    return {
      bindings: Object.fromEntries(bindings) as DrawOptions["bindings"],
      pushConstants: ofKind("push constants").at(0)?.value as Uint8Array | undefined,
      addressable: this.codec.addressable,
      inputs: Object.fromEntries(inputs) as DrawOptions["inputs"],
    };
  }

  /** The slot by which a binding was given, which may be another at the same place. */
  givenAs(slot: Slot): Slot {
    return this.made.get(identityOf(slot))?.slot ?? slot;
  }

  /** The buffers or textures of a slot, as one list. */
  descriptorsOf(slot: Slot): (Uint8Array | CombinedImage)[] {
    return ([this.made.get(identityOf(slot))!.value] as unknown[]).flat(Infinity) as (Uint8Array | CombinedImage)[];
  }

  /** Whether pointers in the data of this slot lead to buffers. */
  hasPointers(slot: Slot): boolean {
    return this.withPointers.has(slot);
  }

  toJson(slot: Slot): Json {
    const type = withoutArrays(slot.type);
    const jsonOf = (made: Made): Json =>
      Array.isArray(made)
        ? made.map(jsonOf)
        : made instanceof Uint8Array
          ? this.codec.decode(type, made)
          : textureToJson(made as CombinedImage);
    return jsonOf(this.made.get(identityOf(slot))!.value);
  }

  private describe(slot: Slot): string {
    const { kind, place, type, port } = slot;
    const name = this.scope.nameOf(slot);
    const notes = [
      port ? port.location !== undefined && `location ${port.location}` : place !== name && place,
      (kind === "buffer" || kind === "push constants") &&
        `at least ${this.codec.leastBytes(withoutArrays(type))} bytes`,
    ].filter(Boolean);
    return `the ${kind} "${name}"${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
  }

  private async make(slot: Slot, type: Node, value: unknown, where: string): Promise<Made> {
    if (isArrayType(type)) {
      const count = type.op === Op.TypeArray ? partCount(type) : undefined;
      if (!Array.isArray(value) || value.length !== (count ?? value.length))
        throw mismatch(where, `a list of ${count ?? "any number of"} ${slot.kind}s`, value);
      const list: Made[] = [];
      for (const [i, it] of value.entries()) list.push(await this.make(slot, componentOf(type)!, it, `${where}[${i}]`));
      return list;
    }
    if (slot.kind === "texture") {
      const hasSampler =
        type.op === Op.TypeSampledImage ||
        this.scope.slots.some((it) => it.kind === "sampler" && it.place === slot.place);
      if (!hasSampler && isObject(value) && "sampler" in value)
        throw badData(`${where} has no sampler of its own; give that by the name of the shader's sampler`);
      return textureFrom(type, value, where, this.given);
    }
    if (slot.kind === "sampler") {
      if (!isObject(value)) throw mismatch(where, "an object", value);
      return value;
    }
    if (value instanceof FileName) return this.given.read(value, (bytes) => bytes);
    const before = this.codec.addressable.length;
    const bytes = this.codec.encode(type, value, where);
    if (this.codec.addressable.length > before) this.withPointers.add(slot);
    return bytes;
  }
}
