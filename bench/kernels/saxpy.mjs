const N = 1 << 19;
const { fround } = Math;
export const workgroups = [N / 64, 1, 1];
export const inputs = () => [3, 5].map((step) => new Float32Array(N).map((_, i) => ((i * step) % 17) / 16));

export function plain(x, y) {
  for (let i = 0; i < y.length; i++) y[i] = fround(1.5 * x[i]) + y[i];
}
