#version 450
// The same few accesses, to arrays of any LENGTH.
layout(local_size_x = 64) in;
layout(binding = 0) buffer Values { float values[]; };
shared float passed[LENGTH];
void main() {
  uint i = gl_LocalInvocationID.x;
  float own[LENGTH];
  own[i] = values[gl_GlobalInvocationID.x];
  passed[i] = own[i];
  barrier();
  values[gl_GlobalInvocationID.x] = passed[63u - i];
}
