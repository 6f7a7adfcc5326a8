// Joins the blocks of several modules, so that a struct which they declare alike is one type.
import { getOrInsert } from "../binary/get-or-insert.js";
import type { ReflectedType, Reflection, ResolvedType } from "./types.js";

/** One reflection with the buffers, push constants and entry points of all. Its other lists are those of the first. */
export function mergeBlocks(stages: readonly Reflection[]): Reflection {
  /** By their description, in which each struct is its new id. */
  const ids = new Map<string, number>();
  let firstType = 0;
  const parts = stages.map((stage) => {
    const shift = firstType;
    firstType += stage.types.length;
    const known = new Map<ReflectedType, ReflectedType>();
    const moved = <T extends ReflectedType>(type: T): T => getOrInsert(known, type, () => move(type)) as T;
    const typed = <T extends { type: ReflectedType }>(it: T): T => ({ ...it, type: moved(it.type) });

    function move(type: ReflectedType): ReflectedType {
      if (type.kind === "reference") return { ...type, index: type.index + shift };
      if (type.kind === "pointer" && type.pointee !== undefined) return { ...type, pointee: type.pointee + shift };
      if (type.kind === "array") return { ...type, element: moved(type.element) };
      if (type.kind !== "struct") return type;
      const members = type.members.map(typed);
      const description = JSON.stringify([type.name, members], (_, it?: Partial<ResolvedType>) =>
        it?.kind === "struct" ? it.id : it,
      );
      return { ...type, members, id: getOrInsert(ids, description, () => ids.size + 1) };
    }

    return {
      entryPoints: stage.entryPoints.map((it) => ({ ...it, inputs: it.inputs.map(typed) })),
      bindings: stage.bindings.map(typed),
      pushConstants: stage.pushConstants.map(typed),
      heaps: (stage.heaps ?? []).map((it) => ({ ...it, resources: it.resources.map(typed) })),
      types: stage.types.map(moved),
    };
  });
  return {
    ...stages[0],
    entryPoints: parts.flatMap((it) => it.entryPoints),
    bindings: parts.flatMap((it) => it.bindings),
    pushConstants: parts.flatMap((it) => it.pushConstants),
    heaps: parts.flatMap((it) => it.heaps),
    types: parts.flatMap((it) => it.types),
  };
}
