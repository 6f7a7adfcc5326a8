const N = 1 << 18;
export const workgroups = [N / 64, 1, 1];
export const inputs = () => [new Uint8Array(N).map((_, i) => i * 7)];

export function plain(pixels) {
  for (let i = 0; i < pixels.length; i++) pixels[i] = Math.min((pixels[i] * 5) >> 2, 255);
}
