package org.tiltwalk.cli.rerank;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.OutputOption;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Answers one JSON request a line, in order. Each answer is flushed, so that another program can keep it running. */
public final class RerankCommand implements Action {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description =
                    "A JSON object a line, with vectors, scores or query, and size. It may also have id, diversity,"
                            + " shown, groups, most_per_group, caps, window and seed. Default: standard input.")
    private String file = "-";

    @Mixin
    private final OutputOption destination = new OutputOption();

    // Python writes NaN and Infinity, and the reranker's own error for those names the hit.
    private final JsonFactory json = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION, StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    @Override
    public String example() {
        return "examples/hits.jsonl";
    }

    @Override
    public void run(Streams streams) {
        Source source = streams.source(file);
        try (Output output = destination.open(streams)) {
            long refused = source.readBytes(bytes -> answerAll(new RequestLines(bytes), source, output));
            output.commit();
            if (refused > 0) {
                throw source.fault(
                        refused + (refused == 1 ? " request was" : " requests were") + " refused; see the answers");
            }
        }
    }

    private long answerAll(RequestLines lines, Source source, Output output) throws IOException {
        long refused = 0;
        for (long number = 1; lines.next(); number++) {
            if (number == 1 && lines.isBinary()) {
                throw source.faultAt(1, "is not UTF-8 text; rerank reads one JSON request a line");
            }
            if (!lines.isBlank()) {
                refused += answer(lines, number, output) ? 0 : 1;
                output.write('\n');
                output.flush();
            }
        }
        return refused;
    }

    private RerankRequest.Answer rerank(RequestLines line) throws IOException {
        if (line.fullLength > RequestLines.MOST_BYTES) {
            throw new InputException("the request has " + line.fullLength + " bytes, past the limit of "
                    + RequestLines.MOST_BYTES + "; send fewer hits");
        } else if (line.length < line.fullLength) {
            throw Memory.exhausted("this request");
        }
        try (JsonParser parser = json.createParser(line.bytes, 0, line.length)) {
            return new RerankRequest(parser).answer();
        }
    }

    private boolean answer(RequestLines line, long number, Output output) throws IOException {
        RerankRequest.Answer list = null;
        String id = "null";
        String problem = "";
        try {
            id = idOf(line);
            list = rerank(line);
        } catch (OutOfMemoryError _) {
            problem = String.valueOf(Memory.exhausted("this request").getMessage());
        } catch (InputException | InvalidInputException e) {
            problem = String.valueOf(e.getMessage());
        } catch (IOException e) {
            String cause = e instanceof JsonProcessingException known ? known.getOriginalMessage() : e.getMessage();
            // Some of Jackson's messages end in a parenthesis about its own settings.
            problem = "not valid JSON: " + String.valueOf(cause).replaceFirst(" \\([^(]*\\[Source: .*", "");
        } catch (RuntimeException e) {
            problem = "internal error, " + e;
        }
        try (JsonGenerator answer = json.createGenerator(output)) {
            answer.writeStartObject();
            answer.writeFieldName("id");
            answer.writeRawValue(id);
            if (list == null) {
                answer.writeStringField("error", "line " + number + ": " + problem);
            } else {
                answer.writeFieldName("items");
                answer.writeArray(list.items(), 0, list.items().length);
                if (list.logProbability().isPresent()) {
                    answer.writeNumberField(
                            "log_probability", list.logProbability().getAsDouble());
                }
            }
            answer.writeEndObject();
        }
        return list != null;
    }

    /** The request's id as JSON, even if the rest of the request is wrong; null if it has none. */
    private String idOf(RequestLines line) {
        try (JsonParser parser = json.createParser(line.bytes, 0, line.length)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                parser.nextToken();
                if (parser.currentName().equals("id")) {
                    // Written as bytes, half of a surrogate pair stays escaped.
                    ByteArrayOutputStream id = new ByteArrayOutputStream();
                    try (JsonGenerator copy = json.createGenerator(id)) {
                        copy.copyCurrentStructureExact(parser);
                    }
                    return id.toString(UTF_8);
                }
                parser.skipChildren();
            }
            return "null";
        } catch (IOException unreadable) {
            return "null";
        } catch (NumberFormatException _) {
            throw new InputException("id has a number that is out of range; write it as a string");
        }
    }
}
