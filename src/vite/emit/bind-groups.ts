// `createBindGroup`, which takes resources by the shader's own names.
import { getOrInsert } from "../../binary/get-or-insert.js";
import type { Binding, Reflection } from "../../reflect/types.js";
import { Namer, propertyKey } from "../../reflect/typescript-names.js";
import type { BindGroupLayoutEntry } from "../../reflect/webgpu-entries.js";
import { printableJson } from "../../text/printable.js";
import type { WgslDescriptor, WgslShader } from "../../wgsl/result.js";
import type { Export } from "./export.js";

/** A descriptor or an array of them, as the shader declares it. WebGPU may need several bindings for each. */
interface Resource {
  readonly name: string;
  readonly isArray: boolean;
  readonly parts: { element: number; entry: BindGroupLayoutEntry }[];
}

/** Both parts of a combined image sampler have its name, and each element of an array has an index after that. */
const nameOf = ({ name, kind, binding }: WgslDescriptor): string =>
  name?.replace(/(\[\d+\])+$/, "") || (kind === "push-constants" ? "pushConstants" : `binding${binding}`);

function resourcesOf(shader: WgslShader, group: number, declared: readonly Binding[]): Resource[] {
  const names = new Namer(["__proto__"]);
  const resources = new Map<string, Resource>();
  for (const descriptor of shader.descriptors.filter((it) => it.group === group)) {
    const { from, binding } = descriptor;
    const name = nameOf(descriptor);
    const { element = 0 } = from ?? {};
    const { parts } = getOrInsert(resources, `${from?.set} ${from?.binding ?? binding} ${name}`, () => ({
      name: names.claim(name),
      isArray:
        element > 0 || declared.some((it) => it.set === from?.set && it.binding === from.binding && it.count !== 1),
      parts: [],
    }));
    parts.push({ element, entry: shader.bindGroupLayouts[group].entries.find((it) => it.binding === binding)! });
  }
  return [...resources.values()];
}

/** What to call a binding among those of its resource. A sampler that is used in one way is just `sampler`. */
function roleOf({ buffer, sampler }: BindGroupLayoutEntry, { parts }: Resource): string {
  if (!sampler) return buffer ? "buffer" : "texture";
  if (sampler.type === "filtering" || parts.every(({ entry }) => !entry.sampler || entry.sampler.type === sampler.type))
    return "sampler";
  return sampler.type === "comparison" ? "comparisonSampler" : "nonFilteringSampler";
}

/** A struct of the shader's may be named like one of WebGPU's types, which `globalThis` gets past. */
const typeOfRole = (role: string): string =>
  role === "buffer"
    ? "globalThis.GPUBuffer | globalThis.GPUBufferBinding"
    : role === "texture"
      ? "globalThis.GPUTexture | globalThis.GPUTextureView"
      : "globalThis.GPUSampler";

/** Its member in the type of a group, and for each binding, the keys that lead to what is bound there. */
function describe(resource: Resource): { member: string; paths: [number, (string | number)[]][] } {
  const { name, isArray, parts } = resource;
  const roles = [...new Set(parts.map(({ entry }) => roleOf(entry, resource)))];
  const one =
    roles.length === 1 ? typeOfRole(roles[0]) : `{ ${roles.map((it) => `${it}: ${typeOfRole(it)}`).join("; ")} }`;
  return {
    member: `${propertyKey(name)}: ${isArray ? `readonly (${one})[]` : one}`,
    paths: parts.map(({ element, entry }) => [
      entry.binding,
      [name, ...(isArray ? [element] : []), ...(roles.length > 1 ? [roleOf(entry, resource)] : [])],
    ]),
  };
}

const LAYOUTS = `/* @__PURE__ */ (() => {
  const made = new WeakMap();
  return (device) => {
    if (!made.has(device)) made.set(device, $$bindGroupLayouts.map((it) => device.createBindGroupLayout(it)));
    return made.get(device);
  };
})()`;

const createBindGroup = (paths: string): string => `(device, group, resources) => {
  const paths = ${paths}[group];
  if (!paths) throw new RangeError("the shader has no group " + group);
  const entries = paths.map(([binding, path]) => {
    const given = path.reduce((outer, key) => outer?.[key], resources);
    if (!given) throw new TypeError("group " + group + " needs " + path.join("."));
    const { texture, storageTexture } = $$bindGroupLayouts[group].entries.find((it) => it.binding === binding);
    const dimension = (texture ?? storageTexture)?.viewDimension;
    const aspect = texture?.sampleType === "depth" ? "depth-only" : "all";
    const resource = "createView" in given ? given.createView({ dimension, aspect }) : "mapAsync" in given ? { buffer: given } : given;
    return { binding, resource };
  });
  return device.createBindGroup({ layout: $$layoutsFor(device)[group], entries });
}`;

export function bindGroupExports(shader: WgslShader, reflections: readonly Reflection[]): Export[] {
  const declared = reflections.flatMap(({ bindings }) => bindings);
  const groups = shader.bindGroupLayouts.map((_, group) => resourcesOf(shader, group, declared).map(describe));
  const types = groups.map((group, index) => `${index}: { ${group.map(({ member }) => member).join("; ")} }`);
  const indices = groups.map((_, index) => index).join(" | ") || "never";
  return [
    {
      name: "layoutsFor",
      help: "The bind group layouts on a device. They are created once.",
      type: "(device: globalThis.GPUDevice) => globalThis.GPUBindGroupLayout[]",
      value: LAYOUTS,
    },
    {
      name: "createBindGroup",
      help: "Binds resources to one group, by their names in the shader.",
      type: `<$Group extends ${indices}>(device: globalThis.GPUDevice, group: $Group, resources: { ${types.join("; ")} }[$Group]) => globalThis.GPUBindGroup`,
      value: createBindGroup(printableJson(groups.map((group) => group.flatMap(({ paths }) => paths)))),
    },
  ];
}
