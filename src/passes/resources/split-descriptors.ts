// Gives each element of an array of descriptors, and each member of a struct of them, a variable and a binding of its own.
//
//   binding 2: texture maps[3];  … maps[1] …    →    binding 3: texture "maps[1]";  … "maps[1]" …
//
// An application binds by the result, so a variable that cannot be split is an error, and is never just left whole.
import { listFor } from "../../binary/get-or-insert.js";
import { withArgs } from "../../ir/clone.js";
import { constantValue } from "../../ir/constants.js";
import { describeNode } from "../../ir/describe.js";
import { partIndex } from "../../ir/facts/composite-indices.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { baseOf, isAccessChain } from "../../ir/facts/memory.js";
import { asAccessChain } from "../../ir/generated/operands.js";
import { bodyOf, EMPTY, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { forgetInGlobals } from "../../ir/rewrite/debug-values.js";
import { visit } from "../../ir/visit.js";
import { become, rewriteNodes } from "../../ir/walk.js";
import { Op } from "../../spec/generated/enums.js";
import { cannotSplit, dataOf, DescriptorParts, type SplitDescriptorsOptions } from "./descriptor-parts.js";

/**
 * Splits arrays and structs of descriptors into variables with the bindings and names that spirv-opt gives them. An
 * index that is not a constant, a use of the whole, or a binding that is taken is a `SpirvError` with the code
 * `optimize/descriptor-split`.
 */
export const splitDescriptors = (options: SplitDescriptorsOptions = {}): Pass => ({
  name: "split-descriptors",
  run(program) {
    const { arrays = true, structs = true } = options;
    const parts = new DescriptorParts(program, { arrays, structs });
    if (parts.wholes.size > 0) new Splitter(program, parts).run();
    return parts.wholes.size;
  },
});

/** A value that is all of a variable that is to go, and the load that read it or something that holds it. */
interface LoadedWhole {
  readonly whole: Node;
  readonly load: Node;
}

class Splitter {
  private readonly loaded = new Map<Node, LoadedWhole>();
  /** For each load of a whole, the loads of its parts. They stand where it did, since a buffer may change later. */
  private readonly partLoads = new Map<Node, Node[]>();

  constructor(
    private readonly program: Program,
    private readonly parts: DescriptorParts,
  ) {}

  run(): void {
    const { program, parts, loaded, partLoads } = this;
    for (const fn of program.functions) {
      rewriteNodes(bodyOf(fn), (node) => (this.redirect(node) ? EMPTY : undefined));
      rewriteNodes(bodyOf(fn), (node) => (loaded.has(node) ? (partLoads.get(node) ?? EMPTY) : undefined));
    }
    for (const entryPoint of program.entryPoints)
      entryPoint.interface = entryPoint.interface.flatMap((variable) => parts.leavesOf(resolve(variable)));
    forgetInGlobals(program, (arg) => parts.wholes.has(resolve(arg)));
    program.globals = program.globals.filter((node) => !parts.wholes.has(node));
    visit(program, { use: (value, user) => this.refuseWhole(value, user) });
    parts.refuseOverlaps();
  }

  private wholeBehind(value: Node): Node | undefined {
    return this.parts.wholes.has(value) ? value : this.loaded.get(value)?.whole;
  }

  private refuseWhole(value: Node, user: Node | null): void {
    const whole = this.wholeBehind(value);
    if (!whole) return;
    const reason = `${user ? describeNode(user) : "an execution mode"} uses it as a whole; optimize the module first`;
    throw cannotSplit(this.parts.originOf(whole), reason, user ?? whole);
  }

  /** Points a node at the parts, and tells whether it can go. */
  private redirect(node: Node): boolean {
    const { op } = node;
    if (isDebugNode(node)) return node.args.some((arg) => this.wholeBehind(resolve(arg)));
    if (node.argCount === 0 || !this.wholeBehind(baseOf(node))) return false;
    const base = baseOf(node);
    if (op === Op.CopyObject) node.replacement = base;
    else if (isAccessChain(op)) this.redirectChain(node);
    else if (op === Op.Load) this.loaded.set(node, { whole: base, load: node });
    else if (op === Op.CompositeExtract) this.redirectExtract(node, this.loaded.get(base)!);
    return node.replacement !== null;
  }

  private redirectChain(chain: Node): void {
    const { parts } = this;
    const { base, indexes } = asAccessChain(chain);
    let [variable, used] = [base, 0];
    for (; used < indexes.length && parts.wholes.has(variable); used++) {
      const index = partIndex(dataOf(variable), indexes[used]);
      if (index < 0) {
        const fault =
          constantValue(indexes[used]) === undefined
            ? "is not a constant; optimize first, if unrolling or inlining would make it one"
            : "is out of range";
        throw cannotSplit(parts.originOf(base), `an index of ${describeNode(chain)} ${fault}`, chain);
      }
      variable = parts.partOf(variable, index);
    }
    if (used === indexes.length) chain.replacement = variable;
    else chain.args = [variable, ...indexes.slice(used)];
  }

  private redirectExtract(extract: Node, { whole, load }: LoadedWhole): void {
    const { parts } = this;
    const path = extract.literals;
    let [variable, used] = [whole, 0];
    while (used < path.length && parts.wholes.has(variable)) variable = parts.partOf(variable, path[used++]);
    if (parts.wholes.has(variable)) {
      this.loaded.set(extract, { whole: variable, load });
      return;
    }
    const part = withArgs(this.program, load, [variable, ...load.args.slice(1)]);
    part.type = dataOf(variable);
    listFor(this.partLoads, load).push(part);
    if (used === path.length) extract.replacement = part;
    else become(extract, Op.CompositeExtract, [part], path.slice(used));
  }
}
