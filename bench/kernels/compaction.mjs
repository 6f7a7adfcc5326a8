const N = 1 << 17;
export const workgroups = [N / 64, 1, 1];
export const inputs = () => [
  new Int32Array(N).map((_, i) => ((i * i) % 1009) - 500),
  new Int32Array(N),
  new Int32Array(N / 32),
];

export function plain(values, kept, sums) {
  for (let start = 0; start < N; start += 32) {
    let place = start;
    let sum = 0;
    for (let i = start; i < start + 32; i++) {
      if (values[i] > 0) kept[place++] = values[i];
      sum += values[i];
    }
    sums[start / 32] = sum;
  }
}
