// Where a layout asks for more than every WebGPU device gives.
import type { PipelineProblem } from "./pipeline-checks.js";
import { Visibility, type BindGroupLayoutEntry, type LayoutEntries } from "./webgpu-entries.js";

/** Warns of each default limit that the layout passes. */
export function limitProblems(groups: LayoutEntries["groups"], immediateSize: number): PipelineProblem[] {
  const entries = groups.flatMap(({ entries }) => entries);
  const most = (value: (entry: BindGroupLayoutEntry) => number): number =>
    entries.reduce((most, entry) => Math.max(most, value(entry)), 0);
  const perStage = (counts: (entry: BindGroupLayoutEntry) => unknown): number =>
    Math.max(
      ...[Visibility.Vertex, Visibility.Fragment, Visibility.Compute].map(
        (stage) => entries.filter((entry) => entry.visibility & stage && counts(entry)).length,
      ),
    );
  const limits: [name: string, standard: number, needed: number][] = [
    ["maxBindGroups", 4, (groups.at(-1)?.group ?? 0) + 1],
    ["maxBindingsPerBindGroup", 1000, most(({ binding }) => binding + 1)],
    ["maxSampledTexturesPerShaderStage", 16, perStage(({ texture }) => texture)],
    ["maxSamplersPerShaderStage", 16, perStage(({ sampler }) => sampler)],
    ["maxStorageBuffersPerShaderStage", 8, perStage(({ buffer }) => buffer && buffer.type !== "uniform")],
    ["maxStorageTexturesPerShaderStage", 4, perStage(({ storageTexture }) => storageTexture)],
    ["maxUniformBuffersPerShaderStage", 12, perStage(({ buffer }) => buffer?.type === "uniform")],
    [
      "maxUniformBufferBindingSize",
      2 ** 16,
      most(({ buffer }) => (buffer?.type === "uniform" ? buffer.minBindingSize : 0)),
    ],
    [
      "maxStorageBufferBindingSize",
      2 ** 27,
      most(({ buffer }) => (buffer?.type === "uniform" ? 0 : (buffer?.minBindingSize ?? 0))),
    ],
    ["maxImmediateSize", 64, immediateSize],
  ];
  return limits
    .filter(([, standard, needed]) => needed > standard)
    .map(([name, standard, needed]) => ({
      severity: "warning",
      code: "pipeline/limit",
      message: `the device must be opened with a ${name} of ${needed}; the default is ${standard}`,
    }));
}
