#version 450
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer In { float times[]; };
layout(binding = 1) writeonly buffer Out { float heights[]; };
void main() {
  float t = times[gl_GlobalInvocationID.x];
  heights[gl_GlobalInvocationID.x] = sin(5.0 * t) * exp(-t) + pow(t, 1.75) + cos(t);
}
