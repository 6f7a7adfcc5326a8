#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer In { float values[]; };
layout(binding = 1) writeonly buffer Out { float sums[]; };
shared float partial[256];
void main() {
  uint i = gl_LocalInvocationID.x;
  partial[i] = values[gl_GlobalInvocationID.x];
  barrier();
  for (uint stride = 128u; stride > 0u; stride >>= 1) {
    if (i < stride) partial[i] += partial[i + stride];
    barrier();
  }
  if (i == 0u) sums[gl_WorkGroupID.x] = partial[0];
}
