package org.tiltwalk.jmh.user;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.Catalog;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.Menu;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.MethodOptions;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.method.Sampling;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The sampler that a family, a file and the options of {@code tiltwalk sample} name, with the threads of its sweeps. */
public record UserSampler(Sampler sampler, String method, Workers workers) implements AutoCloseable {
    static UserSampler of(List<String> words) {
        List<UserSampler> made = new ArrayList<>();
        Menu.of("bench run", "Times draws.", () -> Catalog.families(family -> new Load(family, made::add)))
                .and(() -> List.of(Menu.action("class", "Java source.", () -> new Load(new ClassFamily(), made::add))))
                .run(
                        words,
                        new Streams(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, null));
        if (made.isEmpty()) {
            throw new InputException("name a family and a file; 'tiltwalk sample FAMILY --help' lists the options");
        }
        return made.getFirst();
    }

    @Override
    public void close() {
        workers.close();
    }

    private static final class Load implements Action {
        private final Family family;
        private final Consumer<UserSampler> receiver;

        @Parameters(index = "0", paramLabel = "FILE")
        private String file = "";

        @Mixin
        private final SeedOption run = new SeedOption();

        @Mixin
        private final MethodOptions method = new MethodOptions();

        Load(Family family, Consumer<UserSampler> receiver) {
            this.family = family;
            this.receiver = receiver;
        }

        @Override
        public List<Object> options() {
            return family.options(Question.SAMPLE);
        }

        @Override
        public String example() {
            return family.example();
        }

        @Override
        public void run(Streams streams) {
            if (file.equals("-")) {
                throw new InputException("name a file: each timed JVM reads it again, so it cannot be standard input");
            }
            method.validate(family, Question.SAMPLE);
            Problem problem = family.load(
                    new Family.Request(Question.SAMPLE, streams.source(file), Format.INDICES, false, streams));
            Workers workers = Workers.platformThreads(method.chosen().sharesEachDraw() ? Workers.lentThreads() : 1);
            Sampling sampling = method.sampling(workers);
            String chosen = problem.method(sampling).toString();
            receiver.accept(new UserSampler(problem.sampler(sampling, run.seed(streams)), chosen, workers));
        }
    }
}
