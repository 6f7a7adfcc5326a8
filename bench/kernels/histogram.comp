#version 450
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer In { uint values[]; };
layout(binding = 1) buffer Out { uint counts[64]; };
shared uint own[64];
void main() {
  uint i = gl_LocalInvocationID.x;
  own[i] = 0u;
  barrier();
  for (uint n = 0u; n < 16u; n++) atomicAdd(own[values[1024u * gl_WorkGroupID.x + 64u * n + i] >> 26], 1u);
  barrier();
  atomicAdd(counts[i], own[i]);
}
