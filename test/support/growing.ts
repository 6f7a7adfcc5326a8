import { shader } from "./validate.js";

const ids = Array.from({ length: 60 }, (_, i) => `%s${i}`);

/** Its decoration group is written as a decoration on each target, which no pass can make up for. */
export const GROWS_WHEN_WRITTEN = shader({
  annotations: `OpName %main "main" OpDecorate %group RelaxedPrecision %group = OpDecorationGroup OpGroupDecorate %group ${ids.join(" ")}`,
  globals: ids.map((id) => `${id} = OpSpecConstant %f32 1`).join("\n"),
});
