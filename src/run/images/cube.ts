// The faces of a cube: which one a direction points at, and what lies beyond its edges.

/** For each face: the axes of a direction that give its s, its t and its distance, and their signs. */
// prettier-ignore
const AXES = [2, 1, 0,    2, 1, 0,    0, 2, 1,   0, 2, 1,    0, 1, 2,    0, 1, 2];
// prettier-ignore
const SIGNS = [-1, -1, 1,  1, -1, -1,  1, 1, 1,   1, -1, -1,  1, -1, 1,   -1, -1, -1];

/** In a tie z wins over y, and y over x. */
export function faceOf(direction: Float64Array): number {
  const x = Math.abs(direction[0]);
  const y = Math.abs(direction[1]);
  const z = Math.abs(direction[2]);
  const axis = z >= x && z >= y ? 2 : y >= x ? 1 : 0;
  return 2 * axis + (direction[axis] < 0 ? 1 : 0);
}

/** Changes a vector from the axes of the cube to those of a face: s, t, and outward. */
export function turnToFace(vector: Float64Array, face: number): void {
  const at = 3 * face;
  const s = SIGNS[at] * vector[AXES[at]];
  const t = SIGNS[at + 1] * vector[AXES[at + 1]];
  vector[2] = SIGNS[at + 2] * vector[AXES[at + 2]];
  vector[0] = s;
  vector[1] = t;
}

/** For a texel just beyond one edge of a face, sets `found` to the x, y and face of the one that lies there. */
export function crossEdge(x: number, y: number, face: number, side: number, found: Float64Array): void {
  // This counts half texels from the cube's centre. What passes the edge is bent inward, onto the next face.
  const at = 3 * face;
  found[AXES[at]] = SIGNS[at] * Math.min(Math.max(2 * x + 1 - side, -side), side);
  found[AXES[at + 1]] = SIGNS[at + 1] * Math.min(Math.max(2 * y + 1 - side, -side), side);
  found[AXES[at + 2]] = SIGNS[at + 2] * (side - 1);
  const next = faceOf(found);
  turnToFace(found, next);
  found[0] = (found[0] + side - 1) / 2;
  found[1] = (found[1] + side - 1) / 2;
  found[2] = next;
}
