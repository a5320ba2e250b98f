package org.tiltwalk.cli.sequence;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.OrderedRuns;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.OutputBlock;
import org.tiltwalk.cli.io.Progress;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.euler.Shuffler;
import org.tiltwalk.euler.SoftMask;

/**
 * Shuffles a stream of records. The threads share batches of short ones. A long one is shuffled by one thread and
 * written as it is formatted, so that memory does not grow with the threads.
 */
final class ShuffleJob {
    /** The size of a batch, and the length past which a record is long. */
    static final int BATCH_BYTES = 1 << 22;

    private static final int RECORD_BYTES = 64;
    private static final int LINES_A_WRITE = 1024;
    private static final byte[] SUFFIX = "_shuffle".getBytes(US_ASCII);

    private final Supplier<Shuffler> shufflers;
    private final SoftMask mask;
    private final int draws;
    private final int width;
    private final Source source;
    private final Output output;
    private final Workers workers;
    private final Streams streams;
    private final LongAdder unchangeable = new LongAdder();

    /** What was read, and how many records had no shuffle but themselves. */
    record Totals(long records, long letters, long unchangeable) {}

    ShuffleJob(
            Supplier<Shuffler> shufflers,
            SoftMask mask,
            int draws,
            int width,
            Source source,
            Output output,
            Workers workers,
            Streams streams) {
        this.shufflers = shufflers;
        this.mask = mask;
        this.draws = draws;
        this.width = width == 0 ? Integer.MAX_VALUE : width;
        this.source = source;
        this.output = output;
        this.workers = workers;
        this.streams = streams;
    }

    Totals run(FastaReader reader) throws IOException {
        List<FastaRecord> batch = new ArrayList<>();
        long batchBytes = 0;
        long records = 0;
        long letters = 0;
        for (FastaRecord record = reader.next(); record != null; record = reader.next()) {
            records++;
            letters += record.letters().length;
            boolean isLong = record.letters().length > BATCH_BYTES;
            if (isLong || batchBytes >= BATCH_BYTES) {
                writeBatch(batch);
                batch.clear();
                batchBytes = 0;
            }
            if (isLong) {
                writeLong(record);
            } else {
                batch.add(record);
                batchBytes += RECORD_BYTES + record.header().length + record.letters().length;
            }
        }
        writeBatch(batch);
        return new Totals(records, letters, unchangeable.sum());
    }

    private void writeBatch(List<FastaRecord> batch) {
        long total = (long) batch.size() * draws;
        int longest = batch.stream().mapToInt(record -> record.letters().length).reduce(0, Math::max);
        Supplier<OrderedRuns.Maker<OutputBlock>> makers = () -> {
            Shuffler shuffler = shufflers.get();
            byte[] shuffled = new byte[longest];
            return (from, to, block) -> {
                for (long task = from; task < to; task++) {
                    FastaRecord record = batch.get((int) (task / draws));
                    shuffle(shuffler, record, (int) (task % draws), shuffled, block);
                    writeLines(shuffled, 0, record.letters().length, block);
                }
                return block.size();
            };
        };
        try (Progress progress = streams.progress("shuffles", total)) {
            OrderedRuns.run(workers, 0, total, 1, OutputBlock::new, makers, OutputBlock.writer(output, progress));
        }
    }

    private void writeLong(FastaRecord record) {
        int length = record.letters().length;
        Shuffler shuffler = shufflers.get();
        byte[] shuffled = draws == 1 && mask.worksInPlace() ? record.letters() : new byte[length];
        OutputBlock block = new OutputBlock();
        long step = (long) LINES_A_WRITE * width;
        for (int draw = 0; draw < draws; draw++) {
            shuffle(shuffler, record, draw, shuffled, block);
            for (long from = 0; from < length; from += step) {
                writeLines(shuffled, (int) from, (int) Math.min(from + step, length), block);
                block.moveTo(output);
            }
        }
    }

    /** Shuffles the record, and writes the shuffle's header. */
    private void shuffle(Shuffler shuffler, FastaRecord record, int draw, byte[] into, OutputBlock block) {
        try {
            if (!mask.shuffle(shuffler, record.letters(), record.index(), draw, into) && draw == 0) {
                unchangeable.increment();
            }
        } catch (InvalidInputException e) {
            throw source.faultAt(record.line(), String.valueOf(e.getMessage()));
        }
        byte[] header = record.header();
        int nameEnd = 0;
        while (nameEnd < header.length && header[nameEnd] != ' ' && header[nameEnd] != '\t') {
            nameEnd++;
        }
        byte[] number = Integer.toString(draw).getBytes(US_ASCII);
        block.write('>');
        block.write(header, 0, nameEnd);
        block.write(SUFFIX, 0, SUFFIX.length);
        block.write(number, 0, number.length);
        block.write(header, nameEnd, header.length - nameEnd);
        block.write('\n');
    }

    private void writeLines(byte[] letters, int from, int to, OutputBlock block) {
        for (int at = from; at < to; ) {
            int count = Math.min(width, to - at);
            block.write(letters, at, count);
            block.write('\n');
            at += count;
        }
    }
}
