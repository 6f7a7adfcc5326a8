// Whether the stages of a pipeline agree with each other.
import { resolveType, type EntryPoint, type ReflectedType, type Reflection, type ScalarType } from "./types.js";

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

/** How two stages' views of one image differ, if no image view can serve both. */
export function imageMismatch(a: Stage, first: ReflectedType, b: Stage, second: ReflectedType): string | undefined {
  if (first.kind !== "image" || second.kind !== "image") return undefined;
  if (first.dim === second.dim && first.arrayed === second.arrayed && first.multisampled === second.multisampled)
    return undefined;
  const [was, is] = [typeLabel(a.reflection, first), typeLabel(b.reflection, second)];
  return `it is ${was} in ${stageLabel(a)}, but ${is} in ${stageLabel(b)}`;
}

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
