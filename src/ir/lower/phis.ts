// Turns phis into params, and their inputs into the arguments of jumps.
import { Op } from "../../spec/generated/enums.js";
import { EMPTY, IrOp, type Node } from "../nodes.js";
import type { InputBlock, Phi } from "./blocks.js";
import { carryTo, type OpenLabel } from "./extents.js";
import type { Reader } from "./reader.js";

const lacksInput = (reader: Reader, source: InputBlock): Error =>
  reader.error("ir/phi", `has no value for the edge from ${reader.spell(source.id)}`);

/** The values that the phis of `block` take over its only edge, which reading has just got to. */
export function valuesOver(reader: Reader, source: InputBlock, block: InputBlock): readonly Node[] {
  if (block.phis.length === 0) return EMPTY;
  return block.phis.map(({ at, sources, inputs }) => {
    reader.at = at;
    const index = sources.indexOf(source);
    if (index < 0) throw lacksInput(reader, source);
    return reader.typed(reader.value(inputs[index]));
  });
}

/** Gives each jump to `target` an argument for each of `phis`. */
export function passInputs(reader: Reader, target: OpenLabel, phis: readonly Phi[]): void {
  const { sources, extents, label } = target;
  for (let p = 0; p < phis.length; p++) {
    const phi = phis[p];
    reader.at = phi.at;
    // Each source is marked with the id that it passes, which pairs inputs with jumps in linear time.
    for (let i = 0; i < sources.length; i++) sources[i].mark = 0;
    for (let i = 0; i < phi.sources.length; i++) phi.sources[i].mark = phi.inputs[i];
    for (let i = 0; i < sources.length; i++) {
      const id = reader.unalias(sources[i].mark);
      if (id === 0) throw lacksInput(reader, sources[i]);
      const jump = label.incoming[i];
      const home = reader.homeOf(id);
      const isAtHand = !home || (home.contains(extents[i]) && reader.values[id]!.index < jump.index);
      jump.addArg(
        isAtHand ? reader.typed(reader.values[id] ?? reader.lookAhead(id)) : carryTo(reader, id, extents[i], jump),
      );
    }
  }
}

export const paramsFor = (reader: Reader, phis: readonly Phi[]): Node[] =>
  phis.map(({ type }) => reader.node(IrOp.Param, type));

/** Gives the label of `target`, whose jumps have all been read, a param for each phi of its block. */
export function receive(reader: Reader, target: OpenLabel): readonly Node[] {
  const { phis } = target.block!;
  if (phis.length === 0) return EMPTY;
  passInputs(reader, target, phis);
  const params = paramsFor(reader, phis);
  target.label.params = params.slice();
  return params;
}

/** Makes the ids of phis stand for params of their own. */
export function defineParams(reader: Reader, phis: readonly Phi[], params: readonly Node[]): void {
  for (let i = 0; i < phis.length; i++) {
    reader.at = phis[i].at;
    reader.define(phis[i].id, params[i]);
  }
}

/**
 * Makes the ids of phis with one edge stand for the values that come over it. A decorated phi needs a node of its own,
 * and becomes an `OpCopyObject`.
 * @returns those copies
 */
export function defineAliases(reader: Reader, phis: readonly Phi[], values: readonly Node[]): Node[] {
  const copies: Node[] = [];
  phis.forEach(({ at, id, type }, i) => {
    reader.at = at;
    if (reader.annotations.attributesOf(id) || reader.values[id]) {
      copies.push(reader.define(id, reader.context.node(Op.CopyObject, type, [values[i]])));
    } else {
      reader.place(id, values[i], isLocal(reader, phis[i], values[i]) ? reader.extent : undefined);
    }
  });
  return copies;
}

/** Whether the value of a phi belongs to its function, and is no global. */
const isLocal = (reader: Reader, { inputs }: Phi, value: Node): boolean =>
  !inputs.some((id) => reader.values[id] === value && !reader.homeOf(id));
