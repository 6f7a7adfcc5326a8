#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_debug_printf : require

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint LIMIT = 8;

layout(buffer_reference) buffer Link;
layout(buffer_reference, std430) buffer Link {
  Link next;
  uint value;
};
layout(push_constant) uniform Start {
  Link head;
} start;

shared uint totals[LIMIT * 2];

uint find(uint wanted) {
  Link at = start.head;
  while (true) {
    for (uint tries = 0; tries < LIMIT; tries++) {
      if (at.value == wanted) return tries;
      at = at.next;
    }
    wanted /= 2;
  }
}

void main() {
  totals[gl_LocalInvocationIndex] = find(gl_GlobalInvocationID.x);
  barrier();
  for (;;) {
    debugPrintfEXT("first: %u", totals[0]);
    break;
  }
}
