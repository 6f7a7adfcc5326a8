#version 450
const uint N = 128u;
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) writeonly buffer Out { uint counts[]; };
void main() {
  vec2 c = vec2(gl_GlobalInvocationID.xy) / 48.0 - vec2(2.0, 1.25), z = vec2(0.0);
  uint n = 0u;
  for (; n < 100u && dot(z, z) < 4.0; n++) z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
  counts[gl_GlobalInvocationID.y * N + gl_GlobalInvocationID.x] = n;
}
