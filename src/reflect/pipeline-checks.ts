// Whether the stages of a pipeline agree with each other.
import {
  resolveType,
  type EntryPoint,
  type InterfaceSlot,
  type InterfaceVariable,
  type ReflectedType,
  type Reflection,
  type ScalarType,
} from "./types.js";

/** An error keeps the pipeline from working. A warning is legal, but seldom meant. */
export interface PipelineProblem {
  severity: "error" | "warning";
  code: string;
  message: string;
}

export interface Stage {
  reflection: Reflection;
  entryPoint: EntryPoint;
}

export const stageLabel = ({ entryPoint }: Stage): string => `${entryPoint.stage} "${entryPoint.name}"`;

/** A short spelling, such as "float32x4[2]". Structs go by name. */
export function typeLabel(reflection: Reflection, nested: ReflectedType): string {
  let type = resolveType(reflection, nested);
  let lengths = "";
  for (let depth = 0; type.kind === "array"; type = resolveType(reflection, type.element)) {
    if (++depth > 8) return `array${lengths}`;
    lengths += `[${type.count === "unbounded" ? "" : type.count}]`;
  }
  switch (type.kind) {
    case "vector":
      return `${scalarLabel(type.element)}x${type.count}${lengths}`;
    case "matrix":
      return `${type.rowMajor ? "row-major " : ""}${scalarLabel(type.element)}x${type.columns}x${type.rows}${lengths}`;
    case "struct":
      return (type.name || "struct") + lengths;
    case "pointer":
      return `pointer${lengths}`;
    case "opaque":
      return type.name.replace(/^OpType/, "") + lengths;
    case "image": {
      const traits = [type.arrayed && "arrayed", type.multisampled && "multisampled", type.depth && "depth"];
      const texel = type.format !== "Unknown" ? type.format : type.sampledType && scalarLabel(type.sampledType);
      return [type.dim, ...traits, texel].filter(Boolean).join(" ") + lengths;
    }
    default:
      return scalarLabel(type) + lengths;
  }
}

const scalarLabel = ({ kind, width, encoding }: ScalarType): string =>
  encoding ?? (kind === "bool" ? kind : kind + width);

/** How two stages' views of one block differ, if they do. A stage may leave members out. */
export function blockMismatch(a: Stage, first: ReflectedType, b: Stage, second: ReflectedType): string | undefined {
  if (first.kind !== "struct" || second.kind !== "struct" || first === second) return undefined;
  const shape = ({ reflection }: Stage, nested: ReflectedType): string => {
    let type = resolveType(reflection, nested);
    const stride = "stride" in type ? ` with stride ${type.stride}` : "";
    if (type.kind === "array") type = resolveType(reflection, type.element);
    return (type.kind === "struct" ? `a struct of ${type.size} bytes` : typeLabel(reflection, type)) + stride;
  };
  const byOffset = new Map(first.members.map((member) => [member.offset, member]));
  const byName = new Map(first.members.map((member) => [member.name, member]));
  for (const { name, offset, type } of second.members) {
    const [other, namesake] = [byOffset.get(offset), name ? byName.get(name) : undefined];
    const [was, is] = [other && shape(a, other.type), shape(b, type)];
    if (was && was !== is) return `offset ${offset} holds ${was} in ${stageLabel(a)}, but ${is} in ${stageLabel(b)}`;
    if (namesake && other?.name !== name)
      return `"${name}" is at offset ${namesake.offset} in ${stageLabel(a)}, but at ${offset} in ${stageLabel(b)}`;
  }
  return undefined;
}

/** Far more types than the interface of any device can hold. It bounds the walk of one variable. */
const MAX_PARTS = 1024;

/** The scalar type in each component that a variable takes, by location * 4 + component. */
function componentsOf(reflection: Reflection, variable: InterfaceVariable, arrayed: boolean): Map<number, string> {
  const components = new Map<number, string>();
  let location = variable.location ?? 0;
  let budget = MAX_PARTS;
  function place(scalar: ScalarType, count: number, component = 0): void {
    const end = component + Math.min(count, 4) * (scalar.width > 32 ? 2 : 1);
    for (let i = component; i < end; i++) components.set(location * 4 + i, scalarLabel(scalar));
    location += Math.ceil(end / 4);
  }
  function walk(nested: ReflectedType, slot: InterfaceSlot): void {
    const type = resolveType(reflection, nested);
    if (budget-- <= 0 || slot.builtIn) return;
    if (type.kind === "struct") {
      for (const member of type.members.slice(0, budget)) {
        location = member.location ?? location;
        walk(member.type, member);
      }
    } else if (type.kind === "array")
      for (let i = 0; i < Number(type.count) && budget > 0; i++) walk(type.element, slot);
    else if (type.kind === "matrix") for (let i = Math.min(type.columns, 4); i > 0; i--) place(type.element, type.rows);
    else if (type.kind === "vector") place(type.element, type.count, slot.component);
    else if ("width" in type) place(type, 1, slot.component);
  }
  const { type } = variable;
  if (variable.location !== undefined) walk(arrayed && type.kind === "array" ? type.element : type, variable);
  return components;
}

/** The stages that can feed the rasterizer, latest first. */
const PRODUCERS = ["MeshEXT", "MeshNV", "Geometry", "TessellationEvaluation", "Vertex"];

/** Reports the fragment inputs that the stage before has no output for, or one of another type. */
export function checkFragmentInputs(stages: readonly Stage[], problems: PipelineProblem[]): void {
  const ofModel = (model: string): Stage[] => stages.filter(({ entryPoint }) => entryPoint.stage === model);
  const fragments = ofModel("Fragment");
  const producers = PRODUCERS.map(ofModel).find((found) => found.length > 0);
  if (!producers || fragments.length === 0) return;
  if (producers.length > 1 || fragments.length > 1) {
    const { stage } = (producers.length > 1 ? producers : fragments)[0].entryPoint;
    const message = `there are several ${stage} entry points, so fragment inputs are not checked`;
    problems.push({ severity: "warning", code: "pipeline/duplicate-stage", message });
    return;
  }
  const [[producer], [fragment]] = [producers, fragments];
  const mesh = producer.entryPoint.stage.startsWith("Mesh");
  const written = new Map(
    producer.entryPoint.outputs.flatMap((it) => [...componentsOf(producer.reflection, it, mesh)]),
  );
  for (const input of fragment.entryPoint.inputs) {
    const components = componentsOf(fragment.reflection, input, input.perVertex ?? false);
    const [at, type] = [...components].find(([at, type]) => written.get(at) !== type) ?? [];
    if (at === undefined) continue;
    const found = written.get(at);
    const place = `location ${Math.floor(at / 4)}, component ${at % 4}`;
    const reads = `${stageLabel(fragment)} reads ${input.name ? `"${input.name}"` : "an input"} as ${type} at ${place}`;
    problems.push({
      severity: "error",
      code: found ? "pipeline/input-type" : "pipeline/missing-output",
      message: `${reads}, where ${stageLabel(producer)} writes ${found ?? "nothing"}`,
    });
  }
}
