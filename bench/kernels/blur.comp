#version 450
const int N = 256;
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) readonly buffer In { float sharp[]; };
layout(binding = 1) writeonly buffer Out { float soft[]; };
void main() {
  ivec2 here = ivec2(gl_GlobalInvocationID.xy);
  float sum = 0.0;
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++) {
      ivec2 there = clamp(here + ivec2(x, y), 0, N - 1);
      sum += sharp[there.y * N + there.x];
    }
  soft[here.y * N + here.x] = sum / 9.0;
}
