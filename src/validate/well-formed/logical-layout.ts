// Checks the logical layout of a module, an instruction at a time: the order of sections, and that functions, blocks
// and graphs open and close properly.
import { isLine, isTerminator } from "../../spec/classes.js";
import { DebugInfo, Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { opName } from "../../spec/names.js";
import { Section } from "../../spec/sections.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import { isNonSemantic } from "../notation/rule.js";
import { failAs, instructionName } from "../reporting/messages.js";
import { Trait } from "./op-traits.js";

enum InGraph {
  No,
  Inputs,
  Body,
  Outputs,
}

/** Whether a debug instruction describes a point in a function. All the debug sets share the first four numbers. */
function isLocalDebug(inst: Inst): boolean {
  switch (inst.word(1)) {
    case DebugInfo.DebugScope:
    case DebugInfo.DebugNoScope:
    case DebugInfo.DebugDeclare:
    case DebugInfo.DebugValue:
      return true;
    case ShaderDebugInfo.DebugLine:
    case ShaderDebugInfo.DebugNoLine:
    case ShaderDebugInfo.DebugFunctionDefinition:
      return isNonSemantic(inst);
    default:
      return false;
  }
}

/**
 * Its methods return whether the instruction is in its place. After an error it assumes the section that the module
 * seems to be in, so that one mistake gives one error.
 */
export class LogicalLayout {
  isInBlock = false;
  private section = Section.Capabilities;
  /** The instruction that began the section. */
  private opener: Inst;
  private isInFunction = false;
  private hasBlocks = false;
  /** Whether a function body has begun. Functions without one must come before that. */
  private isPastDeclarations = false;
  private graph = InGraph.No;
  private hasMemoryModel = false;
  /** Where the last instruction outside a block ended. A run of those is reported once. */
  private strayEnd = 0;

  constructor(private readonly cx: Context) {
    this.opener = cx.noInst;
  }

  check(inst: Inst, traits: number): boolean {
    const home: Section = (traits & Trait.Section) >>> Trait.SectionShift;
    if (home < Section.Functions) return this.global(inst, home);
    if (home === Section.Graphs || this.section === Section.Graphs) return this.inGraphs(inst, traits);
    if ((traits & Trait.Extended) !== 0) return this.extended(inst);
    if ((traits & Trait.GlobalOrLocal) !== 0 && this.section < Section.Functions)
      return this.global(inst, Section.TypesGlobalValues);
    return this.inFunctions(inst);
  }

  finish(): void {
    const { cx } = this;
    const last = cx.inst(cx.rows.end - 1);
    if (!this.hasMemoryModel) failAs("layout/memory-model", cx.noInst, "the module has no OpMemoryModel");
    if (this.isInFunction) failAs("layout/function", last, "the module ends before its OpFunctionEnd");
    if (this.graph !== InGraph.No) failAs("layout/graph", last, "the module ends before its OpGraphEndARM");
  }

  private fail(code: string, inst: Inst, problem: string): false {
    return failAs(code, inst, `${instructionName(inst)} ${problem}`);
  }

  private global(inst: Inst, home: Section): boolean {
    const { section, opener } = this;
    if (inst.op === Op.MemoryModel) {
      if (this.hasMemoryModel) return this.fail("layout/memory-model", inst, "can be given only once");
      this.hasMemoryModel = true;
    } else if (inst.op === Op.SamplerImageAddressingModeNV) {
      home = Section.MemoryModel;
      if (!this.hasMemoryModel) return this.fail("layout/order", inst, "must come after OpMemoryModel");
    }
    if (home === section) return true;
    if (section < Section.Functions) {
      this.section = home;
      this.opener = inst;
    }
    return home > section || this.fail("layout/order", inst, `must come before the first ${opName(opener.op)}`);
  }

  private extended(inst: Inst): boolean {
    const set = this.cx.setOf(inst);
    if (set === undefined) return false;
    const isAmongGlobals = this.section === Section.TypesGlobalValues;
    if (this.section === Section.Functions) this.isPastDeclarations = true;
    if (set.isDebug) {
      return isLocalDebug(inst)
        ? this.isInFunction || this.fail("layout/debug-info", inst, "must be in a function")
        : isAmongGlobals || this.fail("layout/debug-info", inst, "must be among the types and global values");
    }
    if (this.isInBlock) return true;
    if (!set.isNonSemantic || this.isInFunction) return this.stray(inst);
    return (
      this.section >= Section.TypesGlobalValues || this.fail("layout/order", inst, "must come after the first type")
    );
  }

  private stray(inst: Inst): false {
    const isUnreported = inst.at !== this.strayEnd;
    this.strayEnd = inst.first + inst.count;
    return (
      isUnreported && this.fail("layout/block", inst, "must be in a block, after an OpLabel and before its terminator")
    );
  }

  private inFunctions(inst: Inst): boolean {
    const { op } = inst;
    const { isInFunction, isInBlock, hasBlocks } = this;
    switch (op) {
      case Op.Function:
        if (this.section !== Section.Functions) this.opener = inst;
        this.section = Section.Functions;
        this.isInFunction = true;
        this.isInBlock = this.hasBlocks = false;
        return !isInFunction || this.fail("layout/function", inst, "comes before the end of the previous function");
      case Op.FunctionParameter:
        return (isInFunction && !hasBlocks) || this.fail("layout/function", inst, "must directly follow OpFunction");
      case Op.FunctionEnd:
        this.isInFunction = this.isInBlock = false;
        if (!isInFunction) return this.fail("layout/function", inst, "has no function to end");
        if (isInBlock) return this.fail("layout/block", inst, "comes before the last block has a terminator");
        if (hasBlocks || !this.isPastDeclarations) return true;
        return this.fail("layout/order", inst, "ends a function with no body, which must come before those with one");
      case Op.Label:
        if (!isInFunction) return this.stray(inst);
        this.isInBlock = this.hasBlocks = this.isPastDeclarations = true;
        return !isInBlock || this.fail("layout/block", inst, "comes before the previous block has a terminator");
      default:
        if (isTerminator(op)) this.isInBlock = false;
        if (!isLine(op)) return isInBlock || this.stray(inst);
        this.isPastDeclarations = true;
        return true;
    }
  }

  private inGraphs(inst: Inst, traits: number): boolean {
    const { graph } = this;
    const code = "layout/graph";
    if (this.isInFunction) return this.fail(code, inst, "cannot be in a function");
    if (this.section !== Section.Graphs) this.opener = inst;
    this.section = Section.Graphs;
    switch (inst.op) {
      case Op.GraphARM:
      case Op.GraphEntryPointARM:
        if (inst.op === Op.GraphARM) this.graph = InGraph.Inputs;
        return graph === InGraph.No || this.fail(code, inst, "cannot be in a graph");
      case Op.GraphInputARM:
        return graph === InGraph.Inputs || this.fail(code, inst, "must be at the start of a graph");
      case Op.GraphEndARM:
        this.graph = InGraph.No;
        return graph === InGraph.Outputs || this.fail(code, inst, "must follow an OpGraphSetOutputARM");
      case Op.GraphSetOutputARM:
        if (graph === InGraph.No) return this.fail(code, inst, "must be in a graph");
        this.graph = InGraph.Outputs;
        return true;
    }
    if (inst.op === Op.ExtInst && isNonSemantic(inst)) return true;
    if (inst.op !== Op.CompositeExtract && (traits & Trait.Extended) === 0)
      return this.fail(code, inst, `cannot come after ${opName(this.opener.op)}`);
    if (graph === InGraph.No || graph === InGraph.Outputs)
      return this.fail(code, inst, "must be in a graph, before its outputs");
    this.graph = InGraph.Body;
    return true;
  }
}
