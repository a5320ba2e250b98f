package org.tiltwalk.jmh.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files of one report. */
record ReportFolder(Path path) {
    static final String RESULTS = "results.json";
    static final String RAW_JMH = "jmh.json";
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    void store(Results results, JsonArray rawJmh) throws IOException {
        Files.createDirectories(path);
        Files.writeString(path.resolve(RESULTS), GSON.toJson(results) + "\n");
        Files.writeString(path.resolve(RAW_JMH), GSON.toJson(rawJmh) + "\n");
    }

    Results load() throws IOException {
        JsonObject json =
                JsonParser.parseString(Files.readString(path.resolve(RESULTS))).getAsJsonObject();
        JsonElement format = json.get("format");
        if (format == null || format.getAsInt() != Results.FORMAT) {
            throw new IOException(
                    "%s has format %s, and this build reads %d".formatted(RESULTS, format, Results.FORMAT));
        }
        return GSON.fromJson(json, Results.class);
    }

    /** Writes the page and plots from the stored results alone, so that they can always be rebuilt. */
    void writePage() throws IOException {
        Results results = load();
        Files.writeString(path.resolve("README.md"), Page.of(results));
        for (Plots.Plot plot : Plots.all(results)) {
            Files.writeString(path.resolve(plot.file()), plot.chart().toSvg());
        }
    }
}
