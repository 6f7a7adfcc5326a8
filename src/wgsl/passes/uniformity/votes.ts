// The functions by which the invocations of a workgroup get a value that WGSL knows to be uniform. All must call them.
import { Effect } from "../../../ir/facts/effects.js";
import { addVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, type Node } from "../../../ir/nodes.js";
import { typeOf } from "../../../ir/values.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import { builtIn } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";
import { WORKGROUP_BARRIER } from "./barriers.js";

const ATOMIC_STORE = /* @__PURE__ */ builtIn("atomicStore", Effect.All);
const UNIFORM_LOAD = /* @__PURE__ */ builtIn("workgroupUniformLoad", Effect.All);

/** Each function is made when it is first called. They share one word, which is atomic since many store to it at once. */
export class Votes {
  private word: Node | undefined = undefined;
  /** By the type of the value. */
  private readonly agreeing = new Map<Node, Node>();
  private anyFunction: Node | undefined = undefined;

  constructor(private readonly translation: Translation) {}

  /** A call that gives back a bool or a 32-bit integer which is the same in all invocations. */
  agreed(value: Node): Node {
    const { program } = this.translation;
    const type = typeOf(value);
    const uint = program.intType();
    let fn = this.agreeing.get(type);
    fn ??= this.define("workgroup_uniform", type, (b, x) => {
      if (type.op === Op.TypeBool) this.store(b, b.emit(Op.Select, uint, [x, program.uint(1), program.uint(0)]));
      else this.store(b, type === uint ? x : b.emit(Op.Bitcast, uint, [x]));
    });
    this.agreeing.set(type, fn);
    return program.node(Op.FunctionCall, type, [fn, value]);
  }

  /** A call that says whether a condition holds in any invocation. */
  any(condition: Node): Node {
    const { translation } = this;
    const { program } = translation;
    this.anyFunction ??= this.define("workgroup_any", program.boolType(), (b, x) => {
      this.store(b, program.uint(0));
      b.add(translation.call(WORKGROUP_BARRIER, null, []));
      b.if(x, [], (b) => this.store(b, program.uint(1)));
    });
    return program.node(Op.FunctionCall, program.boolType(), [this.anyFunction, condition]);
  }

  /** A function that lets `write` set the word, and returns that as a `type`. */
  private define(name: string, type: Node, write: (b: NodeBuilder, x: Node) => void): Node {
    const { translation } = this;
    const { program } = translation;
    const uint = program.intType();
    const fn = program.function(type, [type]);
    const { nodes, entry } = bodyOf(fn);
    const [x] = entry.params;
    [fn.name, x.name] = [name, "x"];
    const b = new NodeBuilder(program, nodes);
    write(b, x);
    let result = b.add(translation.call(UNIFORM_LOAD, uint, [this.variable()]));
    if (type.op === Op.TypeBool) result = b.emit(Op.INotEqual, type, [result, program.uint(0)]);
    else if (type !== uint) result = b.emit(Op.Bitcast, type, [result]);
    b.emit(Op.ReturnValue, null, [result]);
    return fn;
  }

  private store(b: NodeBuilder, value: Node): void {
    b.add(this.translation.call(ATOMIC_STORE, null, [this.variable(), value]));
  }

  private variable(): Node {
    const { translation } = this;
    const { program } = translation;
    const type = translation.atomicType(program.intType());
    return (this.word ??= addVariable(program, StorageClass.Workgroup, type, { name: "workgroup_vote" }));
  }
}
