const N = 1 << 17;
export const workgroups = [N / 128, 1, 1];
export const inputs = () => [new Int32Array(N).map((_, i) => i % 17), new Int32Array(N)];

export function plain(values, sums) {
  const [partial, earlier] = [new Int32Array(128), new Int32Array(128)];
  for (let start = 0; start < N; start += 128) {
    for (let i = 0; i < 128; i++) partial[i] = values[start + i];
    for (let reach = 1; reach < 128; reach *= 2) {
      for (let i = 0; i < 128; i++) earlier[i] = i >= reach ? partial[i - reach] : 0;
      for (let i = 0; i < 128; i++) partial[i] += earlier[i];
    }
    for (let i = 0; i < 128; i++) sums[start + i] = partial[i];
  }
}
