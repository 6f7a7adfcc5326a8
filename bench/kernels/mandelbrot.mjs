const N = 128;
const { fround: f } = Math;
export const workgroups = [N / 8, N / 8, 1];
export const inputs = () => [new Uint32Array(N * N)];

export function plain(counts) {
  for (let row = 0; row < N; row++)
    for (let column = 0; column < N; column++) {
      const cx = f(f(column / 48) - 2);
      const cy = f(f(row / 48) - 1.25);
      let x = 0;
      let y = 0;
      let n = 0;
      for (; n < 100 && f(f(x * x) + f(y * y)) < 4; n++) {
        const next = f(f(f(x * x) - f(y * y)) + cx);
        y = f(f(2 * x * y) + cy);
        x = next;
      }
      counts[row * N + column] = n;
    }
}
