// Decides for each specialization constant whether it is an override, or is fixed at the given or default value.
//
//   n = spec 4 (id 0); m = spec 2 (id 1)          @id(0) override n = 4; m = 2
//   shared a[n]; local b[m + 1]                   shared a[n]; local b[3]
//
// Constants that share an id share their fate, so that no pipeline can set only some of them.
import { readSpecialization } from "../../../analysis/specialization.js";
import { findDecoration, sameLiterals } from "../../../ir/attributes.js";
import { isFixed } from "../../../ir/composite-constants.js";
import { constantValue } from "../../../ir/constants.js";
import type { Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { typeOf } from "../../../ir/values.js";
import { Freezer, frozenCopy } from "../../../passes/values/freezer.js";
import { FROZEN, openConstants, setDefaults } from "../../../passes/values/spec-constants.js";
import type { SpecValue } from "../../../reflect/types.js";
import { Decoration, Op } from "../../../spec/generated/enums.js";
import type { Translation, WgslPass } from "../../translation.js";
import { Demand, Demands, overrideTypeOf } from "./demands.js";
import { guardSizes } from "./sizes.js";

/** The highest that `@id` takes. */
const MAX_OVERRIDE_ID = 65535;

type Open = ReturnType<typeof openConstants>[number];

/** As reflection gives it: what JSON cannot hold is a string. */
function defaultOf(program: Program, node: Node): SpecValue {
  const value = constantValue(isFixed(node) ? node : frozenCopy(program, node)) ?? 0;
  if (typeof value === "boolean") return value;
  const fits = typeof value === "bigint" ? Number.isSafeInteger(Number(value)) : Number.isFinite(value);
  return fits ? Number(value) : String(value);
}

/** Why the constants that share an id cannot be one override, if they cannot. */
function reasonToFix(program: Program, group: readonly Open[], demands: Demands): string | undefined {
  const [{ id, node }] = group;
  const demanded = group.find((it) => demands.reasons.has(it.node));
  if (!overrideTypeOf(typeOf(node))) return "overrides cannot have its type";
  if (demanded) return demands.reasons.get(demanded.node);
  if (id > MAX_OVERRIDE_ID) return `its id is over ${MAX_OVERRIDE_ID}`;
  if (
    !group.every(
      ({ node: it }) => it.op === node.op && it.type === node.type && sameLiterals(it.literals, node.literals),
    )
  )
    return "another constant has its id, and differs";
  return typeof defaultOf(program, node) === "string" ? "its default is not finite" : undefined;
}

export const settleConstants: WgslPass = (translation) => {
  const { program, survey, options, result } = translation;
  if (!survey.hasAnyFrom(Op.SpecConstantTrue, Op.SpecConstantOp) && !survey.has(Op.SpecConstantCompositeReplicateEXT)) {
    // A name that no constant has is still a mistake.
    if (options.specialization) readSpecialization([], options.specialization);
    return;
  }
  const open = openConstants(program);
  const given = setDefaults(open, options.specialization ?? {});
  const freezer = new Freezer(program);
  for (const node of program.globals)
    if (FROZEN[node.op] && (given.has(node) || !findDecoration(node, Decoration.SpecId))) freezer.freeze(node);
  freezer.fold();

  const demands = new Demands(translation);
  const groups = new Map<number, Open[]>();
  for (const it of open)
    if ((given.has(it.node) || demands.has(it.node, Demand.Used)) && !groups.get(it.id)?.push(it))
      groups.set(it.id, [it]);
  for (const [id, group] of [...groups].sort(([a], [b]) => a - b)) {
    const [{ node: first }] = group;
    const reason = given.has(first) ? "it was given" : reasonToFix(program, group, demands);
    if (reason === undefined) {
      for (const { node } of group.slice(1)) node.replacement = first;
      first.name ??= `constant_${id}`;
      translation.attributes.set(first, `@id(${id})`);
      translation.overrides.set(first, id);
      continue;
    }
    const listed = new Set<string>();
    for (const { node, name } of group) {
      const value = defaultOf(program, node);
      if (!isFixed(node)) freezer.freeze(node);
      const key = `${value} ${name}`;
      if (!listed.has(key)) result.fixedConstants.push({ id, ...(name ? { name } : undefined), value, reason });
      listed.add(key);
    }
  }
  freezer.fold();
  guardSizes(translation, demands, freezer.frozen);
  if (program.globals.every(({ replacement }) => replacement === null)) return;
  program.globals = program.globals.filter(({ replacement }) => replacement === null);
  translation.forgetSurvey();
};

/** Lists the overrides that the writer has declared. WebGPU refuses a value for any other. */
export function listOverrides({ program, overrides, names, result }: Translation): void {
  for (const [node, id] of overrides) {
    if (!names.has(node)) continue;
    const value = defaultOf(program, node) as boolean | number;
    result.overrides.push({ name: names.of(node), id, type: overrideTypeOf(typeOf(node))!, default: value });
  }
}
