// igraph's uniform spanning tree. It takes no weights.
#include <igraph.h>

#include "timing.hpp"

int main(int count, char** words) {
  const timing::Arguments arguments(count, words);
  const timing::Matrix edges = arguments.ReadMatrix("edges");
  igraph_vector_int_t ends, tree;
  igraph_vector_int_init(&ends, 2 * edges.rows);
  igraph_vector_int_init(&tree, 0);
  for (std::int64_t end = 0; end < 2 * edges.rows; ++end) VECTOR(ends)[end] = edges(end / 2, end % 2);
  igraph_t graph;
  igraph_create(&graph, &ends, 0, IGRAPH_UNDIRECTED);

  const auto draw = [&] {
    igraph_random_spanning_tree(&graph, &tree, 0);
    return igraph_vector_int_size(&tree) == igraph_vcount(&graph) - 1;
  };
  timing::Race(arguments, {{"random walk", draw}}, "igraph " IGRAPH_VERSION);
}
