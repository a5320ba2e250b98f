// Glauber updates by the C++ core of dwave-samplers, at one temperature.
#include <cmath>
#include <vector>

#include "cpu_sa.h"
#include "timing.hpp"

namespace sa = dwave::samplers::sa;

int main(int count, char** words) {
  const timing::Arguments arguments(count, words);
  const timing::Matrix edges = arguments.ReadMatrix("edges");
  std::vector<int> starts, ends;
  std::vector<double> energies;
  int n = 0;
  for (std::int64_t edge = 0; edge < edges.rows; ++edge) {
    starts.push_back(edges(edge, 0));
    ends.push_back(edges(edge, 1));
    energies.push_back(-edges(edge, 2));
    n = std::max({n, starts.back() + 1, ends.back() + 1});
  }

  // Each call builds its neighbour lists anew, and this many sweeps hide that.
  constexpr int kSweeps = 2000;
  std::vector<std::int8_t> spins(n, 1);
  const auto run = [&] {
    double energy = NAN;
    sa::general_simulated_annealing(spins.data(), &energy, 1, std::vector<double>(n), starts, ends, energies, kSweeps,
                                    {arguments.Number("beta")}, 1, sa::Sequential, sa::Gibbs, nullptr, nullptr);
    return energy < 0;
  };
  timing::Race(arguments, {{"Gibbs, in order", run}}, "dwave-samplers", 1.0 * kSweeps * n);
}
