// Removes the pointers and handles that are chosen at run time or leave a construct, and arithmetic on pointers.
//
//   p = c ? &a[i] : &b[j]         tag, x, y = c ? (0, i, 0) : (1, 0, j)
//   v = load (p + 1)              v = switch tag { 0: load a[x + 1]; 1: load b[y + 1] }
//
// A param of a label becomes the inputs of each route that it can take, and a tag if there are several. Each use makes
// the pointer again. It must not touch a use whose pointers are plain chains from a variable.
import { withArgs } from "../../../ir/clone.js";
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { paramsFedBy, passedAt } from "../../../ir/facts/jumps.js";
import { baseOf } from "../../../ir/facts/memory.js";
import { asSelect } from "../../../ir/generated/operands.js";
import { NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, endsRegion, IrOp, isConditionalJump, resolve, type Label, type Node } from "../../../ir/nodes.js";
import type { Region } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { typeOf } from "../../../ir/values.js";
import { eachNode, eachRegion, resolveArgs, rewriteNodes } from "../../../ir/walk.js";
import { MAX_WGSL_ADDED_INSTRUCTIONS } from "../../../limits.js";
import { isPointerChain } from "../../../spec/classes.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { follow, indexAs, isReference, isRouteStep, refuseRoute, shapeOf, trace, withInputs } from "./routes.js";

/** How many routes one use may have to choose between. */
const MAX_ROUTES = 64;
/** Each round follows pointers over one more back edge. */
const MAX_ROUNDS = 32;

/** One shape of route that a param can take. */
interface Option {
  /** The route, with `inputs` in it. */
  readonly route: Node;
  readonly inputs: readonly Node[];
}

/** What stands for a param. */
interface Choice {
  /** By `shapeOf`. The tag counts them in order. */
  readonly options: Map<string, Option>;
  readonly tag: Node;
}

/** Emits a use for one route of each operand, and gives its results. */
type Leaf = (b: NodeBuilder, routes: Node[]) => Node[];

const isComparison = (op: number): boolean => op >= Op.PtrEqual && op <= Op.PtrDiff;

const paramsOf = ({ options, tag }: Choice): Node[] =>
  (options.size > 1 ? [tag] : []).concat([...options.values()].flatMap(({ inputs }) => inputs));

export function resolveChoices(translation: Translation, fn: Node): void {
  new Chooser(translation, bodyOf(fn)).run();
}

class Chooser {
  private readonly program: Program;
  private readonly choices = new Map<Node, Choice>();
  /** For each pointer and handle that is made again at its uses: the params that it comes from. */
  private readonly sources = new Map<Node, readonly Node[]>();
  /** The jumps and loops that pass pointers or handles, and the labels that take them. */
  private readonly feeders: Node[] = [];
  private readonly labels: Label[] = [];
  private room = MAX_WGSL_ADDED_INSTRUCTIONS;

  constructor(
    private readonly translation: Translation,
    private readonly body: Region,
  ) {
    this.program = translation.program;
  }

  run(): void {
    const { body } = this;
    rewriteNodes(body, (node) => this.branchForSelect(node));
    eachNode(body.nodes, (node) => this.note(node));
    for (let round = 0; this.findOptions(); round++)
      if (round === MAX_ROUNDS) refuseRoute(this.translation, this.feeders[0]);
    eachRegion(body, (region) => this.rewrite(region));
    for (const label of this.labels)
      label.params = label.params.flatMap((it) => (this.choices.has(it) ? paramsOf(this.choices.get(it)!) : it));
  }

  private branchForSelect(node: Node): Node[] | undefined {
    if (node.op !== Op.Select || !isReference(node.type)) return undefined;
    const { condition, object1, object2 } = asSelect(node);
    const b = new NodeBuilder(this.program, [], node.loc);
    [node.replacement] = b.if(
      condition,
      [typeOf(node)],
      () => [object1],
      () => [object2],
    );
    resolve(node).name = node.name;
    return b.nodes;
  }

  private note(node: Node): void {
    resolveArgs(node);
    const { op, control } = node;
    if (control !== null)
      for (const label of [control.merge, ...control.regions.map((it) => it.entry)]) this.noteLabel(label);
    if (paramsFedBy(node).some(({ type }) => isReference(type))) this.feeders.push(node);
    if (!isReference(node.type) || op === Op.Variable || op === Op.Undef || op === Op.ImageTexelPointer) return;
    if (!isRouteStep(node)) refuseRoute(this.translation, node);
    if (isPointerChain(op) || node.args.some((it) => this.sources.has(it)))
      this.sources.set(node, this.sourcesOf(node.args));
  }

  private noteLabel(label: Label): void {
    const params = label.params.filter(({ type }) => isReference(type));
    if (params.length > 0) this.labels.push(label);
    for (const param of params) {
      const tag = this.program.node(IrOp.Param, this.program.intType());
      tag.name = `${param.name ?? "pointer"}_choice`;
      this.choices.set(param, { options: new Map(), tag });
      this.sources.set(param, [param]);
    }
  }

  private sourcesOf(values: readonly Node[]): Node[] {
    return [...new Set(values.flatMap((it) => this.sources.get(it) ?? []))];
  }

  /** Adds the routes that each jump can pass to its params, and returns whether any was new. */
  private findOptions(): boolean {
    const { program } = this;
    let isGrown = false;
    for (const feeder of this.feeders) {
      paramsFedBy(feeder).forEach((param, place) => {
        const options = this.choices.get(param)?.options;
        if (!options) return;
        this.branch(new NodeBuilder(program, []), feeder, [passedAt(feeder, place)], [], (_, [route]) => {
          const values: Node[] = [];
          const key = shapeOf(route, values);
          if (options.has(key)) return [];
          const inputs = values.map((it) => program.node(IrOp.Param, typeOf(it)));
          for (const input of inputs) input.name = `${param.name ?? "pointer"}_index`;
          let at = 0;
          options.set(key, { route: withInputs(program, route, () => inputs[at++]), inputs });
          isGrown = true;
          return [];
        });
      });
    }
    return isGrown;
  }

  /** Emits `leaf` for each way in which `values` can be made, under switches on the tags, and gives the results. */
  private branch(b: NodeBuilder, user: Node, values: readonly Node[], types: readonly Node[], leaf: Leaf): Node[] {
    const { translation } = this;
    const params = this.sourcesOf(values);
    const count = params.reduce((product, it) => product * this.choices.get(it)!.options.size, 1);
    if (count === 0 || values.some(({ op }) => op === Op.Undef)) return this.zeros(types);
    if (count > MAX_ROUTES || params.length > MAX_ROUTES || (this.room -= count) < 0)
      translation.stop(
        user,
        "too many pointers, textures or samplers are chosen between",
        "choose by an index into one array",
      );
    const chosen = new Map<Node, Node>();
    const choose = (b: NodeBuilder, at: number): Node[] => {
      if (at === params.length)
        return leaf(
          b,
          values.map((it) => trace(b, it, chosen) ?? refuseRoute(translation, user)),
        );
      const { options, tag } = this.choices.get(params[at])!;
      const arms = [...options.values()].map(({ route }) => (b: NodeBuilder): Node[] => {
        chosen.set(params[at], route);
        return choose(b, at + 1);
      });
      if (arms.length === 1) return arms[0](b);
      return b.switch(
        tag,
        types,
        arms.map((body, i) => (i < arms.length - 1 ? { values: [i], body } : { isDefault: true, body })),
      );
    };
    return choose(b, 0);
  }

  private zeros(types: readonly Node[]): Node[] {
    return types.map((type) => this.program.global(Op.ConstantNull, type));
  }

  private rewrite(region: Region): void {
    const nodes: Node[] = [];
    for (const node of region.nodes) {
      if (this.sources.has(node)) continue;
      const b = new NodeBuilder(this.program, nodes, node.loc);
      if (paramsFedBy(node).some((it) => this.choices.has(it))) {
        // Nothing may stand between a loop's exit test and its back edge.
        const test = node.op === IrOp.Jump && isConditionalJump(nodes.at(-1)?.op ?? Op.Nop) ? nodes.pop() : undefined;
        this.feed(b, node);
        if (test) nodes.push(test);
        nodes.push(node);
      } else if (!isComparison(node.op) && !node.args.some((it) => this.sources.has(it))) nodes.push(node);
      else if (!onlyDescribes(node)) this.use(b, node);
    }
    region.nodes = nodes;
  }

  /** Makes a jump or a loop pass tags and inputs in the place of pointers and handles. */
  private feed(b: NodeBuilder, feeder: Node): void {
    const params = paramsFedBy(feeder);
    const passed = params.flatMap((param, place) => {
      const value = passedAt(feeder, place);
      const choice = this.choices.get(param);
      if (!choice) return value;
      const types = paramsOf(choice).map(typeOf);
      if (types.length === 0) return [];
      return this.branch(b, feeder, [value], types, (_, [route]) => {
        const values: Node[] = [];
        const options = [...choice.options.values()];
        const taken = choice.options.get(shapeOf(route, values))!;
        const tag = options.length > 1 ? [this.program.uint(options.indexOf(taken))] : [];
        return tag.concat(options.flatMap((it) => (it === taken ? values : this.zeros(it.inputs.map(typeOf)))));
      });
    });
    feeder.args = feeder.args.slice(0, feeder.argCount - params.length).concat(passed);
  }

  private use(b: NodeBuilder, node: Node): void {
    if (node.control !== null || endsRegion(node.op) || isReference(node.type)) refuseRoute(this.translation, node);
    const operands = node.args.filter((it) => it.op !== Op.Function && isReference(it.type));
    const types = node.type === null || node.type.op === Op.TypeVoid ? [] : [typeOf(node)];
    const [result] = this.branch(b, node, operands, types, (b, routes) => {
      if (isComparison(node.op)) return [this.compare(b, node, routes)];
      // No valid run goes through a null pointer. A call can pass one on, which is refused later.
      if (node.op !== Op.FunctionCall && routes.some((it) => baseOf(it).op === Op.ConstantNull))
        return this.zeros(types);
      const args = node.args.map((it) => (operands.includes(it) ? follow(b, routes[operands.indexOf(it)], node) : it));
      const copy = b.add(withArgs(this.program, node, args));
      return types.map(() => copy);
    });
    node.replacement = result ?? null;
  }

  /** `OpPtrEqual`, `OpPtrNotEqual` or `OpPtrDiff` of two routes. */
  private compare(b: NodeBuilder, node: Node, routes: readonly Node[]): Node {
    const { program } = this;
    if (routes.length !== 2 || routes.some(({ op }) => op !== Op.AccessChain)) refuseRoute(this.translation, node);
    const [left, right] = routes.map(({ args }) => args);
    const type = typeOf(node);
    const isAlike = left[0] === right[0] && left.length === right.length;
    if (node.op === Op.PtrDiff) {
      // The difference is defined only within one array.
      if (!isAlike || left.length < 2) return this.zeros([type])[0];
      return b.emit(Op.ISub, type, [indexAs(b, left.at(-1)!, type), indexAs(b, right.at(-1)!, type)]);
    }
    let isEqual = program.bool(isAlike);
    for (let i = 1; isAlike && i < left.length; i++) {
      if (left[i] === right[i]) continue;
      const test = b.emit(Op.IEqual, type, [left[i], indexAs(b, right[i], typeOf(left[i]))]);
      isEqual = isEqual.op === Op.ConstantTrue ? test : b.emit(Op.LogicalAnd, type, [isEqual, test]);
    }
    return node.op === Op.PtrEqual ? isEqual : b.emit(Op.LogicalNot, type, [isEqual]);
  }
}
