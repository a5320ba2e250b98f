package org.tiltwalk.cli.graph.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Numbers;
import org.tiltwalk.cli.io.Source;

/** The nodes and edges of GML or GraphML, which have attributes and may come in any order. */
final class Elements {
    private static final Set<String> STRUCTURAL = Set.of("id", "key", "source", "target");

    /** An attribute's text, and the line on which it is written. */
    record Value(String text, long line) {}

    private record Node(String id, @Nullable String label) {}

    private record Edge(
            String source, String target, @Nullable Value weight, long line) {}

    private final Reading reading;
    private final String weightName;
    private final List<Node> nodes = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();
    private final List<Edge> edges = new ArrayList<>();
    private final SortedSet<String> numericAttributes = new TreeSet<>();

    Elements(Reading reading) {
        this.reading = reading;
        String named = reading.options().weight;
        weightName = named == null ? Reading.WEIGHT : named;
    }

    /** Both methods take attributes that ignore the case of their names. */
    void addNode(@Nullable String id, Map<String, Value> attributes, long line) {
        if (id == null) {
            throw reading.source().faultAt(line, "the node has no id");
        }
        if (!ids.add(id)) {
            throw reading.source().faultAt(line, "a second node has the id " + Source.quote(id));
        }
        Value label = attributes.getOrDefault("label", attributes.get("name"));
        nodes.add(new Node(id, label == null || label.text.isEmpty() ? null : label.text));
    }

    void addEdge(@Nullable String source, @Nullable String target, Map<String, Value> attributes, long line) {
        if (source == null || target == null) {
            throw reading.source().faultAt(line, "the edge has no " + (source == null ? "source" : "target"));
        }
        edges.add(new Edge(source, target, reading.wantsWeights() ? attributes.get(weightName) : null, line));
        attributes.forEach((name, value) -> {
            if (!STRUCTURAL.contains(name) && !Double.isNaN(Numbers.parse(value.text))) {
                numericAttributes.add(name);
            }
        });
    }

    GraphFile finish(boolean undirected) {
        EdgeBuffer buffer = new EdgeBuffer(reading);
        Map<String, Integer> keys = declareNodes(buffer);
        int weighted = 0;
        for (Edge edge : edges) {
            buffer.add(key(keys, edge.source, edge), key(keys, edge.target, edge), edge.line);
            if (edge.weight != null) {
                buffer.weigh(reading.weight(edge.weight.text, edge.weight.line));
                weighted++;
            }
        }
        if (weighted == 0 && reading.options().weight != null) {
            throw reading.source()
                    .fault("--weight: no edge has an attribute " + Source.quote(weightName)
                            + (numericAttributes.isEmpty() ? "" : "; they have " + Reading.list(numericAttributes)));
        }
        if (weighted > 0) {
            reading.noteUnweighted(edges.size() - weighted);
        } else if (reading.wantsWeights() && !numericAttributes.isEmpty()) {
            reading.note("the edges are unweighted; --weight can name " + Reading.list(numericAttributes));
        }
        return buffer.finish(undirected);
    }

    /** Labels name the vertices if they tell all of them apart; else ids do. */
    private Map<String, Integer> declareNodes(EdgeBuffer buffer) {
        long labels = nodes.stream()
                .filter(node -> node.label != null)
                .map(Node::label)
                .distinct()
                .count();
        boolean labelled = labels == nodes.size();
        if (labels > 0 && !labelled) {
            reading.note("labels are missing or repeated, so the vertices go by their ids");
        }
        Map<String, Integer> keys = new HashMap<>();
        int[] declared = new int[nodes.size()];
        for (int i = 0; i < declared.length; i++) {
            Node node = nodes.get(i);
            declared[i] = buffer.names.key(labelled && node.label != null ? node.label : node.id);
            keys.put(node.id, declared[i]);
        }
        buffer.declare(declared);
        return keys;
    }

    private int key(Map<String, Integer> keys, String id, Edge edge) {
        Integer key = keys.get(id);
        if (key == null) {
            throw reading.source()
                    .faultAt(edge.line, "the edge ends at " + Source.quote(id) + ", but no node has that id");
        }
        return key;
    }
}
