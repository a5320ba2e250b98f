// uShuffle, from a sequence to one shuffle that keeps its k-mer counts.
#include <cstdlib>
#include <iterator>
#include <random>

#include "timing.hpp"
extern "C" {
#include "ushuffle.h"
}

// The C library's random() takes a lock, so uShuffle also gets a generator of a few instructions.
long Congruential() {
  static std::linear_congruential_engine<std::uint64_t, 6364136223846793005u, 1, 0> engine;
  return engine() >> 33;
}

int main(int count, char** words) {
  const timing::Arguments arguments(count, words);
  std::ifstream file(arguments.Text("sequence"));
  const std::string sequence(std::istreambuf_iterator<char>(file), {});
  const int k = arguments.Number("k");
  std::string shuffled(sequence.size(), ' ');

  const auto draw = [&](randfunc_t generator) {
    set_randfunc(generator);
    shuffle(sequence.data(), shuffled.data(), sequence.size(), k);
    return shuffled.back() == sequence.back();
  };
  timing::Race(arguments,
               {{"fast generator", [&] { return draw(Congruential); }}, {"default", [&] { return draw(random); }}},
               "uShuffle");
}
