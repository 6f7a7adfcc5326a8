// Where instructions come from, by the module's own line information.
import { isTerminator } from "../../spec/classes.js";
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import type { Diagnostic } from "../diagnostic.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";

type Source = NonNullable<Diagnostic["source"]>;

function sourceOf(line: Inst): Source {
  if (line.op === Op.Line) return { file: line.def(0).string(0), line: line.word(1), column: line.word(2) };
  return { file: line.def(2).def(2).string(0), line: line.def(3).intValue ?? 0, column: line.def(5).intValue ?? 0 };
}

export function findSourceLocations(cx: Context, wanted: ReadonlySet<Inst>): Map<Inst, Source> {
  const sources = new Map<Inst, Source>();
  let line: Inst | undefined;
  for (const inst of cx.insts) {
    const number = inst.op === Op.ExtInst && cx.setOf(inst)?.alias === "ShaderDebugInfo" ? inst.word(1) : -1;
    if (inst.op === Op.Line || number === ShaderDebugInfo.DebugLine) line = inst;
    else if (inst.op === Op.NoLine || number === ShaderDebugInfo.DebugNoLine) line = undefined;
    else if (line && wanted.has(inst)) sources.set(inst, sourceOf(line));
    if (isTerminator(inst.op)) line = undefined;
  }
  return sources;
}
