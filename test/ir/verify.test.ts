import { expect, test } from "vitest";
import { Capability, GLSLstd450, MemoryAccess, Op, StorageClass } from "../../src/index.js";
import { addVariable, bodyOf, IrOp, MAX_NESTING, NodeBuilder, Program, verify } from "../../src/entries/ir.js";
import { nest, programWith } from "../support/ir-function.js";

const last = (b) => b.nodes.at(-1).control;
const none = () => {};
const privateVariable = (program) => addVariable(program, StorageClass.Private, program.intType());
const addJoin = ({ program }, construct) => {
  const join = program.context.region(construct);
  construct.regions.push(join);
  join.nodes.push(Object.assign(program.node(IrOp.Jump, null), { target: construct.merge }));
  return join;
};
const choosePointer = ({ program, b, c }) => {
  const [p, q] = [privateVariable(program), privateVariable(program)];
  b.if(
    c,
    [p.type],
    () => [p],
    () => [q],
  );
};

const VALID = {
  "loop state in the continuing region, and an exit test": ({ b, x, c, uint }) => {
    let outer;
    b.loop(
      [x],
      [uint],
      (_, state) => void (outer = state),
      (b, _, { merge }) => b.jumpIf(c, merge, outer),
    );
  },
  "Unreachable after a dead merge in a continuing region": ({ b, c }) =>
    b.loop([], [], none, (b) =>
      b.if(c, [], (b) => {
        b.loop([], [], none);
        b.emit(Op.Unreachable, null);
      }),
    ),
  "a jump to a later join": (it) => {
    it.b.if(it.c, [], none);
    last(it.b).regions[0].nodes[0].target = addJoin(it, last(it.b)).entry;
  },
  "one pointer that arrives by two ways": ({ program, b, c }) => {
    const p = privateVariable(program);
    b.if(
      c,
      [p.type],
      (b) => b.scope([p.type], () => [p]),
      () => [p],
    );
  },
  "two pointers under VariablePointers": (it) => {
    it.program.dialect.capabilities.add(Capability.VariablePointers);
    choosePointer(it);
  },
  "a removed node that has a replacement": ({ program, b, x, uint }) => {
    const removed = program.node(Op.Not, uint, [x]);
    b.emit(Op.Not, uint, [removed]);
    removed.replacement = x;
  },
  "the deepest nesting": ({ b }) => nest(b, MAX_NESTING),
};

const INVALID = {
  "not visible outside its region": ({ b, x, uint }) => {
    let inner;
    b.scope([], (b) => void (inner = b.emit(Op.Not, uint, [x])));
    b.emit(Op.Not, uint, [inner]);
  },
  "was removed": ({ program, b, x, uint }) => b.emit(Op.Not, uint, [program.node(Op.Not, uint, [x])]),
  "more than one place": ({ b }) => b.add(b.emit(Op.Nop, null)),
  "another context": ({ b }) => b.add(new Program().node(Op.Nop, null)),
  "cycle of replacements": ({ b, x, uint }) => (b.emit(Op.Not, uint, [x]).args[0].replacement = x),
  "nodes follow it": ({ b }) => b.emit(Op.Kill, null),
  "no place in the IR": ({ b, uint }) => b.emit(Op.Phi, uint),
  "passes 0 values": ({ b, uint }) => b.scope([uint], none),
  "passes 2 values": ({ b, x }) => (b.loop([x], [], none), b.nodes[0].args.push(x)),
  "another type": ({ b, c, uint }) => b.scope([uint], () => [c]),
  "bool condition": ({ b, x }) => b.if(x, [], none),
  "enclosing construct": ({ b, c }) => (b.scope([], none), b.jumpIf(c, last(b).merge)),
  "later join": (it) => {
    it.b.if(it.c, [], none);
    const join = addJoin(it, last(it.b));
    join.nodes[0].target = join.entry;
  },
  "Jump %new\\d+ leaves a continuing": ({ b, c }) =>
    b.loop([], [], none, (b, _, { merge }) => b.if(c, [], (b) => b.jump(merge))),
  "OpUnreachable %new\\d+ leaves a continuing": ({ b, c }) =>
    b.loop([], [], none, (b) => b.if(c, [], (b) => b.emit(Op.Unreachable, null))),
  "end with the back edge": ({ b }) => b.loop([], [], none, (b, _, { merge }) => b.jump(merge)),
  "pointer or handle": choosePointer,
  "outermost region": ({ program, b, uint }) =>
    b.scope([], (b) => b.emit(Op.Variable, program.pointerType(StorageClass.Function, uint), [], [7])),
  "one default": ({ b, x }) => (b.switch(x, [], []), (last(b).regions[0].isDefault = false)),
  "2 unsigned words each": ({ program, b }) => {
    b.switch(program.undef(program.intType(64)), [], [{ values: [1], body: none }]);
    last(b).regions[0].cases = [1];
  },
  "owner is another": ({ b, fn }) => (b.scope([], none), (last(b).merge.owner = fn.control)),
  "nests more than": ({ b }) => nest(b, MAX_NESTING + 1),
  "takes 2 and 0": ({ b, x, uint }) => b.emit(Op.IAdd, uint, [x]),
  "takes 3 and 0": ({ b, x, uint }) => b.emit(IrOp.Glsl + GLSLstd450.UClamp, uint, [x]),
  "takes 1 and 2": ({ program, b, uint }) => b.emit(Op.Load, uint, [privateVariable(program)], [MemoryAccess.Aligned]),
  "has no type": ({ b, x }) => b.emit(Op.Not, null, [x]),
  "differ from its function type": ({ fn }) => bodyOf(fn).entry.params.pop(),
};

test.for(Object.keys(VALID))("accepts %s", (name) => {
  expect(() => verify(programWith(VALID[name]).program)).not.toThrow();
});

test.for(Object.keys(INVALID))("refuses with: %s", (problem) => {
  const { program } = programWith(INVALID[problem]);
  const message = expect.stringMatching(new RegExp(`OpFunction %new\\d+ "f".*${problem}`));
  expect(() => verify(program)).toThrow(expect.objectContaining({ code: "ir/invalid", message }));
});

test("refuses an entry point whose function was removed", () => {
  const { program, fn } = programWith(none);
  program.entryPoints.push({ model: 5, fn, name: "main", interface: [] });
  program.functions = [];
  expect(() => verify(program)).toThrow(/named by an entry point.*was removed/);
});

/** Calls a function from a uint to a uint, which is declared after its caller. */
const call = ({ program, b, uint }, type, args, paramType = uint) =>
  b.emit(Op.FunctionCall, type, [program.function(uint, [paramType]), ...args]);
const returning = (it, fill) => fill(new NodeBuilder(it.program, bodyOf(it.program.function(it.uint)).nodes));

test.each([
  [/passes 0 arguments to OpFunction.*, which takes 1/, (it) => call(it, it.uint, [])],
  [/passes 2 arguments/, (it) => call(it, it.uint, [it.x, it.x])],
  [/passes argument 0 to .* with OpTypeBool.*, not OpTypeInt/, (it) => call(it, it.uint, [it.c])],
  [/passes argument 0 to .* with no type/, (it) => call(it, it.uint, [it.uint])],
  [/takes the result of .* as OpTypeBool.*, not OpTypeInt/, (it) => call(it, it.bool, [it.x])],
  [
    /passes argument 0 to .* with OpTypePointer/,
    (it) => call(it, it.uint, [privateVariable(it.program)], it.program.pointerType(StorageClass.Private, it.bool)),
  ],
  [/which is no function/, ({ b, x, uint }) => b.emit(Op.FunctionCall, uint, [x])],
  [/returns a value from a void function/, ({ b, x }) => b.scope([], (b) => void b.emit(Op.ReturnValue, null, [x]))],
  [/returns nothing, not OpTypeInt/, (it) => returning(it, (b) => b.emit(Op.Return, null))],
  [
    /returns a value with OpTypeBool/,
    (it) => returning(it, (b) => b.emit(Op.ReturnValue, null, [it.program.bool(true)])),
  ],
])("a call or return that misses the signature: %s", (message, fill) => {
  const refusal = { code: "ir/invalid", message: expect.stringMatching(message) };
  expect(() => verify(programWith(fill).program)).toThrow(expect.objectContaining(refusal));
});

test("a call may come before its callee, and pass a pointer of another storage class, as HLSL does", () => {
  const { program } = programWith((it) => {
    call(it, it.uint, [it.x]);
    call(it, it.uint, [privateVariable(it.program)], it.program.pointerType(StorageClass.Function, it.uint));
  });
  expect(() => verify(program)).not.toThrow();
});
