#version 450
layout(local_size_x = 256) in;
layout(binding = 0) buffer Keys { int keys[]; };
shared int own[256];
void main() {
  uint i = gl_LocalInvocationID.x;
  own[i] = keys[gl_GlobalInvocationID.x];
  barrier();
  for (uint size = 2u; size <= 256u; size *= 2u)
    for (uint reach = size / 2u; reach > 0u; reach /= 2u) {
      uint other = i ^ reach;
      if (other > i) {
        int a = own[i], b = own[other];
        if ((a > b) == ((i & size) == 0u)) {
          own[i] = b;
          own[other] = a;
        }
      }
      barrier();
    }
  keys[gl_GlobalInvocationID.x] = own[i];
}
