#version 450
layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer In { int values[]; };
layout(binding = 1) writeonly buffer Out { int sums[]; };
shared int partial[128];
void main() {
  uint i = gl_LocalInvocationID.x;
  partial[i] = values[gl_GlobalInvocationID.x];
  for (uint reach = 1u; reach < 128u; reach *= 2u) {
    barrier();
    int earlier = i >= reach ? partial[i - reach] : 0;
    barrier();
    partial[i] += earlier;
  }
  sums[gl_GlobalInvocationID.x] = partial[i];
}
