// Whether each stage's inputs match the outputs of the stage before, by Vulkan's rules of interface matching.
import { stageLabel, typeLabel, type PipelineProblem, type Stage } from "./pipeline-checks.js";
import { resolveType, type InterfaceSlot, type InterfaceVariable, type ReflectedType } from "./types.js";
import type { Reflection, ResolvedType } from "./types.js";

/** Far more types than the interface of any device can hold. It bounds the walk of one variable. */
const MAX_PARTS = 1024;

/** What is matched as a whole: a variable or, of a struct, a member. */
interface Piece {
  name: string | undefined;
  type: ResolvedType;
  /** Equal for equivalent types. */
  signature: string;
  location: number;
  component: number;
  /** How many locations it takes. */
  locations: number;
  patch: boolean;
  perPrimitive: boolean;
}

function piecesOf(reflection: Reflection, variable: InterfaceVariable, isArrayed: boolean): Piece[] {
  const pieces: Piece[] = [];
  let location = variable.location ?? 0;
  let budget = MAX_PARTS;
  function measure(nested: ReflectedType): [signature: string, locations: number] {
    const type = resolveType(reflection, nested);
    if (budget-- <= 0) return ["", 0];
    if (type.kind === "array") {
      const [signature, locations] = measure(type.element);
      return [`${signature}[${type.count}]`, locations * (Number(type.count) || 0)];
    }
    if (type.kind === "struct") {
      const parts = type.members.slice(0, budget).map((member) => measure(member.type));
      return [`{${parts.map(([signature]) => signature).join()}}`, parts.reduce((sum, [, count]) => sum + count, 0)];
    }
    const [columns, rows] = type.kind === "matrix" ? [type.columns, type.rows] : [1, "count" in type ? type.count : 1];
    const isWide = "element" in type && type.element.width > 32 && rows > 2;
    // How a matrix would lie in a buffer means nothing here.
    return [
      typeLabel(reflection, type.kind === "matrix" ? { ...type, rowMajor: false } : type),
      columns * (isWide ? 2 : 1),
    ];
  }
  function walk(nested: ReflectedType, slot: InterfaceSlot & { name?: string }): void {
    const type = resolveType(reflection, nested);
    if (budget-- <= 0 || slot.builtIn) return;
    location = slot.location ?? location;
    const { name, component = 0, patch = false, perPrimitive = false } = slot;
    if (type.kind === "struct") {
      for (const member of type.members.slice(0, budget)) walk(member.type, { name, patch, perPrimitive, ...member });
      return;
    }
    const [signature, locations] = measure(type);
    pieces.push({ name, type, signature, location, component, locations, patch, perPrimitive });
    location += locations;
  }
  const { type } = variable;
  const element = type.kind === "array" ? resolveType(reflection, type.element) : type;
  const isPatch = variable.patch || (element.kind === "struct" && element.members.some(({ patch }) => patch));
  if (variable.location !== undefined) walk(isArrayed && !isPatch ? element : type, { ...variable, patch: isPatch });
  return pieces;
}

/** Patches have locations of their own. */
const keyOf = ({ patch, location, component }: Piece): string => `${patch} ${location} ${component}`;

/** Since Vulkan 1.3, a vector may be read as a shorter one. */
function matches(output: Piece, input: Piece, reflection: Reflection): boolean {
  const [from, to] = [output.type, input.type];
  if (output.perPrimitive !== input.perPrimitive) return false;
  if (from.kind !== "vector" || to.kind !== "vector") return output.signature === input.signature;
  return from.count >= to.count && typeLabel(reflection, from.element) === typeLabel(reflection, to.element);
}

function checkPair(producer: Stage, consumer: Stage, problems: PipelineProblem[]): void {
  const isArrayed = /^(Mesh|TessellationControl)/.test(producer.entryPoint.stage);
  const outputs = producer.entryPoint.outputs.flatMap((it) => piecesOf(producer.reflection, it, isArrayed));
  const written = new Map(outputs.map((piece) => [keyOf(piece), piece]));
  const label = ({ reflection }: Stage, { type, patch, perPrimitive }: Piece): string =>
    `${patch ? "per-patch " : perPrimitive ? "per-primitive " : ""}${typeLabel(reflection, type)}`;
  for (const variable of consumer.entryPoint.inputs) {
    const { reflection, entryPoint } = consumer;
    const input = piecesOf(reflection, variable, entryPoint.stage !== "Fragment" || variable.perVertex === true).find(
      (piece) => !written.has(keyOf(piece)) || !matches(written.get(keyOf(piece))!, piece, reflection),
    );
    if (!input) continue;
    const output = written.get(keyOf(input));
    const place = `location ${input.location}, component ${input.component}`;
    const reads = `reads ${input.name ? `"${input.name}"` : "an input"} as ${label(consumer, input)} at ${place}`;
    const writes = output ? `writes ${label(producer, output)}` : "has no output that starts";
    problems.push({
      severity: "error",
      code: output ? "pipeline/input-type" : "pipeline/missing-output",
      message: `${stageLabel(consumer)} ${reads}, where ${stageLabel(producer)} ${writes}`,
    });
  }
}

/** For each stage with inputs, the stages that can come before it, latest first. */
const PRODUCERS = {
  TessellationControl: ["Vertex"],
  TessellationEvaluation: ["TessellationControl"],
  Geometry: ["TessellationEvaluation", "Vertex"],
  Fragment: ["MeshEXT", "MeshNV", "Geometry", "TessellationEvaluation", "Vertex"],
};

/** Reports the inputs that the stage before has no output for, or one of another type. */
export function checkInterfaces(stages: readonly Stage[], problems: PipelineProblem[]): void {
  const ofModel = (model: string): Stage[] => stages.filter(({ entryPoint }) => entryPoint.stage === model);
  for (const [model, before] of Object.entries(PRODUCERS)) {
    const consumers = ofModel(model);
    const producers = before.map(ofModel).find((found) => found.length > 0);
    if (!producers || consumers.length === 0) continue;
    const [{ reflection, entryPoint }] = producers;
    if (producers.length > 1 || consumers.length > 1) {
      const repeated = producers.length > 1 ? entryPoint.stage : model;
      const message = `there are several ${repeated} entry points, so the inputs of the ${model} stage are not checked`;
      problems.push({ severity: "warning", code: "pipeline/duplicate-stage", message });
    } else if (entryPoint.stage !== "Geometry" || !reflection.capabilities.includes("GeometryShaderPassthroughNV")) {
      // A passthrough shader is left out, as it hands on inputs that it does not declare as outputs.
      checkPair(producers[0], consumers[0], problems);
    }
  }
}
