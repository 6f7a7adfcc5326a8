#version 450
const uint N = 64u;
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) readonly buffer A { float a[]; };
layout(binding = 1) readonly buffer B { float b[]; };
layout(binding = 2) writeonly buffer C { float c[]; };
void main() {
  uvec2 cell = gl_GlobalInvocationID.xy;
  float sum = 0.0;
  for (uint k = 0u; k < N; k++) sum += a[cell.y * N + k] * b[k * N + cell.x];
  c[cell.y * N + cell.x] = sum;
}
