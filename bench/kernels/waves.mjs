const N = 1 << 15;
const { fround: f } = Math;
export const workgroups = [N / 64, 1, 1];
export const inputs = () => [new Float32Array(N).map((_, i) => (i + 1) / 4096), new Float32Array(N)];

export function plain(times, heights) {
  for (let i = 0; i < N; i++) {
    const t = times[i];
    heights[i] = f(f(f(Math.sin(f(5 * t))) * f(Math.exp(-t))) + f(t ** 1.75)) + f(Math.cos(t));
  }
}
