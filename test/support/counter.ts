// The programs of large-programs.ts only count in one word. Some nest deeper than the runner can go, so this follows
// their one path through the flat words.
import { Op } from "../../src/spec/generated/enums.js";
import { instructionsOf } from "./instructions.js";

const OPERATIONS = {
  [Op.IAdd]: (a, b) => a + b,
  [Op.IEqual]: (a, b) => Number(a === b),
  [Op.INotEqual]: (a, b) => Number(a !== b),
  [Op.LogicalNot]: (a) => 1 - a,
  [Op.LogicalOr]: (a, b) => a | b,
  [Op.Select]: (condition, a, b) => (condition ? a : b),
};

const PASSED_OVER = [Op.Function, Op.Label, Op.AccessChain, Op.SelectionMerge, Op.LoopMerge];

/** What the word holds at the end, if it starts as zero. It is NaN if an undefined value went into it. */
export function finalCount(words: Uint32Array): number {
  const code = instructionsOf(words);
  const [values, starts] = [new Map<number, number>(), new Map<number, number>()];
  code.forEach(([op, a, b, c], at) => {
    if (op === Op.Label || op === Op.Function) starts.set(op === Op.Label ? a : b, at);
    else if (op === Op.Constant) values.set(b, c);
    else if (op === Op.ConstantTrue || op === Op.ConstantFalse) values.set(b, Number(op === Op.ConstantTrue));
  });
  const get = (id: number) => values.get(id) ?? NaN;
  const callers: [at: number, block: number][] = [];
  let [word, block, from, at] = [0, 0, 0, starts.get(code.find(([op]) => op === Op.EntryPoint)![2])!];
  for (let budget = 20 * code.length; budget > 0; budget--) {
    const [op, a, b, ...rest] = code[at++];
    if (op === Op.Label) [from, block] = [block, a];
    if ((op === Op.BranchConditional || op === Op.Switch) && Number.isNaN(get(a))) return NaN;
    if (op in OPERATIONS) values.set(b, rest.map(get).includes(NaN) ? NaN : OPERATIONS[op](...rest.map(get)));
    else if (op === Op.Load) values.set(b, word);
    else if (op === Op.Store) word = get(b);
    else if (op === Op.Phi) values.set(b, get(rest[rest.indexOf(from) - 1]));
    else if (op === Op.Branch) at = starts.get(a)!;
    else if (op === Op.BranchConditional) at = starts.get(get(a) ? b : rest[0])!;
    else if (op === Op.Switch) at = starts.get(rest.find((_, i) => i % 2 === 1 && rest[i - 1] === get(a)) ?? b)!;
    else if (op === Op.FunctionCall) {
      callers.push([at, block]);
      at = starts.get(rest[0])!;
    } else if (op === Op.Return && callers.length === 0) return word;
    else if (op === Op.Return) [at, block] = callers.pop()!;
    else if (!PASSED_OVER.includes(op)) throw new Error(`a counting program has no ${Op[op]}`);
  }
  throw new Error("the program does not end");
}
