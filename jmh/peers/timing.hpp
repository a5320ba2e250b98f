// The timing loop of the C++ drivers, and of C libraries called from them.
// The protocol is in jmh/README.md.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace timing {

constexpr int kSamples = 5;

struct Matrix {
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  std::vector<double> row_major;

  double operator()(std::int64_t row, std::int64_t column) const { return row_major[row * columns + column]; }
};

class Arguments {
 public:
  Arguments(int count, char** words) {
    for (int i = 1; i < count; ++i) {
      const std::string word = words[i];
      const auto equals = word.find('=');
      values_[word.substr(0, equals)] = word.substr(equals + 1);
    }
  }

  const std::string& Text(const std::string& name) const { return values_.at(name); }

  double Number(const std::string& name) const { return std::stod(Text(name)); }

  Matrix ReadMatrix(const std::string& name) const {
    std::ifstream file(Text(name), std::ios::binary);
    file.exceptions(std::ios::failbit);
    Matrix matrix;
    file.read(reinterpret_cast<char*>(&matrix.rows), sizeof matrix.rows);
    file.read(reinterpret_cast<char*>(&matrix.columns), sizeof matrix.columns);
    matrix.row_major.resize(matrix.rows * matrix.columns);
    file.read(reinterpret_cast<char*>(matrix.row_major.data()), matrix.row_major.size() * sizeof(double));
    return matrix;
  }

 private:
  std::map<std::string, std::string> values_;
};

// A call returns whether its answer passed a cheap check, which also keeps the compiler from dropping it.
struct Mode {
  std::string name;
  std::function<bool()> call;
};

inline double SecondsACall(const Mode& mode, double duration) {
  const auto start = std::chrono::steady_clock::now();
  for (long calls = 1;; ++calls) {
    if (!mode.call()) throw std::runtime_error(mode.name + " gave a wrong answer");
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    if (elapsed.count() >= duration) return elapsed.count() / calls;
  }
}

// Screens every mode, then times the fastest afresh so that a lucky trial is not reported.
// Each call does `operations` units of work.
inline void Race(const Arguments& arguments, const std::vector<Mode>& modes, const std::string& build,
                 double operations = 1) {
  const double seconds = arguments.Number("seconds");
  const Mode* fastest = &modes.at(0);
  double best = std::numeric_limits<double>::infinity();
  std::string tried;
  for (const Mode& mode : modes) {
    const double first = SecondsACall(mode, 0);
    const double trial = first > seconds / 10 ? first : SecondsACall(mode, seconds / 20);
    if (trial < best) {
      best = trial;
      fastest = &mode;
    }
    tried += (tried.empty() ? "" : "; ") + mode.name;
  }
  std::cout << "@mode " << fastest->name << "\n@tried " << tried << "\n@build " << build << ", C++ compiler "
            << __VERSION__ << "\n@samples";
  for (int left = kSamples; left > 0; --left) {
    std::cout << ' ' << SecondsACall(*fastest, seconds / kSamples) / operations;
  }
  std::cout << '\n';
}

}  // namespace timing
