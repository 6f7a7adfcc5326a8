// Reads the debug instructions that stand among code. Those that set a line or a scope become the `Loc` of the nodes
// that follow, and stand in no region themselves.
import { isVariable } from "../../spec/classes.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { asDebugScope, asExtInst } from "../generated/operands.js";
import { Loc, type Node } from "../nodes.js";
import type { Reader } from "./reader.js";

/** The debug instructions that belong in a function, and not among the globals. */
const STATEMENTS: readonly (ShaderDebugInfo | undefined)[] = [
  ShaderDebugInfo.DebugScope,
  ShaderDebugInfo.DebugNoScope,
  ShaderDebugInfo.DebugLine,
  ShaderDebugInfo.DebugNoLine,
  ShaderDebugInfo.DebugDeclare,
  ShaderDebugInfo.DebugValue,
  ShaderDebugInfo.DebugFunctionDefinition,
];

/** The sets that number their instructions alike. */
const DEBUG_INFO_SETS = /^(DebugInfo|OpenCL\.DebugInfo\.100|NonSemantic\.Shader\.DebugInfo\.)$/;

/** Drops the second operand of a `DebugScope` unless it is a `DebugInlinedAt`, which passes take it to be. */
function withoutFalseCallSite(scope: Node | null): Node | null {
  const site = scope !== null && scope.argCount > 2 && asDebugScope(scope).inlinedAt;
  if (site && !isInlinedAt(site)) scope.args.length = 2;
  return scope;
}

const isInlinedAt = (node: Node): boolean =>
  node.op === Op.ExtInst && node.argCount > 0 && asExtInst(node).instruction === ShaderDebugInfo.DebugInlinedAt;

/** Takes note of the instruction at `at` if it sets the source location, and says whether it does. */
export function readLocation(reader: Reader, at: number): boolean {
  const { words, loc } = reader;
  const op = opcodeOf(words[at]);
  let line = loc && loc.line;
  let debugLine = loc && loc.debugLine;
  let scope = loc && loc.scope;
  if (op === Op.Line) line = reader.instruction(at);
  else if (op === Op.NoLine) line = null;
  else if (reader.extent === undefined) return false;
  else {
    const number = debugOpAt(reader, at);
    if (number === ShaderDebugInfo.DebugScope) scope = withoutFalseCallSite(marker(reader, at, 1));
    else if (number === ShaderDebugInfo.DebugNoScope) scope = null;
    else if (number === ShaderDebugInfo.DebugLine) debugLine = marker(reader, at, 5);
    else if (number === ShaderDebugInfo.DebugNoLine) debugLine = null;
    else return false;
  }
  reader.loc = (line ?? debugLine ?? scope) ? new Loc(line, debugLine, scope) : null;
  return true;
}

export function isDebugStatement(reader: Reader, at: number): boolean {
  return STATEMENTS.includes(debugOpAt(reader, at));
}

/**
 * Labels and debug statements are no values in the IR. If the current instruction is an extended one and names one of
 * them, which is defined at `definition`, it gets `DebugInfoNone` instead.
 */
export function debugNoneFor(reader: Reader, definition: number): Node | undefined {
  const { words, at } = reader;
  if (opcodeOf(words[at]) !== Op.ExtInst || reader.extent === undefined) return undefined;
  const isLabel = opcodeOf(words[definition]) === Op.Label;
  const from = isLabel ? at : definition;
  if (isLabel ? debugOpAt(reader, at) === undefined : !isDebugStatement(reader, definition)) return undefined;
  // To look ahead for its type could lead back here.
  if (!reader.values[words[from + 1]]) return undefined;
  const [type, set] = [reader.type(words[from + 1]), reader.value(words[from + 3])];
  return reader.program.global(Op.ExtInst, type, [set], [ShaderDebugInfo.DebugInfoNone]);
}

/**
 * The node for a `DebugScope` or `DebugLine`. No walk reaches it, so it may name only globals that no pass takes away,
 * and its operands are cut off at the first that is anything else. With fewer than `needed` left, it gives no location.
 */
function marker(reader: Reader, at: number, needed: number): Node | null {
  const { words, kinds } = reader;
  const last = endOf(words, at);
  const start = at + 3;
  let end = start;
  while (end < last && (kinds[end] !== OperandKind.IdRef || outlastsPasses(reader, reader.id(words[end])))) end++;
  if (end < last && end < start + 2 + needed) return null;
  const args = reader.args(start, end);
  const literals = reader.literals(start, end - start - args.length);
  return reader.context.node(Op.ExtInst, reader.type(words[at + 1]), args, literals);
}

function outlastsPasses(reader: Reader, id: number): boolean {
  const node = reader.values[id];
  // An id that nothing defines is reported when it is read.
  if (node === undefined) return reader.walker.definitions.get(id) === 0;
  return reader.homeOf(id) === undefined && node.op !== Op.Function && !isVariable(node.op);
}

/** The number of the instruction at `at`, if it is of one of the DebugInfo sets. */
function debugOpAt(reader: Reader, at: number): ShaderDebugInfo | undefined {
  const { words, walker } = reader;
  const set = opcodeOf(words[at]) === Op.ExtInst ? walker.sets.get(words[at + 3]) : undefined;
  return set?.isDebug && DEBUG_INFO_SETS.test(set.name) ? words[at + 4] : undefined;
}
