// Who uses each value. The IR keeps no use lists. These work them out in one walk; edits do not update the results.
import { NodeMap } from "../node-map.js";
import type { Node } from "../nodes.js";
import type { Program } from "../program.js";
import { visit } from "../visit.js";

/**
 * How often each node is referred to, by its `index`. Entry points, modes, sources, attributes and locations count.
 * @example
 * const program = new Program();
 * const one = program.uint(1);
 * program.global(Op.ConstantComposite, program.vectorType(program.intType(), 2), [one, one]);
 * assert.equal(countUses(program)[one.index], 2);
 */
export function countUses(program: Program): Uint32Array {
  const counts = new Uint32Array(program.context.size);
  visit(program, { use: ({ index }) => counts[index]++ });
  return counts;
}

/** The nodes that refer to each value, each once. A value with none has no entry. */
export function findUsers(program: Program): NodeMap<readonly Node[]> {
  const users = new NodeMap<Node[]>();
  visit(program, {
    use(value, user) {
      if (user === null) return;
      const list = users.get(value) ?? users.set(value, []);
      if (list.at(-1) !== user) list.push(user);
    },
  });
  return users;
}
