// What the C++ drivers share.
#pragma once
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

using Words = std::vector<uint32_t>;
using Clock = std::chrono::steady_clock;

static Words readWords(const std::string& path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  Words words(file ? static_cast<size_t>(file.tellg()) / 4 : 0);
  file.seekg(0).read(reinterpret_cast<char*>(words.data()), words.size() * 4);
  return words;
}

static double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

// Prints one JSON line; "seconds" is the fastest pass over all inputs.
template <class Input, class Job>
void report(const std::string& name, const std::vector<Input>& inputs, size_t bytes, double budget, const Job& job) {
  size_t ok = 0;
  double best = 1e30;
  const auto start = Clock::now();
  do {
    const auto pass = Clock::now();
    ok = 0;
    for (const Input& input : inputs) ok += job(input);
    best = std::min(best, secondsSince(pass));
  } while (secondsSince(start) < budget);
  std::printf("{\"job\":\"%s\",\"files\":%zu,\"ok\":%zu,\"bytes\":%zu,\"seconds\":%.6f}\n", name.c_str(), inputs.size(), ok, bytes, best);
}
