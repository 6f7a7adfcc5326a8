// Makes new code: instructions, jumps and whole constructs with their labels and params, and variables.
import { SpirvError } from "../error.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import type { Attribute } from "./attributes.js";
import { constantValue, numberLiterals } from "./constants.js";
import { EMPTY, endsRegion, IrOp, resolve, type Construct, type Label, type Loc, type Node } from "./nodes.js";
import type { Region } from "./nodes.js";
import type { Program } from "./program.js";
import { componentOf, viewAs } from "./types.js";
import { badArgument, typeOf } from "./values.js";

/** Fills a region. Unless it ends the region itself, a jump to `merge` follows, with the values that it returns. */
export type Arm = (b: NodeBuilder, merge: Label) => readonly Node[] | void;

/** A case of `NodeBuilder.switch`: the values that choose it, and its code. */
export interface Case {
  readonly values?: readonly (number | bigint)[];
  readonly isDefault?: boolean;
  readonly body: Arm;
}

/** Where the code of a loop can jump. */
export interface LoopLabels {
  /** Jump here, with the loop's results, to break. */
  readonly merge: Label;
  /** Jump here, with the next state, to continue. */
  readonly continuing: Label;
}

/** Fills a region of a loop, and returns the next state if that differs from `state`. */
export type LoopPart = (b: NodeBuilder, state: readonly Node[], labels: LoopLabels) => readonly Node[] | void;

/**
 * Appends new nodes to a list, such as a region's. A construct takes the types of its results, and returns the results.
 * @example
 * const program = new Program();
 * const uint = program.intType();
 * const { nodes, entry } = bodyOf(program.function(uint, [uint]));
 * const b = new NodeBuilder(program, nodes);
 * const isSmall = b.emit(Op.ULessThan, program.boolType(), [entry.params[0], program.uint(9)]);
 * const [least] = b.if(isSmall, [uint], () => [entry.params[0]], () => [program.uint(9)]);
 * b.emit(Op.ReturnValue, null, [least]);
 * verify(program);
 */
export class NodeBuilder {
  readonly program: Program;
  readonly nodes: Node[];
  /** The location of the nodes that it makes. */
  loc: Loc | null;

  constructor(program: Program, nodes: Node[], loc: Loc | null = null) {
    this.program = program;
    this.nodes = nodes;
    this.loc = loc;
  }

  /** Appends a node that stands nowhere else. */
  add(node: Node): Node {
    node.loc ??= this.loc;
    this.nodes.push(node);
    return node;
  }

  emit(op: number, type: Node | null, args: readonly Node[] = EMPTY, literals: readonly number[] = EMPTY): Node {
    return this.add(this.program.node(op, type, args, literals));
  }

  /** An `OpAccessChain` from a typed pointer, with the type that follows from the indexes. Numbers become constants. */
  accessChain(base: Node, ...indexes: readonly (Node | number)[]): Node {
    const { program } = this;
    const { storageClass, pointee } = viewAs(typeOf(base), "pointer");
    const args = indexes.map((index) => (typeof index === "number" ? program.uint(index) : index));
    const part = args.reduce((type, index) => type && componentOf(type, Number(constantValue(index))), pointee);
    if (!part) throw badArgument(base, "points to nothing that has a part at these indexes");
    return this.emit(Op.AccessChain, program.pointerType(storageClass, part), [base, ...args]);
  }

  jump(target: Label, values: readonly Node[] = EMPTY): void {
    this.emit(IrOp.Jump, null, values).target = target;
  }

  jumpIf(condition: Node, target: Label, values: readonly Node[] = EMPTY): void {
    this.emit(IrOp.JumpIf, null, [condition, ...values]).target = target;
  }

  jumpUnless(condition: Node, target: Label, values: readonly Node[] = EMPTY): void {
    this.emit(IrOp.JumpUnless, null, [condition, ...values]).target = target;
  }

  if(condition: Node, types: readonly Node[], then: Arm, otherwise?: Arm): Node[] {
    const construct = this.construct(IrOp.If, [condition], types);
    this.arm(construct, then);
    this.arm(construct, otherwise);
    return [...construct.merge.params];
  }

  scope(types: readonly Node[], body: Arm): Node[] {
    const construct = this.construct(IrOp.Scope, EMPTY, types);
    this.arm(construct, body);
    return [...construct.merge.params];
  }

  /** If no case is the default, an empty one is added; so a switch with results needs its own. */
  switch(selector: Node, types: readonly Node[], cases: readonly Case[]): Node[] {
    const construct = this.construct(IrOp.Switch, [selector], types);
    const all: readonly Partial<Case>[] = cases.some((it) => it.isDefault) ? cases : [...cases, { isDefault: true }];
    for (const { values = EMPTY, isDefault = false, body } of all) {
      const region = this.arm(construct, body);
      region.cases = values.flatMap((value) => numberLiterals(typeOf(selector), value));
      region.isDefault = isDefault;
    }
    return [...construct.merge.params];
  }

  /** Repeats `body` and then `continuing`, starting from the state `initial`, until one of them jumps to the merge. */
  loop(initial: readonly Node[], types: readonly Node[], body: LoopPart, continuing?: LoopPart): Node[] {
    const construct = this.construct(IrOp.Loop, initial, types);
    const stateTypes = initial.map(typeOf);
    const regions = [this.region(construct, stateTypes), this.region(construct, stateTypes)];
    const labels = { merge: construct.merge, continuing: regions[1].entry };
    [body, continuing].forEach((part, r) => {
      const state = regions[r].entry.params;
      this.fill(regions[r], regions[1 - r].entry, (b) => part?.(b, state, labels) ?? state);
    });
    return [...construct.merge.params];
  }

  private params(types: readonly Node[]): Node[] {
    return types.map((type) => this.program.node(IrOp.Param, type));
  }

  private construct(op: IrOp, args: readonly Node[], types: readonly Node[]): Construct {
    const construct = this.program.context.construct(op, args.map(resolve));
    construct.merge.params = this.params(types);
    construct.hints = [0];
    this.add(construct.node);
    return construct;
  }

  private region(construct: Construct, types: readonly Node[]): Region {
    const region = this.program.context.region(construct);
    region.entry.params = this.params(types);
    construct.regions.push(region);
    return region;
  }

  private arm(construct: Construct, arm: Arm | undefined): Region {
    const region = this.region(construct, EMPTY);
    this.fill(region, construct.merge, arm);
    return region;
  }

  private fill({ nodes }: Region, next: Label, arm: Arm | undefined): void {
    const b = new NodeBuilder(this.program, nodes, this.loc);
    const values = arm?.(b, next);
    if (nodes.length === 0 || !endsRegion(nodes[nodes.length - 1].op))
      b.jump(next, Array.isArray(values) ? values : EMPTY);
  }
}

export interface VariableOptions {
  name?: string;
  decorations?: readonly Attribute[];
  initializer?: Node;
}

/** A variable that holds a `type`, and stands nowhere yet. */
export function newVariable(program: Program, storage: StorageClass, type: Node, options: VariableOptions): Node {
  const { name, decorations = EMPTY, initializer } = options;
  const pointerType = program.pointerType(storage, type);
  const variable = program.node(Op.Variable, pointerType, initializer && [initializer], [storage]);
  variable.name = name;
  variable.decorations = decorations;
  return variable;
}

/**
 * Adds a global variable that holds a `type`. `lift` lists it in the interface of each entry point that uses it.
 * @example
 * const program = new Program();
 * const decorations = [Attribute.of(Decoration.Location, [2])];
 * const depth = addVariable(program, StorageClass.Output, program.floatType(), { name: "depth", decorations });
 * assert.equal(pointeeOf(typeOf(depth)), program.floatType());
 */
export function addVariable(program: Program, storage: StorageClass, type: Node, options: VariableOptions = {}): Node {
  if (storage === StorageClass.Function)
    throw new SpirvError("ir/argument", "a global cannot have Function storage; `Cursor.variable` adds a local one");
  const variable = newVariable(program, storage, type, options);
  program.globals.push(variable);
  return variable;
}
