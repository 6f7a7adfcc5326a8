import { expect, test } from "vitest";
import { bodyOf, IrOp, PassManager, Program, relink } from "../../src/entries/ir.js";
import { packLoops, reshape } from "../../src/entries/ir.js";
import { Op } from "../../src/index.js";
import { AllJumps } from "../../src/ir/facts/jumps.js";
import { makeScope, retarget, unlink } from "../../src/ir/rewrite/jumps.js";

/** `outer { inner { jump outer }; jump outer }; return`. Nothing reaches the merge of `inner`, so the second jump is dead. */
function withDeadJump() {
  const program = new Program();
  const fn = program.function(program.voidType());
  const [outer, inner] = [0, 1].map(() => program.context.construct(IrOp.Scope, []));
  const [live, dead] = [0, 1].map(() => Object.assign(program.node(IrOp.Jump, null), { target: outer.merge }));
  const scope = makeScope(program, outer, [makeScope(program, inner, [live], null), dead], null);
  bodyOf(fn).nodes = [scope, program.node(Op.Return, null)];
  relink(fn);
  return { program, fn, outer, inner, live, dead };
}

const indexes = (nodes) => nodes.map(({ index }) => index);

test("`incoming` has the jumps that can run, and `AllJumps` the dead ones too", () => {
  const { fn, outer, live, dead } = withDeadJump();
  expect(indexes(new AllJumps(fn).to(outer.merge))).toEqual(indexes([live, dead]));
  expect(indexes(outer.merge.incoming)).toEqual([live.index]);
});

test("`AllJumps` follows edits", () => {
  const { fn, outer, inner, live, dead } = withDeadJump();
  const jumps = new AllJumps(fn);
  retarget(jumps, live, inner.merge, []);
  expect(indexes(jumps.to(inner.merge))).toEqual([live.index]);
  expect(indexes(jumps.to(outer.merge))).toEqual([dead.index]);
  unlink([outer.node]);
  expect(jumps.to(inner.merge)).toEqual([]);
});

test.each([packLoops, reshape])("$name puts no dead jump into `incoming`", (pass) => {
  const { program, outer, dead } = withDeadJump();
  new PassManager([pass]).run(program);
  expect(indexes(outer.merge.incoming)).not.toContain(dead.index);
});
