// What entry points list as their interface, and the locations that their inputs and outputs take.
import { Reached } from "../../../analysis/reached.js";
import { isVariable } from "../../../spec/classes.js";
import { AddressingModel, Capability, Decoration, ExecutionModel, Op } from "../../../spec/generated/enums.js";
import { StorageClass } from "../../../spec/generated/enums.js";
import type { Context } from "../../model/context.js";
import { findReferences, findStages, type Stage } from "../../model/global-references.js";
import { NONE, type EntryPoint, type Fn, type Inst } from "../../model/instructions.js";
import { isInOrOut } from "../../model/memory.js";
import { Has, type Type } from "../../model/types.js";
import { moduleRule, type Topic } from "../../notation/rule.js";
import { className, decorationName, failAs, quote } from "../../reporting/messages.js";

/** Locations from here on are past any device's limit, and are not tracked. */
const MAX_LOCATIONS = 4096;
/** In place of a count of locations: the type can have none, or has them on its members already. */
const UNPLACEABLE = -1;
const PLACED = -2;

const isAddress = (type: Type): boolean =>
  type.op === Op.TypePointer &&
  type.storageClass === StorageClass.PhysicalStorageBuffer &&
  type.inst.cx.addressingModel === AddressingModel.PhysicalStorageBuffer64;

function locationCount(type: Type, aggregates?: ReadonlyMap<Type, number>): number {
  if (type.op === Op.TypeInt || type.op === Op.TypeFloat || isAddress(type)) return 1;
  if (type.isVector) return type.width === 64 && type.count > 2 ? 2 : 1;
  if (type.op === Op.TypeMatrix) return type.count * (type.width === 64 && type.element.count > 2 ? 2 : 1);
  if (type.op !== Op.TypeArray && type.op !== Op.TypeStruct) return UNPLACEABLE;
  return (aggregates ?? type.inst.cx.memo(countAggregates)).get(type) ?? UNPLACEABLE;
}

function countAggregates(cx: Context): Map<Type, number> {
  const counts = new Map<Type, number>();
  for (const type of cx.types) {
    if (type.op === Op.TypeArray) {
      counts.set(
        type,
        Math.min(Math.max(0, locationCount(type.element, counts)) * Math.max(1, type.count), MAX_LOCATIONS),
      );
    } else if (type.op === Op.TypeStruct) {
      let total = type.inst.isDecorated(Decoration.Location) ? PLACED : 0;
      for (let i = 0; i < type.members.length && total >= 0; i++) {
        const count = locationCount(type.members[i], counts);
        total = count < 0 ? count : Math.min(total + count, MAX_LOCATIONS);
      }
      counts.set(type, total);
    }
  }
  return counts;
}

/** How many 32-bit components the innermost element takes; 0 if it takes whole locations. */
function componentCount({ innermost: type }: Type): number {
  if (isAddress(type)) return 2;
  return type.width > 0 && type.op !== Op.TypeMatrix ? Math.min(type.count, 16) * (type.width === 64 ? 2 : 1) : 0;
}

/** The separate spaces of locations. Each exists twice, for `Index` 0 and 1. */
enum Space {
  Input,
  Patch,
  TileImage,
  /** Stream N is at `Output + N`. */
  Output,
}

/** Records which variable takes each component of an entry point's locations, and reports overlaps. */
class Locations {
  private readonly cx: Context;
  /**
   * The variable that takes each component. The key is `base`, for the space, plus 4 times the location plus the
   * component.
   */
  private readonly owners = new Map<number, Inst>();
  private variable: Inst;
  private base = 0;

  constructor(private readonly entry: EntryPoint) {
    this.cx = entry.inst.cx;
    this.variable = entry.inst;
  }

  place(variable: Inst): void {
    const { cx } = this;
    const { model } = this.entry;
    if (variable.decoration(Decoration.BuiltIn)) return;
    this.variable = variable;
    const location = variable.decoration(Decoration.Location);
    if (variable.type.storageClass === StorageClass.TileImageEXT) {
      this.enter(Space.TileImage, 0);
      if (location) this.claim(location.value, 0, 1);
      return;
    }
    const isOutput = variable.type.storageClass === StorageClass.Output;
    const isPatch = variable.isDecorated(Decoration.Patch);
    const isPerVertex = variable.isDecorated(Decoration.PerVertexKHR);
    const index = variable.decoration(Decoration.Index);
    let type = variable.type.element;
    if (index && !(isOutput && model === ExecutionModel.Fragment))
      return this.fail("index", "has an Index, which is only for outputs of a Fragment stage");
    if (isPerVertex && model !== ExecutionModel.Fragment)
      return this.fail("per-vertex", "is PerVertexKHR, which is only for a Fragment stage", "PerVertexKHR-06777");
    if (isPerVertex && !type.isArray)
      return this.fail("per-vertex", `is PerVertexKHR, so it must be an array, but it is ${type}`, "Input-06778");
    const isArrayed =
      model === ExecutionModel.TessellationControl
        ? !isPatch
        : !isOutput &&
          (isPerVertex ||
            model === ExecutionModel.Geometry ||
            (model === ExecutionModel.TessellationEvaluation && !isPatch));
    if (isArrayed && type.isArray) type = type.element;
    if (type.isBroken || type.inst.isDecorated(Decoration.BuiltIn)) return;

    const hasStreams = model === ExecutionModel.Geometry && cx.has(Capability.GeometryStreams);
    const stream = hasStreams ? (variable.decoration(Decoration.Stream)?.value ?? 0) : 0;
    this.enter(
      isPatch ? Space.Patch : isOutput ? Space.Output + stream : Space.Input,
      location && index?.value === 1 ? 1 : 0,
    );
    if (location) this.placeWhole(type, location.value, variable.decoration(Decoration.Component)?.value ?? 0);
    else if (type.inst.isDecorated(Decoration.Block)) this.placeMembers(type);
    else this.fail("location", "needs a Location", type.op === Op.TypeStruct ? "Location-04917" : "Location-04916");
  }

  private enter(space: number, index: number): void {
    this.base = (2 * space + index) * 4 * MAX_LOCATIONS;
  }

  private placeWhole(type: Type, location: number, component: number): void {
    const element = type.op === Op.TypeArray ? type.element : type;
    const step = this.countOf(element);
    const length = element === type ? 1 : Math.max(1, type.count);
    if (step > 0) this.claimEach(location, length, step, component, componentCount(element));
  }

  private placeMembers(block: Type): void {
    const locations: (number | undefined)[] = [];
    const components: (number | undefined)[] = [];
    for (const { kind, member, value } of block.inst.decorations) {
      const given = kind === Decoration.Location ? locations : kind === Decoration.Component ? components : null;
      if (given && member >= 0 && (given[member] ??= value) !== value)
        return this.fail("location", `has two values of ${decorationName(kind)} on member ${member}`);
    }
    for (const [i, type] of block.members.entries()) {
      const location = locations[i];
      if (location === undefined)
        return this.fail("location", `needs a Location, on itself or on member ${i} of ${block}`, "Location-04919");
      const count = this.countOf(type);
      const width = componentCount(type);
      const length = type.op === Op.TypeArray && width > 0 && width < 4 ? count : 1;
      if (count < 0 || !this.claimEach(location, length, count / length, components[i] ?? 0, width)) return;
    }
  }

  private countOf(type: Type): number {
    const count = locationCount(type);
    if (count === PLACED)
      this.fail("location", `has a Location, so the members within ${type} cannot have theirs`, "Location-04918");
    if (count === UNPLACEABLE)
      this.fail("type", `holds ${type}, but only numbers and what is made of them can have a location`);
    return count;
  }

  /** Claims `length` elements, `step` locations apart, of `width` components each or with 0 all of them. */
  private claimEach(location: number, length: number, step: number, component: number, width: number): boolean {
    for (let i = 0, at = location; i < length && at < MAX_LOCATIONS; i++, at += step) {
      if (!this.claim(at, width > 0 ? component : 0, width || 4 * step)) return false;
    }
    return true;
  }

  private claim(location: number, component: number, count: number): boolean {
    const start = 4 * location + component;
    for (let i = start; i < Math.min(start + count, 4 * MAX_LOCATIONS); i++) {
      const owner = this.owners.get(this.base + i);
      if (owner) {
        const { storageClass } = this.variable.type;
        const vuid =
          storageClass === StorageClass.TileImageEXT
            ? "TileImageEXT-08723"
            : `OpEntryPoint-0872${storageClass === StorageClass.Input ? 1 : 2}`;
        const other = owner === this.variable ? "another of its members" : `${owner}`;
        this.fail("overlap", `takes component ${i % 4} of location ${i >> 2}, and so does ${other}`, vuid);
        return false;
      }
      this.owners.set(this.base + i, this.variable);
    }
    return true;
  }

  private fail(code: string, message: string, vuid?: string): void {
    const { variable } = this;
    const subject = `the ${className(variable.type.storageClass)} variable ${variable}`;
    failAs(`interface/${code}`, variable, `${subject} of ${quote(this.entry.name)} ${message}`, {
      vuid,
    });
  }
}

/** The VUID by which an entry point has at most one variable of a storage class. */
function singleVuid(storageClass: StorageClass, cx: Context): string | undefined {
  if (storageClass === StorageClass.PushConstant)
    return cx.has(Capability.PushConstantBanksNV) ? undefined : "OpVariable-06673";
  if (storageClass === StorageClass.IncomingRayPayloadKHR) return "IncomingRayPayloadKHR-04700";
  if (storageClass === StorageClass.HitAttributeKHR) return "HitAttributeKHR-04702";
  return storageClass === StorageClass.IncomingCallableDataKHR ? "IncomingCallableDataKHR-04706" : undefined;
}

function checkVulkanStage({ entry, listed }: Stage, cx: Context): void {
  // The models up to Fragment are those of the classic pipeline.
  const locations = entry.model <= ExecutionModel.Fragment ? new Locations(entry) : null;
  const singles: StorageClass[] = [];
  for (const variable of listed) {
    const { type } = variable;
    if (!isVariable(variable.op) || type.op !== Op.TypePointer || type.isBroken) continue;
    const vuid = singleVuid(type.storageClass, cx);
    if (vuid && singles.includes(type.storageClass)) {
      const name = className(type.storageClass);
      cx.report(entry.inst, `${quote(entry.name)} can list one ${name} variable, but ${variable} is another`, { vuid });
    } else if (vuid) singles.push(type.storageClass);
    if (isInOrOut(type.storageClass) && type.element.has & Has.Encoded) {
      const message = `an input or output cannot hold floats with an encoding, but ${variable} is ${type.element}`;
      failAs("interface/type", variable, message, {
        vuid: type.element.has & Has.BFloat16 ? "OpTypeFloat-10370" : "OpTypeFloat-10823",
      });
    }
    if (isInOrOut(type.storageClass) || type.storageClass === StorageClass.TileImageEXT) locations?.place(variable);
  }
}

function checkListed(cx: Context): void {
  const stages = cx.memo(findStages);
  const mustList = ({ type }: Inst): boolean =>
    type.isPointer && (cx.minor < 4 ? isInOrOut(type.storageClass) : type.storageClass !== StorageClass.Function);
  // Most modules list every variable for every entry point, and then it does not matter which uses what.
  const needed = cx.variables.filter(mustList);
  if (stages.every(({ listed }) => needed.every((variable) => listed.has(variable)))) return;
  const used = new Array<Inst[] | undefined>(cx.functions.length);
  for (const global of cx.memo(findReferences).variables) {
    if (!mustList(global.inst)) continue;
    for (const { sites } of global.withUsers())
      for (const { inst } of sites) (used[inst.fn!.index] ??= []).push(global.inst);
  }
  const reached = new Reached<Fn, Inst>(
    (fn) => fn.callees,
    (fn) => used[fn.index] ?? NONE,
  );
  for (const { entry, listed } of stages) {
    for (const variable of entry.fn ? reached.from(entry.fn) : NONE) {
      if (listed.has(variable)) continue;
      const message = `${entry} uses ${variable}, but does not list it`;
      cx.report(variable, message, { hint: `add ${variable} to the OpEntryPoint` });
    }
  }
}

export const interfaceRules: Topic = () => [
  moduleRule("interface/unlisted", checkListed),
  moduleRule("interface/type", (cx) => {
    if (!cx.isVulkan) return;
    for (const variable of cx.variables) {
      if (
        !isInOrOut(variable.type.storageClass) ||
        (variable.type.element.has & (Has.Pointer | Has.LogicalPointer)) !== Has.Pointer
      )
        continue;
      const message = `an input or output cannot hold a PhysicalStorageBuffer pointer, but ${variable} is ${variable.type.element}`;
      cx.report(variable, message, { vuid: "Input-09557", hint: "pass the address as a u64 or a u32x2" });
    }
  }),
  moduleRule("interface/duplicate", (cx) => {
    if (cx.isVulkan) for (const stage of cx.memo(findStages)) checkVulkanStage(stage, cx);
  }),
];
