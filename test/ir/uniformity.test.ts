import { expect, test } from "vitest";
import { withScratch } from "../../src/binary/scratch.js";
import { bodyOf, IrOp, NodeBuilder } from "../../src/entries/ir.js";
import { Op, StorageClass } from "../../src/index.js";
import { Uniformity, Varies } from "../../src/ir/facts/uniformity.js";
import { newVariable } from "../../src/ir/node-builder.js";
import { programWith } from "../support/ir-function.js";

/** Analyzes what `fill` writes, in which only the results of `differing()` vary. `fill` returns the checks. */
function analyzed(fill) {
  let check;
  const { program } = programWith((parts) => {
    const { program, b, bool } = parts;
    const differing = () => b.emit(Op.IsHelperInvocationEXT, bool);
    const variable = (type = bool) => b.add(newVariable(program, StorageClass.Function, type, {}));
    check = fill({ ...parts, differing, variable, yes: program.bool(true) });
  });
  const resultVaries = ({ op }) => (op === Op.IsHelperInvocationEXT ? Varies.Always : Varies.WithOperands);
  const rules = { inputVaries: () => false, resultVaries };
  withScratch((scratch) => check(new Uniformity(program, program.functions.toReversed(), rules, scratch)));
}

test("invocations meet again after a branch, unless some return in it", () =>
  analyzed(({ b, c, differing }) => {
    let inside;
    b.if(differing(), [], (b) => void (inside = b.emit(Op.Nop, null)));
    const after = b.emit(Op.Nop, null);
    b.if(c, [], (b) => void b.emit(Op.Return, null));
    const afterAll = b.emit(Op.Nop, null);
    b.if(differing(), [], (b) => void b.emit(Op.Return, null));
    const [cause, afterSome] = [b.nodes.at(-1), b.emit(Op.Nop, null)];
    return (it) => {
      expect([inside, after, afterAll, afterSome].map((node) => it.isDivergent(node))).toEqual([
        true,
        false,
        false,
        true,
      ]);
      expect(it.causesOf([after, afterSome])).toEqual([cause]);
    };
  }));

test("a break that only some take reaches back to the start of its loop, and no further", () =>
  analyzed(({ b, differing }) => {
    const condition = differing();
    let first;
    b.loop([], [], (b, _, { merge }) => {
      first = b.emit(Op.Nop, null);
      b.jumpIf(condition, merge);
    });
    const after = b.emit(Op.Nop, null);
    return (it) => {
      expect(it.causesOf([first]).map(({ op }) => op)).toEqual([IrOp.JumpIf]);
      expect(it.isDivergent(after)).toBe(false);
    };
  }));

test.each([
  [0, false],
  [300, true],
])("after %i other variables, one that is set anew still varies: %s", (others, stillVaries) =>
  analyzed(({ b, bool, differing, variable, yes }) => {
    for (let i = 0; i < others; i++) variable();
    const v = variable();
    b.if(differing(), [], (b) => void b.emit(Op.Store, null, [v, yes]));
    const first = b.emit(Op.Load, bool, [v]);
    b.emit(Op.Store, null, [v, yes]);
    const second = b.emit(Op.Load, bool, [v]);
    return (it) => expect([it.varies(first), it.varies(second)]).toEqual([true, stillVaries]);
  }),
);

test("a store to a part leaves the rest as it was", () =>
  analyzed(({ program, b, bool, differing, variable, yes }) => {
    const v = variable(program.vectorType(bool, 2));
    b.emit(Op.Store, null, [b.accessChain(v, 0), differing()]);
    b.emit(Op.Store, null, [b.accessChain(v, 1), yes]);
    const part = b.emit(Op.Load, bool, [b.accessChain(v, 0)]);
    return (it) => expect(it.varies(part)).toBe(true);
  }));

test("each call has results of its own, also through a pointer", () =>
  analyzed(({ program, b, bool, differing, variable, yes }) => {
    const fn = program.function(bool, [bool, bool, program.pointerType(StorageClass.Function, bool)]);
    const [returned, stored, pointer] = bodyOf(fn).entry.params;
    const inner = new NodeBuilder(program, bodyOf(fn).nodes);
    inner.emit(Op.Store, null, [pointer, stored]);
    inner.emit(Op.ReturnValue, null, [returned]);
    const v = variable();
    const call = (...args) => [b.emit(Op.FunctionCall, bool, [fn, ...args, v]), b.emit(Op.Load, bool, [v])];
    const results = [...call(yes, differing()), ...call(differing(), yes)];
    return (it) => expect(results.map((value) => it.varies(value))).toEqual([false, true, true, false]);
  }));
