const N = 64;
const { fround } = Math;
export const workgroups = [N / 8, N / 8, 1];
export const inputs = () => [3, 5, 0].map((step) => new Float32Array(N * N).map((_, i) => ((i * step) % 17) / 16));

export function plain(a, b, c) {
  for (let row = 0; row < N; row++)
    for (let column = 0; column < N; column++) {
      let sum = 0;
      for (let k = 0; k < N; k++) sum = fround(sum + fround(a[row * N + k] * b[k * N + column]));
      c[row * N + column] = sum;
    }
}
