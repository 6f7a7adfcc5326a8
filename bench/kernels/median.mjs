const N = 1 << 14;
const WINDOW = 9;
export const workgroups = [N / 64, 1, 1];
export const inputs = () => [new Float32Array(N + WINDOW).map((_, i) => (i * i) % 1009), new Float32Array(N)];

function insert(sorted, count, value) {
  for (; count > 0 && sorted[count - 1] > value; count--) sorted[count] = sorted[count - 1];
  sorted[count] = value;
}

export function plain(noisy, medians) {
  const sorted = new Float32Array(WINDOW);
  for (let start = 0; start < N; start++) {
    for (let i = 0; i < WINDOW; i++) insert(sorted, i, noisy[start + i]);
    medians[start] = sorted[WINDOW >> 1];
  }
}
