// Finds the inputs and outputs of each entry point, and who uses them. Each member of a struct becomes a variable of its
// own, which also shows that most of `gl_PerVertex` is never used.
//
//   p = chain block, 1, i; store p, x    =>    p = chain block_member1, i; store p, x
import { partIndex } from "../../../ir/facts/composite-indices.js";
import { asStore } from "../../../ir/generated/operands.js";
import { addVariable, newVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { appended, bodyOf, EMPTY, resolve, type Node } from "../../../ir/nodes.js";
import type { EntryPoint } from "../../../ir/program.js";
import { pointeeOf } from "../../../ir/types.js";
import { badArgument, typeOf, variableStorageClass } from "../../../ir/values.js";
import { eachNode, rewriteNodes } from "../../../ir/walk.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Entry, Translation } from "../../translation.js";
import { nameOf } from "./built-ins.js";
import { readParts, type Part } from "./parts.js";

const isInterface = (variable: Node): boolean =>
  variable.op === Op.Variable &&
  (variableStorageClass(variable) === StorageClass.Input || variableStorageClass(variable) === StorageClass.Output);

/** What an entry point declares or uses. No part here is a struct. */
export interface Signature {
  readonly entry: Entry;
  readonly inputs: Part[];
  readonly outputs: Part[];
  /** The variables that it reaches; nothing if it is the only entry point, and so reaches all that are used. */
  readonly reached: ReadonlySet<Node> | undefined;
}

export const isUsed = ({ reached }: Signature, { users, variable }: Part): boolean =>
  users.length > 0 && (reached === undefined || reached.has(variable!));

/** Whether no function but that of the entry point refers to it. */
export const isOwn = ({ entry }: Signature, { users }: Part): boolean => users.length === 1 && users[0] === entry.fn;

export class InterfaceVariables {
  /** By variable. One that is refused has `undefined`. */
  private readonly parts = new Map<Node, Part | undefined>();

  constructor(private readonly translation: Translation) {}

  /** It takes the variables out of the survey, since most of them are about to vanish. */
  signatures(): Signature[] {
    const { entries, survey } = this.translation;
    const declared = entries.map(({ fn, source }) => this.declaredBy(fn, source));
    for (const [fn, { variables }] of survey.functions) this.findUses(fn, variables);
    for (let i = 0; i < entries.length; i++)
      for (const part of declared[i]) if (part.initializer) this.use(part, entries[i].fn);
    const signatures = entries.map((entry, i) => ({
      entry,
      inputs: declared[i].filter((part) => !part.isOutput),
      outputs: declared[i].filter((part) => part.isOutput),
      reached: entries.length > 1 ? survey.variablesOf(entry.fn) : undefined,
    }));
    for (const { variables } of survey.functions.values()) removeInterface(variables);
    return signatures;
  }

  private declaredBy(fn: Node, source: EntryPoint): Part[] {
    const { survey } = this.translation;
    const { variables, calls } = survey.functions.get(fn)!;
    const all = new Set<Node>();
    for (const variable of source.interface) if (isInterface(resolve(variable))) all.add(resolve(variable));
    for (const variable of calls.length > 0 ? survey.variablesOf(fn) : variables)
      if (isInterface(variable)) all.add(variable);
    const parts: Part[] = [];
    for (const variable of all) {
      if (!this.parts.has(variable)) this.parts.set(variable, readParts(this.translation, variable));
      addUnsplit(parts, this.parts.get(variable));
    }
    return parts;
  }

  private findUses(fn: Node, variables: readonly Node[]): void {
    let hasStruct = false;
    for (const variable of variables) {
      const part = isInterface(variable) ? this.parts.get(variable) : undefined;
      if (part?.isSplit) hasStruct = true;
      else if (part) part.users = appended(part.users, fn);
    }
    if (hasStruct) rewriteNodes(bodyOf(fn), (node) => this.split(node, fn));
  }

  /** The variable through which `fn` reaches a part. */
  private use(part: Part, fn: Node): Node {
    const { program, survey } = this.translation;
    if (part.variable === undefined) {
      part.variable = placedAt(part.origin, newVariable(program, part.storageClass, part.type, { name: part.name }));
      if (part.isSplit) this.parts.set(part.variable, part);
    }
    if (part.users.at(-1) !== fn && part.users[0] !== fn) {
      part.users = appended(part.users, fn);
      survey.functions.get(fn)!.variables.push(part.variable);
    }
    return part.variable;
  }

  private split(node: Node, fn: Node): readonly Node[] | undefined {
    const { op } = node;
    if (op !== Op.Load && op !== Op.Store && !derivesPointer(node)) return undefined;
    const pointer = resolve(node.arg(0));
    const part = isInterface(pointer) ? this.parts.get(pointer) : undefined;
    if (!part?.isSplit) return undefined;
    if (derivesPointer(node)) return this.splitChain(node, part, fn);
    const b = new NodeBuilder(this.translation.program, [], node.loc);
    if (op === Op.Load) node.replacement = this.load(b, part, fn);
    else this.store(b, part, asStore(node).object, fn);
    return b.nodes.map((it) => placedAt(node, it));
  }

  private splitChain(chain: Node, part: Part, fn: Node): readonly Node[] | undefined {
    let next = 1;
    for (; part.isSplit && next < chain.argCount; next++) {
      const member = partIndex(part.type, chain.arg(next));
      if (member < 0) throw badArgument(chain, "selects no member of its struct");
      part = part.parts[member];
    }
    if (next < chain.argCount) return void (chain.args = [this.use(part, fn), ...chain.args.slice(next)]);
    chain.replacement = this.use(part, fn);
    return EMPTY;
  }

  private load(b: NodeBuilder, part: Part, fn: Node): Node {
    if (!part.isSplit) return b.emit(Op.Load, part.type, [this.use(part, fn)]);
    const members = part.parts.map((member) => this.load(b, member, fn));
    return b.emit(Op.CompositeConstruct, part.type, members);
  }

  private store(b: NodeBuilder, part: Part, value: Node, fn: Node): void {
    if (!part.isSplit) return void b.emit(Op.Store, null, [this.use(part, fn), value]);
    part.parts.forEach((member, i) =>
      this.store(b, member, b.emit(Op.CompositeExtract, member.type, [value], [i]), fn),
    );
  }
}

/** Whether its first arg, if that is a pointer, is where its result points into. */
const derivesPointer = ({ op }: Node): boolean =>
  op === Op.AccessChain || op === Op.InBoundsAccessChain || op === Op.CopyObject;

function addUnsplit(parts: Part[], part: Part | undefined): void {
  if (part?.isSplit) for (const member of part.parts) addUnsplit(parts, member);
  else if (part) parts.push(part);
}

function removeInterface(variables: Node[]): void {
  let kept = 0;
  for (const variable of variables) if (!isInterface(variable)) variables[kept++] = variable;
  variables.length = kept;
}

/** Gives a new node the place of the one that it stands for. */
export function placedAt({ loc, wordOffset }: Node, node: Node): Node {
  node.loc = loc;
  node.wordOffset = wordOffset;
  return node;
}

/** The `Private` variables that stand for inputs and outputs which several functions refer to. */
export class PrivateCopies {
  private readonly copies = new Map<Part, Node>();

  constructor(private readonly translation: Translation) {}

  /** The copy of a part, which the function of an entry point is about to refer to. */
  of(part: Part, { fn }: Entry): Node {
    const { program, survey } = this.translation;
    let copy = this.copies.get(part);
    if (copy === undefined) {
      copy = placedAt(part.origin, addVariable(program, StorageClass.Private, part.type, { name: nameOf(part) }));
      part.variable!.replacement = copy;
      this.copies.set(part, copy);
      for (const user of part.users) survey.functions.get(user)!.variables.push(copy);
    }
    if (!part.users.includes(fn)) survey.functions.get(fn)!.variables.push(copy);
    return copy;
  }

  /** Corrects the storage class of the pointers into the copies, by which other passes tell what may change. */
  retypePointers(): void {
    if (this.copies.size === 0) return;
    const { program } = this.translation;
    const pointers = new Set(this.copies.values());
    for (const fn of new Set([...this.copies.keys()].flatMap(({ users }) => users)))
      eachNode(bodyOf(fn).nodes, (node) => {
        const pointee = derivesPointer(node) && pointers.has(resolve(node.arg(0))) && pointeeOf(typeOf(node));
        if (!pointee) return;
        node.type = program.pointerType(StorageClass.Private, pointee);
        pointers.add(node);
      });
  }
}
