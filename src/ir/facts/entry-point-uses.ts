// How each entry point uses the global variables. This feeds a program to the `UseGraph` that `reflect` uses too.
import { Holds, holdsOfType, Use } from "../../analysis/pointer-uses.js";
import { UseGraph } from "../../analysis/use-graph.js";
import { withScratch, type Scratch } from "../../binary/scratch.js";
import { isVariable } from "../../spec/classes.js";
import { GLSLstd450, Op, StorageClass } from "../../spec/generated/enums.js";
import { appended, bodyOf, IrOp, isDeclaration, resolve, type Node } from "../nodes.js";
import type { EntryPoint, Program } from "../program.js";
import { isBufferAddressType, isPointerType } from "../types.js";
import { canBeGlobal, typeOf } from "../values.js";
import { eachNode } from "../walk.js";
import { onlyDescribes } from "./debug-info.js";
import { Effect, plainEffectsOf } from "./effects.js";
import { isPlain, paramsFedBy } from "./jumps.js";
import { isBufferClass, storageClassOf } from "./memory.js";

/** What an entry point may do with a variable. Asking only for a size or a length sets nothing. */
export interface VariableUse {
  readonly read: boolean;
  readonly written: boolean;
  readonly atomic: boolean;
  /** Sampled or gathered with no depth comparison. This and `compared` hold for the image and for its sampler. */
  readonly sampled: boolean;
  readonly compared: boolean;
  /** For an image, the separate samplers that it may be combined with; `undefined` if there are too many pairs to list. */
  readonly samplers: readonly Node[] | undefined;
}

/** The instructions that do to a pointer what these nodes do. */
const ACTS_AS: Partial<Record<number, Op>> = {
  [IrOp.Glsl + GLSLstd450.Modf]: Op.ExtInst,
  [IrOp.Glsl + GLSLstd450.Frexp]: Op.ExtInst,
  [IrOp.PointerLoad]: Op.Load,
  [IrOp.PointerStore]: Op.Store,
  [IrOp.PointerLength]: Op.ArrayLength,
};

/** Beside buffers, the memory that is a resource or cannot be written. */
const NOT_STATE = [StorageClass.UniformConstant, StorageClass.PushConstant, StorageClass.Input, StorageClass.Image];

/**
 * For each entry point, the global variables that it or its callees refer to, and what
 * it may do with each. Uses are followed through calls, access chains, copies, params, selects and variables that hold
 * handles. Such a `Private` variable is only looked through, and is not listed. Whatever cannot be followed counts as
 * read and written.
 * @example
 * const program = lower(assemble(`OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %f "main" %v
 *   %void = OpTypeVoid %type = OpTypeFunction %void %float = OpTypeFloat 32 %one = OpConstant %float 1
 *   %pointer = OpTypePointer Output %float %v = OpVariable %pointer Output
 *   %f = OpFunction %void None %type %entry = OpLabel OpStore %v %one OpReturn OpFunctionEnd`));
 * const [use] = entryPointUses(program).get(program.entryPoints[0]).values();
 * assert.deepEqual([use.read, use.written], [false, true]);
 */
export function entryPointUses(program: Program): Map<EntryPoint, Map<Node, VariableUse>> {
  return withScratch((scratch) => {
    const feeder = new Feeder(program, scratch);
    const { graph, variables } = feeder;
    for (const fn of program.functions) feeder.function(fn);
    const hasPairs = graph.finish((fn) => feeder.parameters.get(fn));

    function usesOf({ index: fn }: Node): Map<Node, VariableUse> {
      const samplers = new Map<number, Node[]>();
      for (const [image, sampler] of graph.pairsOf(fn))
        samplers.set(image, appended(samplers.get(image) ?? [], variables[sampler]));
      const uses = new Map<Node, VariableUse>();
      for (const { index, use } of graph.usesOf(fn)) {
        uses.set(variables[index], {
          read: (use & Use.Read) !== 0,
          written: (use & Use.Write) !== 0,
          atomic: (use & Use.Atomic) !== 0,
          sampled: (use & Use.Sample) !== 0,
          compared: (use & Use.Compare) !== 0,
          samplers: hasPairs ? (samplers.get(index) ?? []) : undefined,
        });
      }
      return uses;
    }
    return new Map(program.entryPoints.map((it) => [it, usesOf(resolve(it.fn))]));
  });
}

/** Tells a graph of a program's nodes, each by its `index`. */
class Feeder {
  readonly graph: UseGraph;
  readonly variables: Node[] = [];
  /** Of each function that has a body. */
  readonly parameters = new Map<number, number[]>();
  /** By type: 1 once it has been met. */
  private readonly met: Int32Array;
  private readonly ids: number[] = [];

  constructor({ context: { size } }: Program, scratch: Scratch) {
    // A node takes about four words.
    this.graph = new UseGraph(scratch, size, 4 * size);
    this.met = scratch.table(size);
  }

  function(fn: Node): void {
    const { entry, nodes } = bodyOf(fn);
    this.add(fn);
    for (const param of entry.params) this.add(param);
    if (!isDeclaration(fn))
      this.parameters.set(
        fn.index,
        entry.params.map(({ index }) => index),
      );
    eachNode(nodes, (node) => {
      if (isPlain(node)) return this.add(node);
      paramsFedBy(node).forEach((param, i, { length }) => {
        const type = this.typeId(typeOf(param));
        if (this.graph.holds.get(type) === Holds.Data) return;
        this.graph.add(Op.Phi, type, resolve(param).index, [this.valueId(node.arg(node.argCount - length + i))], 1);
      });
    });
  }

  private add(node: Node): void {
    const { graph, ids } = this;
    const { type, argCount } = node;
    // Other nodes matter only if they take a pointer or a handle that is being followed.
    let matters = (node.op >= Op.Function && node.op <= Op.FunctionCall) || node.op === Op.Variable;
    for (let i = 0; i < argCount; i++) if (graph.places.get((ids[i] = this.valueId(node.arg(i)))) !== 0) matters = true;
    if (!matters || onlyDescribes(node)) return;
    const op = ACTS_AS[node.op] ?? node.op;
    const typeId = type === null ? 0 : this.typeId(resolve(type));
    graph.add(op, typeId, node.index, ids, argCount);
    // The graph knows what extensions do to resources. They also write to the likes of ray queries and payloads.
    if (op > Op.PtrDiff && graph.holds.get(typeId) === Holds.Data && plainEffectsOf(node) & Effect.Writes)
      for (const arg of node.args) if (pointsToState(resolve(arg))) graph.escape(resolve(arg).index);
  }

  private valueId(arg: Node): number {
    const { graph } = this;
    const value = resolve(arg);
    const { op, index } = value;
    if (!isVariable(op) || graph.places.get(index) !== 0 || !canBeGlobal(value)) return index;
    const type = this.typeId(typeOf(value));
    if (graph.holds.get(type) === Holds.Handle && storageClassOf(value) === StorageClass.Private) {
      graph.add(Op.Variable, type, index, [], 0);
    } else {
      graph.follow(index, type);
      this.variables.push(value);
    }
    return index;
  }

  /** Also tells the graph what the type holds. Types can nest too deeply to recurse. */
  private typeId(root: Node): number {
    const { met, graph } = this;
    if (met[root.index]) return root.index;
    for (let stack = [root], type; (type = stack.at(-1));) {
      const parts = isBufferAddressType(type) ? [] : type.args.map(resolve);
      if (met[type.index]) {
        const hasParts = parts.some(({ index }) => graph.holds.get(index) !== Holds.Data);
        graph.holds.set(type.index, holdsOfType(type.op, isBufferAddressType(type), hasParts));
        stack.pop();
      } else {
        met[type.index] = 1;
        for (const part of parts) if (!met[part.index]) stack.push(part);
      }
    }
    return root.index;
  }
}

/** Whether a value points to memory that a shader can write, and that is no resource. */
function pointsToState(value: Node): boolean {
  if (value.type === null || !isPointerType(typeOf(value))) return false;
  const storageClass = storageClassOf(value);
  return !isBufferClass(storageClass) && !NOT_STATE.includes(storageClass);
}
