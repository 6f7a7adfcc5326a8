#version 450
const int WINDOW = 9;
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer In { float noisy[]; };
layout(binding = 1) writeonly buffer Out { float medians[]; };
void insert(inout float sorted[WINDOW], int count, float value) {
  for (; count > 0 && sorted[count - 1] > value; count--) sorted[count] = sorted[count - 1];
  sorted[count] = value;
}
float medianAt(int start) {
  float sorted[WINDOW];
  for (int i = 0; i < WINDOW; i++) insert(sorted, i, noisy[start + i]);
  return sorted[WINDOW / 2];
}
void main() {
  medians[gl_GlobalInvocationID.x] = medianAt(int(gl_GlobalInvocationID.x));
}
