// Matrices for Vulkan's clip space, in which y points down and z runs from 0 to 1.
export type Vec3 = [number, number, number];

export const normalized = ([x, y, z]: Vec3): Vec3 => {
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
};

const cross = ([a, b, c]: Vec3, [x, y, z]: Vec3): Vec3 => [b * z - c * y, c * x - a * z, a * y - b * x];

/** The rows that give a point's place to the right of, below and ahead of an eye that looks at the origin. */
function view(eye: Vec3): number[][] {
  const ahead = normalized([-eye[0], -eye[1], -eye[2]]);
  const right = normalized(cross(ahead, [0, 1, 0]));
  return [
    [...right, 0],
    [...cross(ahead, right), 0],
    [...ahead, Math.hypot(...eye)],
  ];
}

const scaled = (row: number[], factor: number, shift = 0): number[] =>
  row.map((it, i) => it * factor + (i === 3 ? shift : 0));
const byColumns = (rows: number[][]): number[] => rows.flatMap((_, column) => rows.map((row) => row[column]));

export function perspective(eye: Vec3, aspect: number): number[] {
  const [right, down, ahead] = view(eye);
  return byColumns([scaled(right, 2.6 / aspect), scaled(down, 2.6), scaled(ahead, 1, -1), ahead]);
}

export function orthographic(eye: Vec3, reach: number): number[] {
  const [right, down, ahead] = view(eye);
  return byColumns([scaled(right, 1 / reach), scaled(down, 1 / reach), scaled(ahead, 0.5 / reach), [0, 0, 0, 1]]);
}
