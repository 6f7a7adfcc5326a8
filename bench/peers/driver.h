// What the C++ drivers share. Every driver is run as `DRIVER JOB LIST SECONDS`, where a line of LIST is a module's path,
// with a second one after a tab if the job takes two. With 0 seconds, it prints + or - for each line, as the job
// succeeds or not. Otherwise it prints the seconds of the fastest pass over all lines.
#pragma once
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

using Words = std::vector<uint32_t>;
using Clock = std::chrono::steady_clock;

// A module that takes longer ends the driver, and is left out.
constexpr unsigned kMaxSeconds = 10;

struct Input {
  Words words;
  Words partner;
  std::string text;
};

static Words readWords(const std::string& path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  Words words(file ? static_cast<size_t>(file.tellg()) / 4 : 0);
  file.seekg(0).read(reinterpret_cast<char*>(words.data()), words.size() * 4);
  return words;
}

static double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

// `prepare` runs off the clock.
template <class Prepare, class Job>
void drive(const char* listPath, double seconds, const Prepare& prepare, const Job& job) {
  std::vector<Input> inputs;
  std::ifstream list(listPath);
  for (std::string line; std::getline(list, line);) {
    const size_t tab = line.find('\t');
    Input input{readWords(line.substr(0, tab)), tab == std::string::npos ? Words() : readWords(line.substr(tab + 1)), {}};
    if (seconds == 0) alarm(kMaxSeconds);
    prepare(input);
    if (seconds > 0) {
      inputs.push_back(std::move(input));
    } else {
      std::putchar(job(input) ? '+' : '-');
      std::fflush(stdout);
    }
  }
  if (seconds == 0) return;

  double best = 1e30;
  const auto start = Clock::now();
  do {
    const auto pass = Clock::now();
    for (const Input& input : inputs) job(input);
    best = std::min(best, secondsSince(pass));
  } while (secondsSince(start) < seconds);
  std::printf("%.9f\n", best);
}
