const N = 1 << 15;
export const workgroups = [N / 256, 1, 1];
export const inputs = () => [new Int32Array(N).map((_, i) => Math.imul(i * i, 0x9e3779b1))];

export function plain(keys) {
  for (let start = 0; start < N; start += 256)
    for (let size = 2; size <= 256; size *= 2)
      for (let reach = size >> 1; reach > 0; reach >>= 1)
        for (let i = 0; i < 256; i++) {
          const other = i ^ reach;
          if (other < i) continue;
          const a = keys[start + i];
          const b = keys[start + other];
          if (a > b !== ((i & size) === 0)) continue;
          keys[start + i] = b;
          keys[start + other] = a;
        }
}
