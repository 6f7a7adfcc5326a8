// The variables that take the place of an array or a struct of descriptors. Applications find them by binding and by
// name, so both are exactly those of spirv-opt: parts count up from the binding of the whole, used or not.
//
//   binding 4: struct { texture maps[2]; sampler s; } m    →    4: m.maps[0]    5: m.maps[1]    6: m.s
import { getOrInsert } from "../../binary/get-or-insert.js";
import type { SpirvError } from "../../error.js";
import { Attribute, decorationValue } from "../../ir/attributes.js";
import { describeNode, errorAt } from "../../ir/describe.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import { isKnownOutside } from "../../ir/facts/decorations.js";
import { entryPointUses } from "../../ir/facts/entry-point-uses.js";
import { addVariable } from "../../ir/node-builder.js";
import { resolve, type Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { componentOf, isBlock, pointeeOf } from "../../ir/types.js";
import { typeOf, variableStorageClass } from "../../ir/values.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { Decoration, Op } from "../../spec/generated/enums.js";

/** What `splitDescriptors` splits. */
export interface SplitDescriptorsOptions {
  /** Arrays of a fixed length. Default: true. */
  arrays?: boolean;
  /** Structs that are not buffers, and arrays of those. Default: true. */
  structs?: boolean;
}

export const cannotSplit = (variable: Node, reason: string, at = variable): SpirvError =>
  errorAt(at, "optimize/descriptor-split", `${describeNode(variable)} cannot be split: ${reason}`);

export const dataOf = (variable: Node): Node => pointeeOf(typeOf(variable))!;
const bindingOf = (variable: Node): number | undefined => decorationValue(variable, Decoration.Binding);
const setOf = (variable: Node): number | undefined => decorationValue(variable, Decoration.DescriptorSet);

const isBuffer = (struct: Node): boolean =>
  isBlock(struct) || struct.decorations.some(({ kind }) => kind === Decoration.Offset);

/** How an array or a struct of descriptors takes up bindings. */
interface Span {
  /** `NaN` if a length is not yet specialized. */
  readonly count: number;
  /** Where each member of a struct starts. */
  readonly starts?: readonly number[];
  /** Whether it is a struct, or an array of structs. */
  readonly hasMembers: boolean;
}

export class DescriptorParts {
  /** The variables that are to go, the module's own and those made on the way down, each with its parts so far. */
  readonly wholes = new Map<Node, Map<number, Node>>();
  private readonly spans = new Map<Node, Span>();
  /** For each part, the module's own variable that it comes from. */
  private readonly origins = new Map<Node, Node>();

  constructor(
    private readonly program: Program,
    private readonly options: Required<SplitDescriptorsOptions>,
  ) {
    // A type comes before those that hold it, and before its variables.
    for (const node of program.globals) {
      if (node.op === Op.Variable) this.consider(node);
      else if (node.op === Op.TypeArray || (node.op === Op.TypeStruct && !isBuffer(node))) this.measure(node);
    }
  }

  private countOf(type: Node): number {
    return this.spans.get(resolve(type))?.count ?? 1;
  }

  private measure(type: Node): void {
    if (type.op === Op.TypeArray) {
      const element = componentOf(type)!;
      const hasMembers = this.spans.get(element)?.hasMembers ?? false;
      this.spans.set(type, { count: (partCount(type) || NaN) * this.countOf(element), hasMembers });
    } else {
      const starts = [0];
      for (const member of type.args) starts.push(starts.at(-1)! + this.countOf(member));
      this.spans.set(type, { count: starts.at(-1)!, starts, hasMembers: true });
    }
  }

  private consider(variable: Node): void {
    if (bindingOf(variable) === undefined || setOf(variable) === undefined || isKnownOutside(variable)) return;
    const { arrays, structs } = this.options;
    const type = dataOf(variable);
    const span = this.spans.get(type);
    if (!span || !((arrays && type.op === Op.TypeArray) || (structs && span.hasMembers))) return;
    if (Number.isNaN(span.count)) throw cannotSplit(variable, "a length in it can be specialized; freeze that first");
    if (variable.argCount > 0) throw cannotSplit(variable, "it has an initializer");
    this.wholes.set(variable, new Map());
  }

  originOf(variable: Node): Node {
    return this.origins.get(variable) ?? variable;
  }

  /** The variable for one element or member of a whole. It may be a whole itself. */
  partOf(whole: Node, index: number): Node {
    return getOrInsert(this.wholes.get(whole)!, index, () => this.addPart(whole, index));
  }

  private addPart(whole: Node, index: number): Node {
    const origin = this.originOf(whole);
    const type = dataOf(whole);
    const partType = componentOf(type, index)!;
    const { starts } = this.spans.get(type)!;
    const binding = bindingOf(whole)! + (starts ? starts[index] : index * this.countOf(partType));
    if (!(binding < 2 ** 32)) throw cannotSplit(origin, "its bindings would not fit in 32 bits");
    if (this.origins.size >= MAX_INSTRUCTION_WORDS)
      throw cannotSplit(origin, "the module would have more variables than an entry point can list");

    const suffix = starts ? `.${type.memberNames[index] ?? index}` : `[${index}]`;
    const inherited = whole.decorations.map((it) =>
      it.kind === Decoration.Binding ? Attribute.of(it.kind, [binding]) : it,
    );
    const own = type.decorations
      .filter(({ member, kind }) => member === index && !inherited.some((it) => it.kind === kind))
      .map(({ kind, literals, args }) => Attribute.of(kind, [...literals, ...args]));
    const part = addVariable(this.program, variableStorageClass(whole), partType, {
      name: whole.name === undefined ? undefined : whole.name + suffix,
      decorations: [...inherited, ...own],
    });
    part.wordOffset = whole.wordOffset;
    this.origins.set(part, origin);
    this.consider(part);
    this.followCounter(part, whole, index);
    return part;
  }

  /** HLSL gives an array of buffers an array of counters, so each element takes the counter at its own index. */
  private followCounter(part: Node, whole: Node, index: number): void {
    part.decorations = part.decorations.map((it) => {
      const counters = it.kind === Decoration.CounterBuffer && resolve(it.args[0]);
      // A counter has no counter of its own, and following one might never end.
      if (!counters || !this.wholes.has(counters) || counters.decorations.some(({ kind }) => kind === it.kind))
        return it;
      const isAlike = partCount(dataOf(counters)) === partCount(dataOf(whole));
      return isAlike ? Attribute.of(it.kind, [this.partOf(counters, index)]) : it;
    });
  }

  /** All that takes the place of a variable, in order; itself if it is no whole. */
  leavesOf(variable: Node): Node[] {
    const leaves: Node[] = [];
    for (const stack = [variable]; stack.length > 0;) {
      const top = stack.pop()!;
      if (!this.wholes.has(top)) {
        leaves.push(top);
        continue;
      }
      const parts: Node[] = [];
      for (let i = 0, count = partCount(dataOf(top)); i < count; i++) parts.push(this.partOf(top, i));
      for (const part of parts.reverse()) stack.push(part);
    }
    return leaves;
  }

  /** Throws if an entry point would now read two descriptors, which the module kept apart, from one binding. */
  refuseOverlaps(): void {
    for (const uses of entryPointUses(this.program).values()) {
      const taken = new Map<string, Node>();
      for (const variable of uses.keys()) {
        const [set, binding] = [setOf(variable), bindingOf(variable)];
        if (set === undefined || binding === undefined) continue;
        const other = getOrInsert(taken, `${set}:${binding}`, () => variable);
        const [moved, rival] = [variable, other]
          .map((it) => this.originOf(it))
          .sort((a, b) => bindingOf(a)! - bindingOf(b)!);
        if (bindingOf(moved) === bindingOf(rival)) continue;
        throw cannotSplit(
          moved,
          `a part of it would share binding ${binding} of set ${set} with ${describeNode(rival)}; ` +
            "rebind first, so that each element has a free binding",
        );
      }
    }
  }
}
