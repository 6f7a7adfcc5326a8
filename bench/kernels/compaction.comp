#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer In { int values[]; };
layout(binding = 1) writeonly buffer Kept { int kept[]; };
layout(binding = 2) writeonly buffer Sums { int sums[]; };
void main() {
  uint subgroup = gl_GlobalInvocationID.x / 32u;
  int value = values[gl_GlobalInvocationID.x];
  uint place = subgroupBallotExclusiveBitCount(subgroupBallot(value > 0));
  if (value > 0) kept[32u * subgroup + place] = value;
  int sum = subgroupAdd(value);
  if (subgroupElect()) sums[subgroup] = sum;
}
