package org.tiltwalk.cli;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the order of the command line's packages. */
class CommandLineLayersTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.tiltwalk.cli");

    /** From the top down. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("question", "dpp..", "graph", "ising", "langevin..", "rerank", "sequence"),
            List.of("family"),
            List.of("result", "graph.input..", "graph.picture"),
            List.of("command", "table..", "plot"),
            List.of("text"),
            List.of("io"));

    private static String[] packages(List<List<String>> layers) {
        return layers.stream()
                .flatMap(List::stream)
                .map(name -> "org.tiltwalk.cli." + name)
                .toArray(String[]::new);
    }

    @Test
    void noPackageUsesALayerAboveIt() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(List.of(LAYERS.get(layer))))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
                    .check(CLASSES);
        }
    }

    /** Every package throws InputException, which lies beside Main. */
    @Test
    void packagesFormNoCycle() {
        slices().matching("org.tiltwalk.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(alwaysTrue(), equivalentTo(InputException.class))
                .check(CLASSES);
    }
}
