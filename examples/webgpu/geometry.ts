// A ring above a floor, as a list of triangles.
import type { Vertex } from "./shaders/mesh.vert+mesh.frag";

/** A surface over the unit square, cut into cells. */
function surface(cells: number, at: (u: number, v: number) => Vertex): Vertex[] {
  const vertices = [];
  for (let u = 0; u < cells; u++)
    for (let v = 0; v < cells; v++)
      for (const corner of [0, 1, 2, 2, 1, 3])
        vertices.push(at((u + (corner & 1)) / cells, (v + (corner >> 1)) / cells));
  return vertices;
}

const floor = surface(1, (u, v) => ({ position: [6 * u - 3, -0.8, 6 * v - 3], normal: [0, 1, 0], uv: [4 * u, 4 * v] }));

const ring = surface(40, (u, v) => {
  const [around, across] = [2 * Math.PI * u, 2 * Math.PI * v];
  const [x, y, z] = [Math.cos(around) * Math.cos(across), Math.sin(across), Math.sin(around) * Math.cos(across)];
  const position = [1.2 * Math.cos(around) + 0.4 * x, 0.3 + 0.4 * y, 1.2 * Math.sin(around) + 0.4 * z];
  return { position, normal: [x, y, z], uv: [8 * u, 3 * v] };
});

export const vertices = [...floor, ...ring];
