const N = 256;
const { fround } = Math;
export const workgroups = [N / 8, N / 8, 1];
export const inputs = () => [new Float32Array(N * N).map((_, i) => (i % 17) / 7), new Float32Array(N * N)];

const clamp = (x) => Math.min(Math.max(x, 0), N - 1);

export function plain(sharp, soft) {
  for (let row = 0; row < N; row++)
    for (let column = 0; column < N; column++) {
      let sum = 0;
      for (let y = -1; y <= 1; y++)
        for (let x = -1; x <= 1; x++) sum = fround(sum + sharp[clamp(row + y) * N + clamp(column + x)]);
      soft[row * N + column] = sum / 9;
    }
}
