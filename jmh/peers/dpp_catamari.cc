// Catamari's factorization draw from a dense marginal kernel.
#include <algorithm>
#include <cmath>
#include <random>

#include "catamari/dense_dpp.hpp"
#include "timing.hpp"

int main(int count, char** words) {
  const timing::Arguments arguments(count, words);
  const timing::Matrix kernel = arguments.ReadMatrix("kernel");
  const auto n = static_cast<catamari::Int>(kernel.rows);
  double expected_size = 0;
  for (catamari::Int i = 0; i < n; ++i) expected_size += kernel.row_major[i * n + i];

  std::vector<double> scratch(kernel.row_major.size());
  std::mt19937 random(1);
  const auto draw = [&](catamari::Int block_size) {
    // The sampler overwrites the lower triangle, so every draw pays for a copy of it.
    for (catamari::Int i = 0; i < n; ++i) std::copy_n(&kernel.row_major[i * n + i], n - i, &scratch[i * n + i]);
    catamari::BlasMatrixView<double> view{n, n, n, scratch.data()};
    const auto items = catamari::SampleLowerHermitianDPP(block_size, false, &view, &random);
    // The variance of a DPP's size is at most its mean.
    return std::abs(items.size() - expected_size) < 8 * std::sqrt(expected_size);
  };

  std::vector<timing::Mode> modes;
  for (const catamari::Int block_size : {32, 64, 128}) {
    modes.push_back({"block size " + std::to_string(block_size), [&, block_size] { return draw(block_size); }});
  }
  timing::Race(arguments, modes, "Catamari");
}
