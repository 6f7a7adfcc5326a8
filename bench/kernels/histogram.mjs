const N = 1 << 19;
export const workgroups = [N / 1024, 1, 1];
export const inputs = () => [new Uint32Array(N).map((_, i) => Math.imul(i, 0x9e3779b1)), new Uint32Array(64)];

export function plain(values, counts) {
  for (let i = 0; i < values.length; i++) counts[values[i] >>> 26]++;
}
