const GROUPS = 1024;
export const workgroups = [GROUPS, 1, 1];
export const inputs = () => [new Float32Array(256 * GROUPS).map((_, i) => (i % 17) / 7), new Float32Array(GROUPS)];

export function plain(values, sums) {
  const partial = new Float32Array(256);
  for (let group = 0; group < sums.length; group++) {
    for (let i = 0; i < 256; i++) partial[i] = values[256 * group + i];
    for (let stride = 128; stride > 0; stride >>= 1) for (let i = 0; i < stride; i++) partial[i] += partial[i + stride];
    sums[group] = partial[0];
  }
}
