package org.tiltwalk.jmh.catalogue;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every job, in the report's order. A new family adds its class to {@link #select}. */
public final class Catalogue {
    private Catalogue() {}

    /** Returns the jobs that match, in their groups. Throws if there is none. */
    public static List<Group> select(Pattern only) {
        List<Group> groups = Stream.of(
                        MachineJobs.groups(),
                        RerankJobs.groups(),
                        DppJobs.groups(),
                        LocalizationJobs.groups(),
                        GraphJobs.groups(),
                        FitJobs.groups(),
                        ChainJobs.groups(),
                        PlanarGlassJobs.groups(),
                        SubsetJobs.groups(),
                        CoreJobs.groups(),
                        PythonJobs.groups(),
                        ProcessJobs.groups(),
                        ScaleJobs.groups())
                .flatMap(List::stream)
                .map(group -> group.only(only))
                .filter(group -> !group.jobs().isEmpty())
                .toList();
        if (groups.isEmpty()) {
            throw new IllegalArgumentException("no job matches " + only);
        }
        return groups;
    }
}
