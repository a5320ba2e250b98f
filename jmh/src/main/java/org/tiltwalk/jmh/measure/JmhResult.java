package org.tiltwalk.jmh.measure;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.tiltwalk.jmh.workload.DataFolder;

/** JMH's JSON for one benchmark at one set of parameters, timed in nanoseconds. */
record JmhResult(JsonObject json) {
    private static final double NANOS_A_SECOND = 1e9;

    static JmhResult parse(String text) {
        JsonArray results = JsonParser.parseString(text).getAsJsonArray();
        if (results.size() != 1) {
            throw new IllegalStateException("JMH made " + results.size() + " runs: give every parameter one value");
        }
        JsonObject json = results.get(0).getAsJsonObject();
        // These are paths on this machine; the JDK's name, version and other flags stay.
        json.remove("jvm");
        json.getAsJsonArray("jvmArgs")
                .asList()
                .removeIf(flag -> flag.getAsString().startsWith("-D" + DataFolder.PROPERTY));
        return new JmhResult(json);
    }

    List<Double> seconds() {
        return iterations(json.getAsJsonObject("primaryMetric")).stream()
                .map(nanos -> nanos / NANOS_A_SECOND)
                .toList();
    }

    double percentileSeconds(double percent) {
        JsonObject percentiles = json.getAsJsonObject("primaryMetric").getAsJsonObject("scorePercentiles");
        return percentiles.get(Double.toString(percent)).getAsDouble() / NANOS_A_SECOND;
    }

    List<Double> secondary(String label) {
        return iterations(json.getAsJsonObject("secondaryMetrics").getAsJsonObject(label));
    }

    private static List<Double> iterations(JsonObject metric) {
        return metric.getAsJsonArray("rawData").asList().stream()
                .flatMap(fork -> fork.getAsJsonArray().asList().stream())
                .map(JsonElement::getAsDouble)
                .toList();
    }
}
