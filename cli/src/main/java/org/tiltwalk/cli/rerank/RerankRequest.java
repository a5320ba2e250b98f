package org.tiltwalk.cli.rerank;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.rerank.Reranker;

/** One line of {@code rerank}'s input. A field that is null counts as left out, and an unknown one is refused. */
final class RerankRequest {
    private final JsonParser json;
    private String field = "";
    private Reranker reranker = Reranker.create();
    private double @Nullable [][] vectors;
    private double @Nullable [] scores;
    private double @Nullable [] query;
    private int @Nullable [] groups;
    private @Nullable Integer size;
    private @Nullable Integer mostPerGroup;
    private boolean seeded;

    /** The list, and for a seeded request its log-probability. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Answer(int[] items, OptionalDouble logProbability) {}

    RerankRequest(JsonParser json) throws IOException {
        this.json = json;
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw new InputException("a request is a JSON object, on one line");
        }
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            field = json.currentName();
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                readField();
            }
        }
        if (json.nextToken() != null) {
            throw new InputException("there is more after the request; put each on its own line");
        }
    }

    Answer answer() {
        if (vectors == null || size == null) {
            throw new InputException("a request needs vectors and size");
        } else if ((groups == null) != (mostPerGroup == null)) {
            throw new InputException("groups and most_per_group go together");
        }
        Vectors hits = Vectors.view(vectors);
        Reranker capped = groups == null || mostPerGroup == null ? reranker : reranker.withGroups(groups, mostPerGroup);
        double[] relevance = relevance(hits);
        int[] items = capped.top(size, hits, relevance);
        return new Answer(
                items,
                seeded ? OptionalDouble.of(capped.logProbability(items, hits, relevance)) : OptionalDouble.empty());
    }

    private double[] relevance(Vectors hits) {
        if (scores != null && query == null) {
            return scores;
        } else if (query != null && scores == null) {
            return Reranker.cosines(hits, query);
        }
        throw new InputException("a request needs either scores or query" + (query == null ? "" : ", not both"));
    }

    private void readField() throws IOException {
        switch (field) {
            case "id" -> json.skipChildren();
            case "vectors" -> vectors = rows();
            case "scores" -> scores = numbers();
            case "query" -> query = numbers();
            case "size" -> size = whole();
            case "diversity" -> reranker = reranker.withDiversity(number());
            case "shown" -> reranker = reranker.withShown(wholes());
            case "groups" -> groups = labels();
            case "most_per_group" -> mostPerGroup = whole();
            case "caps" -> readCaps();
            case "window" -> reranker = reranker.withWindow(whole());
            case "seed" -> {
                require(json.currentToken() == JsonToken.VALUE_NUMBER_INT, "a whole number");
                // Its low 64 bits, so that any hash can be a seed.
                reranker = reranker.withSeed(json.getBigIntegerValue().longValue());
                seeded = true;
            }
            default ->
                throw new InputException("there is no field " + Source.quote(field) + "; the fields are id, vectors,"
                        + " scores, query, size, diversity, shown, groups, most_per_group, caps, window and seed");
        }
    }

    private void readCaps() throws IOException {
        require(json.isExpectedStartArrayToken(), "a list of caps");
        for (int number = 0; json.nextToken() != JsonToken.END_ARRAY; number++) {
            readCap("caps[" + number + "]");
        }
    }

    private void readCap(String cap) throws IOException {
        field = cap;
        require(json.isExpectedStartObjectToken(), "an object with groups and most");
        int[] labels = null;
        Integer most = null;
        Integer per = null;
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            field = cap + "." + name;
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                switch (name) {
                    case "groups" -> labels = labels();
                    case "most" -> most = whole();
                    case "per" -> per = whole();
                    default ->
                        throw new InputException(
                                cap + " has no field " + Source.quote(name) + "; the fields are groups, most and per");
                }
            }
        }
        if (labels == null || most == null) {
            throw new InputException(cap + " needs groups and most");
        }
        reranker = per == null ? reranker.withGroups(labels, most) : reranker.withGroups(labels, most, per);
    }

    private double[][] rows() throws IOException {
        List<double[]> rows = new ArrayList<>();
        require(json.isExpectedStartArrayToken(), "a list of lists of numbers");
        while (json.nextToken() != JsonToken.END_ARRAY) {
            rows.add(numbers());
        }
        return rows.toArray(double[][]::new);
    }

    private double[] numbers() throws IOException {
        DoubleStream.Builder numbers = DoubleStream.builder();
        require(json.isExpectedStartArrayToken(), "a list of numbers");
        while (json.nextToken() != JsonToken.END_ARRAY) {
            numbers.add(number());
        }
        return numbers.build().toArray();
    }

    private int[] wholes() throws IOException {
        IntStream.Builder numbers = IntStream.builder();
        require(json.isExpectedStartArrayToken(), "a list of whole numbers");
        while (json.nextToken() != JsonToken.END_ARRAY) {
            numbers.add(whole());
        }
        return numbers.build().toArray();
    }

    /** Numbers each distinct label. A hit whose label is null is in no group. */
    private int[] labels() throws IOException {
        Map<String, Integer> numbers = new HashMap<>();
        IntStream.Builder labels = IntStream.builder();
        require(json.isExpectedStartArrayToken(), "a list of labels");
        for (int hit = 0; json.nextToken() != JsonToken.END_ARRAY; hit++) {
            require(json.currentToken().isScalarValue(), "a string or a number");
            int own = hit;
            labels.add(
                    json.currentToken() == JsonToken.VALUE_NULL
                            ? own
                            : numbers.computeIfAbsent(json.getText(), _ -> own));
        }
        return labels.build().toArray();
    }

    private double number() throws IOException {
        require(json.currentToken().isNumeric(), "a number");
        return json.getDoubleValue();
    }

    private int whole() throws IOException {
        double number = number();
        require(number == Math.rint(number), "a whole number");
        return (int) number;
    }

    private void require(boolean holds, String expected) throws IOException {
        if (!holds) {
            throw new InputException(field + " has " + Source.quote(json.getText()) + " where it needs " + expected);
        }
    }
}
