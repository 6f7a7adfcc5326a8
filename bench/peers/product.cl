// bench/kernels/product.comp, for Oclgrind.
kernel void product(global const float *a, global const float *b, global float *c) {
  uint column = get_global_id(0), row = get_global_id(1);
  float sum = 0.0f;
  for (uint k = 0; k < 64; k++) sum += a[row * 64 + k] * b[k * 64 + column];
  c[row * 64 + column] = sum;
}
