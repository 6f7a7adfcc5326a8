import { findDecoration, sameLiterals } from "../../ir/attributes.js";
import { isVisibleAt } from "../../ir/facts/code-positions.js";
import { indexesArray, partCount, partIndex } from "../../ir/facts/composite-indices.js";
import { restrictsSubstitution } from "../../ir/facts/decorations.js";
import { openFunctions } from "../../ir/facts/frozen-functions.js";
import { indicesOf, Locals, type Local } from "../../ir/facts/local-variables.js";
import { isAccessChain, Memory, storageClassOf } from "../../ir/facts/memory.js";
import { bodyOf, EMPTY, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { componentOf, pointeeOf } from "../../ir/types.js";
import { Decoration, Op, StorageClass } from "../../spec/generated/enums.js";

/**
 * Removes copies into locals that `promote` must leave because they are indexed by variables. If a local is stored once,
 * before all its loads, with a value from read-only memory, the loads read that memory instead. If the value is a
 * constant, it becomes the initializer. A copy of an array of push constants stays, since Vulkan allows only a uniform
 * index into those.
 */
export const propagateCopies: Pass = {
  name: "propagate-copies",
  run(program) {
    let propagator: Propagator | undefined;
    for (const fn of openFunctions(program)) {
      if (bodyOf(fn).nodes.some((node) => node.op === Op.Variable)) (propagator ??= new Propagator(program)).run(fn);
    }
    return propagator?.changes ?? 0;
  },
};

/** Where in memory a value was read: a pointer, and the parts that were then taken out. */
interface Source {
  readonly pointer: Node;
  readonly path: readonly number[];
  /** The type that the memory has there. It differs from the value's at most in layout. */
  readonly type: Node;
}

/** How far back a value is followed. */
const MAX_DEPTH = 8;

class Propagator {
  changes = 0;
  private readonly program: Program;
  private readonly locals: Locals;
  private readonly memory: Memory;

  constructor(program: Program) {
    this.program = program;
    this.locals = new Locals(program);
    this.memory = new Memory(program);
  }

  run(fn: Node): void {
    const { locals } = this;
    locals.scan(fn);
    for (const local of locals.all) {
      const { variable, stores, loads } = local;
      if (local.escapes || stores.length !== 1 || variable.args.length > 0 || partCount(local.type) === 0) continue;
      const store = stores[0].node;
      if (store.args[0] !== variable) continue;
      const value = resolve(store.args[1]);
      if (value.op === Op.ConstantComposite || value.op === Op.ConstantNull) {
        // A load that the store does not reach is undefined, so it may see the constant too.
        variable.args = [value];
      } else {
        const source = this.sourceOf(value, 0);
        if (source === null) continue;
        locals.locate();
        if (!loads.every((load) => isVisibleAt(stores[0], load)) || !this.redirect(local, source)) continue;
      }
      locals.remove(store);
      this.changes++;
    }
    locals.commit();
  }

  private sourceOf(value: Node, depth: number): Source | null {
    const { op, args, literals } = value;
    if (depth > MAX_DEPTH || restrictsSubstitution(value)) return null;
    if (op === Op.Load) {
      const pointer = resolve(args[0]);
      return this.isStable(value, pointer) ? { pointer, path: EMPTY, type: resolve(value.type!) } : null;
    }
    if (op !== Op.CompositeExtract && op !== Op.CopyLogical && op !== Op.CompositeConstruct) return null;
    const first = args.length > 0 ? this.sourceOf(resolve(args[0]), depth + 1) : null;
    if (first === null || op === Op.CopyLogical) return first;
    if (op === Op.CompositeConstruct) return this.reassemble(value, first, depth);
    const type = literals.reduce((outer, index) => componentOf(outer, index)!, first.type);
    return { pointer: first.pointer, path: [...first.path, ...literals], type };
  }

  /** The source of a value that is put together from all the parts of one thing, in order. */
  private reassemble({ type, args }: Node, { pointer, path }: Source, depth: number): Source | null {
    if (path.length === 0) return null;
    const outer = path.slice(0, -1);
    const whole = outer.reduce((it, index) => componentOf(it, index)!, pointeeOf(resolve(pointer.type!))!);
    if (whole.op !== resolve(type!).op || partCount(whole) !== args.length) return null;
    const isInOrder = args.every((arg, index) => {
      const part = index === 0 ? { pointer, path } : this.sourceOf(resolve(arg), depth + 1);
      return part?.pointer === pointer && sameLiterals(part.path, [...outer, index]);
    });
    return isInOrder ? { pointer, path: outer, type: whole } : null;
  }

  private isStable(load: Node, pointer: Node): boolean {
    if (resolve(pointer.type!).op !== Op.TypePointer || load.literals.length > 0) return false;
    for (let step = pointer; step.op !== Op.Variable; step = resolve(step.args[0]))
      if (!isAccessChain(step.op) || step.decorations.length > 0) return false;
    return this.memory.isReadOnly(pointer) && !this.memory.isVolatile(load);
  }

  /** Returns false, and changes nothing, if a load would get another type or need a uniform index. */
  private redirect(local: Local, { pointer, path, type }: Source): boolean {
    const { program, locals } = this;
    if (this.holdsDescriptors(pointer, path)) return false;
    const indices = local.loads.map(({ node }) => indicesOf(node.args[0]));
    if (storageClassOf(pointer) === StorageClass.PushConstant && indices.some((it) => indexesArray(type, it)))
      return false;
    const typeAt = (steps: readonly Node[]): Node =>
      steps.reduce((outer, index) => componentOf(outer, Math.max(partIndex(outer, index), 0))!, type);
    if (local.loads.some(({ node }, i) => typeAt(indices[i]) !== resolve(node.type!))) return false;
    const prefix = path.map((index) => program.uint(index));
    local.loads.forEach(({ node }, i) => {
      const pointerType = program.pointerType(storageClassOf(pointer), node.type!);
      const args = [pointer, ...prefix, ...indices[i]];
      const chain = args.length === 1 ? pointer : locals.insert(node, Op.AccessChain, pointerType, args);
      const nonUniform = findDecoration(node.args[0], Decoration.NonUniform);
      if (nonUniform && chain !== pointer) chain.decorations = [nonUniform];
      node.args = [chain];
      node.literals = EMPTY;
    });
    locals.removeLocal(local);
    return true;
  }

  /** An array of buffers needs a capability to be indexed by a variable, which a copy of it does not. */
  private holdsDescriptors(pointer: Node, path: readonly number[]): boolean {
    const isWhole = pointer.op === Op.Variable && path.length === 0;
    return isWhole && storageClassOf(pointer) === StorageClass.Uniform && pointer.type!.args[0].op !== Op.TypeStruct;
  }
}
