// Which variables each function uses, and how. Reflection feeds it from words, and `entryPointUses` from the IR.
//
// Pointers and handles form a graph, in which an edge leads from a value to one that it may come from, and uses flow along
// the edges. Each function has its own vertex for a variable, so what a callee does to a parameter counts only for the
// callers that pass that variable. Types, values and functions are named by positive numbers, such as their ids.
import { IdTable } from "../binary/id-table.js";
import type { Scratch } from "../binary/scratch.js";
import { Op } from "../spec/generated/enums.js";
import { inOrder } from "./in-order.js";
import { Holds, Use, useBy } from "./pointer-uses.js";
import { Reached } from "./reached.js";
import { resolvePairs, type Pair } from "./sampler-pairs.js";
import { SmallMap } from "./small-map.js";

/** A pointer or a handle. */
export interface Vertex {
  use: Use;
  sources: Edge | undefined;
  /** Its number among all the vertices. */
  readonly index: number;
  /** For a followed variable, its index in their list; otherwise -1. */
  readonly variable: number;
  /** For a parameter, its position; otherwise -1. */
  parameter: number;
  /** The function that a followed variable's vertex is for, or that has the parameter. */
  body: Body | undefined;
  /** The local or private variable that it is, or points into. */
  holder: Vertex | undefined;
  /** For an `OpSampledImage`, its image. */
  image: Vertex | undefined;
}

interface Edge {
  readonly source: Vertex;
  readonly next: Edge | undefined;
}

export interface Body {
  readonly id: number;
  readonly callees: number[];
  readonly globals: Vertex[];
  /** The calls of it. */
  readonly calls: Call[];
}

interface Call {
  readonly caller: Body;
  readonly callee: number;
  readonly args: readonly (Vertex | undefined)[];
}

/** A followed variable, by its index, and what is done with it. */
interface IndexedUse {
  readonly index: number;
  use: Use;
}

function addSource(vertex: Vertex, source: Vertex): void {
  vertex.sources = { source, next: vertex.sources };
}

/** The variable's index and its `Use` in one number. */
const itemOf = ({ variable, use }: Vertex): number => Use.Count * variable + use;

const newBody = (id: number): Body => ({ id, callees: [], globals: [], calls: [] });

const ascending = (a: number, b: number): number => a - b;

/** Set `holds` for each type and `follow` each variable before it is used, `add` the instructions in order, and `finish`. */
export class UseGraph {
  /** The `Holds` of each type, which the caller sets, and of each value. */
  readonly holds: IdTable;
  /** By value: one more than the index of its latest vertex. An instruction on values that have none may be left out. */
  readonly places: IdTable;
  private readonly vertices: Vertex[] = [];
  private readonly bodies = new SmallMap<number, Body>();
  private body = newBody(0);
  private variableCount = 0;
  /** These wait, since a callee may come later. */
  private readonly calls: Call[] = [];
  private readonly pairs: Pair[] = [];
  private readonly used = this.reach((fn) => this.bodies.get(fn)?.globals.map(itemOf));
  /** The pairs of variables that each function reaches, if there are any. */
  private paired: Reached<number, number> | undefined;

  /** Ids are below `bound`, and `size` is about the number of words in the module. */
  constructor(
    scratch: Scratch,
    bound: number,
    private readonly size: number,
  ) {
    this.holds = scratch.object(IdTable).reset(bound, size);
    this.places = scratch.object(IdTable).reset(bound, size);
  }

  /** Asks for the uses of a global variable. Results name it by its index among those that were asked for. */
  follow(variable: number, type: number): void {
    this.holds.set(variable, this.holds.get(type));
    this.addVertex(variable, this.variableCount++, undefined);
  }

  /**
   * Takes in an instruction, of which `ids[0..count]` are the id operands; for a phi, only the values. `result` and
   * `type` are 0 if it has none. A global variable is added only if it is private and is not followed.
   */
  add(op: Op, type: number, result: number, ids: readonly number[], count: number): void {
    const holds: Holds = this.holds.get(type);
    this.holds.set(result, holds);
    if (op === Op.Function) {
      this.bodies.set(result, (this.body = newBody(result)));
    } else if (op === Op.FunctionCall) {
      const callee = ids[0];
      this.calls.push({ caller: this.body, callee, args: ids.slice(1, count).map((id) => this.find(id)) });
      this.body.callees.push(callee);
      if (holds !== Holds.Data) addSource(this.vertex(result), this.vertex(callee));
    } else if (holds !== Holds.Data) {
      // What is stored in such a variable is followed to where it is loaded.
      if (op === Op.Variable && holds === Holds.Handle) this.vertex(result).holder = this.vertex(result);
      if (op === Op.FunctionParameter) this.vertex(result);
      for (let i = 0; i < count; i++) this.derive(op, result, ids[i]);
      if (op !== Op.SampledImage) return;
      const image = (this.vertex(result).image = this.vertex(ids[0]));
      this.pairs.push({ image, sampler: this.vertex(ids[1]), body: this.body });
    } else {
      for (let i = 0; i < count; i++) this.consume(op, ids, i);
    }
  }

  /** For a value that goes where it cannot be followed, so that anything may be done with it. */
  escape(id: number): void {
    const vertex = this.find(id);
    if (vertex) vertex.use |= Use.Both;
  }

  /**
   * Spreads the uses, and says whether the pairs of images and samplers are known. `parametersOf` gives nothing for a
   * function that is only declared.
   */
  finish(parametersOf: (fn: number) => readonly number[] | undefined): boolean {
    for (const call of this.calls) {
      const body = this.bodies.get(call.callee);
      if (body) this.pass(call, body, parametersOf(body.id));
    }
    const pending = this.vertices;
    for (let vertex; (vertex = pending.pop());) {
      for (let edge = vertex.sources; edge; edge = edge.next) {
        const { source } = edge;
        if ((vertex.use & ~source.use) === 0) continue;
        source.use |= vertex.use;
        pending.push(source);
      }
    }
    if (this.pairs.length === 0) return true;
    const byFunction = new SmallMap<number, number[]>();
    // No module that a compiler writes takes near so many steps for its size.
    const pairs = resolvePairs(this.pairs, 16 * this.size);
    for (const { image, sampler, body } of pairs ?? []) {
      const items = byFunction.get(body.id) ?? byFunction.add(body.id, [] as number[]);
      items.push(image.variable * this.variableCount + sampler.variable);
    }
    this.paired = this.reach((fn) => byFunction.get(fn));
    return pairs !== undefined;
  }

  /** The variables that a function, or one that it calls, refers to, by their indices and in order. */
  usesOf(fn: number): IndexedUse[] {
    const body = this.bodies.get(fn);
    const items = body?.callees.length ? [...this.used.from(fn)] : (body?.globals.map(itemOf) ?? []);
    const uses: IndexedUse[] = [];
    for (const item of inOrder(items, ascending)) {
      const use: Use = item % Use.Count;
      const index = (item - use) / Use.Count;
      if (uses.length > 0 && uses[uses.length - 1].index === index) uses[uses.length - 1].use |= use;
      else uses.push({ index, use });
    }
    return uses;
  }

  /** The images and samplers that a function, or one that it calls, may combine, likewise. */
  pairsOf(fn: number): [image: number, sampler: number][] {
    const count = this.variableCount;
    return inOrder([...(this.paired?.from(fn) ?? [])], ascending).map((it) => [Math.floor(it / count), it % count]);
  }

  private reach(itemsOf: (fn: number) => number[] | undefined): Reached<number, number> {
    return new Reached(
      (fn) => this.bodies.get(fn)?.callees ?? [],
      (fn) => itemsOf(fn) ?? [],
    );
  }

  private addVertex(id: number, variable: number, body: Body | undefined): Vertex {
    const index = this.vertices.length;
    const vertex = {
      use: Use.None,
      sources: undefined,
      index,
      variable,
      parameter: -1,
      body,
      holder: undefined,
      image: undefined,
    };
    this.places.set(id, this.vertices.push(vertex));
    body?.globals.push(vertex);
    return vertex;
  }

  /** The vertex of a value in the current function, which is made if need be. */
  private vertex(id: number): Vertex {
    return this.find(id) ?? this.addVertex(id, -1, undefined);
  }

  private find(id: number): Vertex | undefined {
    const place = this.places.get(id);
    if (place === 0) return undefined;
    const vertex = this.vertices[place - 1];
    return vertex.variable < 0 || vertex.body === this.body ? vertex : this.addVertex(id, vertex.variable, this.body);
  }

  /** An operand of an instruction whose result is a pointer or a handle. */
  private derive(op: Op, result: number, id: number): void {
    // A phi may name a value that comes later.
    const source = op === Op.Phi ? this.vertex(id) : this.find(id);
    if (!source) return;
    const vertex = this.vertex(result);
    // An image that is taken out again has no more to do with the sampler.
    addSource(vertex, (op === Op.Image && source.image) || source);
    if (op === Op.AccessChain || op === Op.InBoundsAccessChain) vertex.holder = source.holder;
  }

  /** An operand of any other instruction. */
  private consume(op: Op, ids: readonly number[], position: number): void {
    const id = ids[position];
    const vertex = this.find(id);
    if (!vertex) return;
    const movesHandle = (op === Op.Store || op === Op.CopyMemory) && this.holds.get(id) === Holds.Handle;
    if (op === Op.ReturnValue) {
      addSource(this.vertex(this.body.id), vertex);
    } else if (position === 1 && (op === Op.Store || movesHandle)) {
      // What is kept anywhere but in a local or private variable can no longer be followed.
      const holder = this.find(ids[0])?.holder;
      if (holder) addSource(holder, vertex);
      else this.escape(id);
    } else if (!movesHandle) {
      vertex.use |= useBy(op, position);
    }
  }

  private pass(call: Call, callee: Body, parameters: readonly number[] | undefined): void {
    callee.calls.push(call);
    call.args.forEach((arg, position) => {
      if (!arg) return;
      // A function that is only declared may do anything.
      if (!parameters) arg.use |= Use.Both;
      else if (position < parameters.length) {
        const vertex = this.vertex(parameters[position]);
        addSource(vertex, arg);
        vertex.parameter = position;
        vertex.body = callee;
      }
    });
  }
}
