// GLSL kernels for the tests of how `toWgsl` passes arguments.

const QUALIFIERS = ["in", "in", "out", "inout", "inout"] as const;
const TYPES = ["uint", "uint", "uvec2", "Pair"] as const;
type Type = (typeof TYPES)[number];

/** Functions with `in`, `out` and `inout` parameters, whose calls often pass one variable several times. */
export function randomCalls(seed: number): string {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (count: number) => ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 8) % count;
  const pick = <T>(list: readonly T[]) => list[below(list.length)];
  const functions: { name: string; params: { qualifier: string; type: Type }[] }[] = [];

  function body(variables: [string, Type][], count: number): string {
    const partsOf = ([name, type]: [string, Type]): [string, Type][] =>
      type === "uint"
        ? []
        : type === "uvec2"
          ? [[`${name}.y`, "uint"]]
          : [
              [`${name}.v`, "uvec2"],
              [`${name}.a[1]`, "uint"],
              [`${name}.a[w[0] & 1u]`, "uint"],
            ];
    const places = [...variables, ...variables, ...variables.flatMap(partsOf)];
    const place = (type: Type) => pick(places.filter((it) => it[1] === type))[0];
    const call = () => {
      const { name, params } = pick(functions);
      return `${name}(${params.map(({ type }) => place(type)).join(", ")})`;
    };
    const statement = (depth: number): string => {
      const kind = below(depth > 1 ? 4 : 6);
      if (kind === 4) return `if ((${place("uint")} & 2u) == 0u) { ${statement(depth + 1)} }`;
      if (kind === 5) return `for (int i = 0; i < 2; i++) { ${statement(depth + 1)} ${statement(depth + 1)} }`;
      if (kind === 0 || functions.length === 0) return `${place("uint")} += 3u * ${place("uint")} + ${below(9)}u;`;
      return kind === 1 ? `${call()};` : `${place("uint")} ^= ${call()};`;
    };
    return Array.from({ length: count }, () => statement(0)).join("\n");
  }

  const valueOf = (type: Type) => {
    const number = () => `w[${below(4)}] + ${below(99)}u`;
    const vector = () => `uvec2(${number()}, ${number()})`;
    return type === "uint" ? number() : type === "uvec2" ? vector() : `Pair(${vector()}, uint[](${number()}, 1u))`;
  };
  const sumOf = ([name, type]: [string, Type]) =>
    type === "uint"
      ? name
      : type === "uvec2"
        ? `${name}.x + 5u * ${name}.y`
        : `${name}.v.y + ${name}.a[0] + 7u * ${name}.a[1]`;
  const locals = TYPES.map((type, i): [string, Type] => [`x${i}`, type]);
  const start = () => locals.map(([name, type]) => `${type} ${name} = ${valueOf(type)};`).join(" ");

  let text = `#version 450
    layout(local_size_x = 1) in; layout(binding = 0) buffer Data { uint w[]; };
    struct Pair { uvec2 v; uint a[2]; }; uint g = 4u;\n`;
  for (let f = 0; f < 4; f++) {
    const params = Array.from({ length: 1 + below(3) }, () => ({ qualifier: pick(QUALIFIERS), type: pick(TYPES) }));
    const own = params.map(({ type }, i): [string, Type] => [`p${i}`, type]);
    const outputs = params.map(({ qualifier, type }, i) => (qualifier === "out" ? `p${i} = ${valueOf(type)};` : ""));
    text += `uint f${f}(${params.map(({ qualifier, type }, i) => `${qualifier} ${type} p${i}`).join(", ")}) {
      ${start()} ${outputs.join(" ")} ${body([...own, ...own, ...locals, ["g", "uint"]], 1 + below(3))}
      return ${[...own, ...locals].map(sumOf).join(" + ")}; }\n`;
    functions.push({ name: `f${f}`, params });
  }
  return `${text} void main() { ${start()} ${body([...locals, ["g", "uint"]], 8)}
    ${locals.map((it, i) => `w[${4 + i}] = ${sumOf(it)};`).join(" ")} w[8] = g; }`;
}
