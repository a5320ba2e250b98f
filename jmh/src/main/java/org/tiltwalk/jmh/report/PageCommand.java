package org.tiltwalk.jmh.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "page", description = "Rebuilds a report's page and plots from its stored results.")
final class PageCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A folder that report wrote.")
    Path folder = Path.of("");

    @Override
    public Integer call() throws IOException {
        new ReportFolder(folder).writePage();
        return 0;
    }
}
