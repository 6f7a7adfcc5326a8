#version 450
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Pixels { uint8_t pixels[]; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  pixels[i] = uint8_t(min(uint(pixels[i]) * 5u / 4u, 255u));
}
