// The logical layout of a module.
import { isAnnotation } from "./classes.js";
import { Op } from "./generated/enums.js";
import { opcodeTable } from "./table.js";

export enum Section {
  Capabilities,
  Extensions,
  ExtInstImports,
  MemoryModel,
  EntryPoints,
  ExecutionModes,
  DebugStringSource,
  DebugNames,
  DebugModuleProcessed,
  Annotations,
  TypesGlobalValues,
  Functions,
  Graphs,
  /** Lines, unknown opcodes and others that have no one place. */
  Any,
}

/** Per opcode below its length: the section plus one, once known. The switch is too sparse for a jump table. */
const known = /* @__PURE__ */ new Uint8Array(512);

/** Where an instruction belongs when it stands outside functions and graphs. */
export function sectionOf(opcode: Op): Section {
  return opcode < known.length ? (known[opcode] ||= findSection(opcode) + 1) - 1 : findSection(opcode);
}

function findSection(opcode: Op): Section {
  switch (opcode) {
    case Op.Capability:
    case Op.ConditionalCapabilityINTEL:
      return Section.Capabilities;
    case Op.Extension:
    case Op.ConditionalExtensionINTEL:
      return Section.Extensions;
    case Op.ExtInstImport:
      return Section.ExtInstImports;
    case Op.MemoryModel:
      return Section.MemoryModel;
    case Op.SamplerImageAddressingModeNV:
    case Op.EntryPoint:
    case Op.ConditionalEntryPointINTEL:
      return Section.EntryPoints;
    case Op.ExecutionMode:
    case Op.ExecutionModeId:
      return Section.ExecutionModes;
    case Op.String:
    case Op.SourceExtension:
    case Op.Source:
    case Op.SourceContinued:
      return Section.DebugStringSource;
    case Op.Name:
    case Op.MemberName:
      return Section.DebugNames;
    case Op.ModuleProcessed:
      return Section.DebugModuleProcessed;
    case Op.Function:
      return Section.Functions;
    case Op.GraphEntryPointARM:
    case Op.GraphARM:
      return Section.Graphs;
    case Op.Line:
    case Op.NoLine:
    case Op.AliasDomainDeclINTEL:
    case Op.AliasScopeDeclINTEL:
    case Op.AliasScopeListDeclINTEL:
      return Section.Any;
    default:
      if (isAnnotation(opcode)) return Section.Annotations;
      return opcodeTable().indexOf(opcode) < 0 ? Section.Any : Section.TypesGlobalValues;
  }
}
