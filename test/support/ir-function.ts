import { Dialect, Capability, Op } from "../../src/index.js";
import { bodyOf, NodeBuilder, Program } from "../../src/entries/ir.js";

/** A program with one function `f(x: uint, c: bool): void`, whose body `fill` writes before its return. */
export function programWith(fill) {
  const program = new Program(new Dialect({ capabilities: [Capability.Shader] }));
  const [uint, bool] = [program.intType(), program.boolType()];
  const fn = program.function(program.voidType(), [uint, bool]);
  fn.name = "f";
  const [x, c] = bodyOf(fn).entry.params;
  const b = new NodeBuilder(program, bodyOf(fn).nodes);
  const parts = { program, fn, b, uint, bool, x, c };
  fill(parts);
  b.emit(Op.Return, null);
  return parts;
}

/** Nests `depth` scopes. */
export function nest(b, depth) {
  if (depth > 0) b.scope([], (inner) => nest(inner, depth - 1));
}
