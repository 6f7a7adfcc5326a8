// Orders the functions by their calls. Recursion has been refused by now.
import type { Node } from "../../../ir/nodes.js";
import type { Translation } from "../../translation.js";

/** The functions, each before those that it calls. */
export function callersFirst({ program, survey, scratch }: Translation): Node[] {
  // By the index of a function: the calls to it whose callers are not in the order yet.
  const waiting = scratch.table(program.context.size);
  for (const { calls } of survey.functions.values()) for (const call of calls) waiting[call.arg(0).index]++;
  const order = program.functions.filter((fn) => waiting[fn.index] === 0);
  for (const fn of order)
    for (const call of survey.functions.get(fn)!.calls) if (--waiting[call.arg(0).index] === 0) order.push(call.arg(0));
  return order;
}
