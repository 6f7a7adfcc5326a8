#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require

layout(buffer_reference) buffer Node { float weight; };
struct Light { vec3 color; float power[2]; };
layout(binding = 0, std140) uniform Scene {
  bool on;
  mat2x3 columns;
  layout(row_major) mat2x3 rows;
  Light lights[2];
} scene;
layout(binding = 1) buffer Mixed {
  int8_t tiny;
  float16_t low;
  uint16_t small;
  int64_t wide;
  double precision64;
  vec3 points[];
} mixed;
layout(binding = 2) buffer Results { float values[]; };
layout(push_constant) uniform Push { uint pad; Node node; };

void main() {
  float seen[] = {
    float(scene.on), scene.columns[1][0], scene.rows[1][0], scene.rows[0][2],
    scene.lights[1].color.z, scene.lights[1].power[1],
    float(mixed.tiny), float(mixed.low), float(mixed.small), float(mixed.wide >> 40), float(mixed.precision64),
    mixed.points[1].y, float(mixed.points.length()), node.weight
  };
  for (int i = 0; i < seen.length(); i++) values[i] = seen[i];
}
