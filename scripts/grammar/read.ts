// Reads the files of SPIRV-Headers into one list of tables.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { GrammarEntry, GrammarInstruction, GrammarOperand } from "../../src/spec/pack.js";

interface JsonKind {
  kind: string;
  category: string;
  enumerants?: (GrammarEntry & { enumerant: string; value: number | string; parameters?: GrammarOperand[] })[];
}

interface JsonGrammar {
  copyright: string[];
  magic_number: string;
  major_version: number;
  minor_version: number;
  revision: number;
  instruction_printing_class: { tag: string }[];
  instructions: (GrammarInstruction & { class: string; capability?: string })[];
  operand_kinds?: JsonKind[];
}

/** Opcodes, the enumerants of an operand kind and extended instructions are all named numbers with operands. */
export interface Table {
  name: string;
  entries: GrammarInstruction[];
}

export interface Kind extends Table {
  isMask: boolean;
  /** False for the enums of non-semantic sets, which reach instructions only as ids of constants. */
  isOperand: boolean;
}

export interface ExtSet extends Table {
  /** A name that ends in a dot stands for every version number after it. */
  importName: string;
  isDebug: boolean;
}

export interface Grammar {
  core: JsonGrammar;
  opcodes: Table;
  kinds: Kind[];
  sets: ExtSet[];
  generators: string[];
}

/** The JSON does not say how a set is imported. By file: that name, our enum's name, and a prefix for the set's kinds. */
const SETS: Record<string, [importName: string, name: string, kindPrefix?: string] | null> = {
  "glsl.std.450": ["GLSL.std.450", "GLSLstd450"],
  "opencl.std.100": ["OpenCL.std", "OpenCLstd"],
  debuginfo: ["DebugInfo", "DebugInfo"],
  "opencl.debuginfo.100": ["OpenCL.DebugInfo.100", "OpenCLDebugInfo", "OpenCL"],
  "nonsemantic.shader.debuginfo": ["NonSemantic.Shader.DebugInfo.", "ShaderDebugInfo", "Shader"],
  "nonsemantic.shader.debuginfo.100": null, // the file above holds all of it
  "nonsemantic.debugprintf": ["NonSemantic.DebugPrintf", "DebugPrintf"],
  "nonsemantic.debugbreak": ["NonSemantic.DebugBreak", "DebugBreak"],
  "nonsemantic.clspvreflection": ["NonSemantic.ClspvReflection.", "ClspvReflection", "Clspv"],
  "nonsemantic.vkspreflection": ["NonSemantic.VkspReflection.", "VkspReflection"],
  "spv-amd-gcn-shader": ["SPV_AMD_gcn_shader", "AMDGcnShader"],
  "spv-amd-shader-ballot": ["SPV_AMD_shader_ballot", "AMDShaderBallot"],
  "spv-amd-shader-explicit-vertex-parameter": [
    "SPV_AMD_shader_explicit_vertex_parameter",
    "AMDShaderExplicitVertexParameter",
  ],
  "spv-amd-shader-trinary-minmax": ["SPV_AMD_shader_trinary_minmax", "AMDShaderTrinaryMinmax"],
  "tosa.001000.1": ["TOSA.001000.1", "TOSA"],
  "arm.motion-engine.100": ["Arm.MotionEngine.100", "ArmMotionEngine"],
  "arm.experimental-ml-operations": ["Arm.ExperimentalMLOperations.", "ArmExperimentalMLOperations"],
  "nonsemantic.graph.debuginfo": ["NonSemantic.Graph.DebugInfo.", "GraphDebugInfo"],
};

const readJson = (path: string): JsonGrammar => JSON.parse(readFileSync(path, "utf8")) as JsonGrammar;

/** A grammar's own kinds and instructions, with `prefix` put before the names of those kinds. */
function tablesOf(json: JsonGrammar, prefix = ""): { kinds: Kind[]; entries: GrammarInstruction[] } {
  const own = (json.operand_kinds ?? []).filter(({ enumerants }) => enumerants);
  const renamed = (operands: readonly GrammarOperand[] = []): GrammarOperand[] =>
    operands.map((it) => (own.some(({ kind }) => kind === it.kind) ? { ...it, kind: prefix + it.kind } : it));
  const isUsed = (kind: string): boolean => json.instructions.some((it) => it.operands?.some((o) => o.kind === kind));
  return {
    kinds: own.map(({ kind, category, enumerants = [] }) => ({
      name: prefix + kind,
      isMask: category === "BitEnum",
      isOperand: "magic_number" in json || isUsed(kind),
      entries: enumerants.map((it) => ({
        ...it,
        opname: it.enumerant,
        opcode: Number(it.value),
        operands: renamed(it.parameters),
      })),
    })),
    entries: json.instructions.map((it) => ({ ...it, operands: renamed(it.operands) })),
  };
}

function readGenerators(path: string): string[] {
  const names: string[] = [];
  for (const [tag] of readFileSync(path, "utf8").matchAll(/<id value=[^>]*>/g)) {
    const attribute = (name: string): string | undefined => new RegExp(`\\b${name}="([^"]*)"`).exec(tag)?.[1];
    names[Number(attribute("value"))] = [attribute("vendor"), attribute("tool")].filter(Boolean).join(" ");
  }
  return Array.from(names, (name: string | undefined) => name ?? "");
}

/** `folder` is `include/spirv` of SPIRV-Headers. Only headers that are older than the tables may lack a set. */
export function readGrammar(folder: string, isOlder: boolean): Grammar {
  const unified = join(folder, "unified1");
  const core = readJson(join(unified, "spirv.core.grammar.json"));
  const { kinds, entries } = tablesOf(core);
  const sets: ExtSet[] = [];
  for (const file of readdirSync(unified)) {
    const key = /^extinst\.(.*)\.grammar\.json$/.exec(file)?.[1];
    if (key !== undefined && !(key in SETS)) console.warn(`${file} is left out: give its import name in SETS`);
  }
  for (const [key, names] of Object.entries(SETS)) {
    const path = join(unified, `extinst.${key}.grammar.json`);
    if (!names || (isOlder && !existsSync(path))) continue;
    const [importName, name, prefix] = names;
    const tables = tablesOf(readJson(path), prefix);
    kinds.push(...tables.kinds);
    // Debug sets share one numbering of scopes, lines and variables, which the set for graphs does not have.
    const isDebug = tables.entries.some(({ opname }) => opname === "DebugScope");
    sets.push({ name, importName, isDebug, entries: tables.entries });
  }
  return {
    core,
    opcodes: { name: "Op", entries: entries.map(withoutOpPrefix) },
    kinds,
    sets,
    generators: readGenerators(join(folder, "spir-v.xml")),
  };
}

function withoutOpPrefix(entry: GrammarInstruction): GrammarInstruction {
  return { ...entry, opname: entry.opname.slice(2), aliases: entry.aliases?.map((alias) => alias.slice(2)) };
}
