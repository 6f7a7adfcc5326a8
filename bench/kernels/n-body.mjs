const N = 512;
const { fround: f } = Math;
export const workgroups = [N / 64, 1, 1];
export const inputs = () => [new Float32Array(4 * N).map((_, i) => ((i * i) % 101) / 9), new Float32Array(4 * N)];

export function plain(bodies, pulls) {
  for (let i = 0; i < 4 * N; i += 4) {
    let px = 0;
    let py = 0;
    let pz = 0;
    for (let j = 0; j < 4 * N; j += 4) {
      const x = f(bodies[j] - bodies[i]);
      const y = f(bodies[j + 1] - bodies[i + 1]);
      const z = f(bodies[j + 2] - bodies[i + 2]);
      const near = f(1 / Math.sqrt(f(f(f(f(x * x) + f(y * y)) + f(z * z)) + 0.25)));
      const scale = f(f(f(bodies[j + 3] * near) * near) * near);
      px = f(px + f(x * scale));
      py = f(py + f(y * scale));
      pz = f(pz + f(z * scale));
    }
    pulls[i] = px;
    pulls[i + 1] = py;
    pulls[i + 2] = pz;
  }
}
