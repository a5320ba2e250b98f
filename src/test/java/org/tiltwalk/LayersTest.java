package org.tiltwalk;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the layers that docs/architecture.md draws. */
class LayersTest {
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.tiltwalk");

    /** From the top down, each with its parts. The members of one layer know nothing of each other. */
    private static final List<List<String>> LAYERS = List.of(
            List.of(".method"),
            List.of(".euler..", ".rerank", ".ising.."),
            List.of(".dpp..", ".tree..", ".matching..", ".check..", ".fit.."),
            List.of(".localize..", ".langevin.."),
            List.of(".solver"),
            List.of(".internal.linalg.."),
            List.of(".internal.graph", ".internal.modular", ".internal.stats"),
            List.of(".graph"),
            List.of("", ".internal"),
            List.of(".internal.random"),
            List.of(".internal.simd..", ".blas"));

    private static String[] packages(List<List<String>> layers) {
        return layers.stream()
                .flatMap(List::stream)
                .map(name -> "org.tiltwalk" + name)
                .toArray(String[]::new);
    }

    @Test
    void everyPackageHasALayerAndDependsOnlyOnThoseBelow() {
        noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(LIBRARY);
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            // The root's types and the arithmetic of fields, which throws the root's exceptions, are one unit.
            boolean root = LAYERS.get(layer).contains("");
            for (String own : packages(List.of(LAYERS.get(layer)))) {
                String[] others = Stream.of(packages(LAYERS.subList(0, root ? layer : layer + 1)))
                        .filter(name -> !name.equals(own))
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(others)
                        .allowEmptyShould(true)
                        .check(LIBRARY);
            }
        }
    }

    /** So a part never uses its family's public types, and the parts of a family have an order too. */
    @Test
    void packagesFormNoCycle() {
        slices().matching("org.tiltwalk.(**)").should().beFreeOfCycles().check(LIBRARY);
    }

    @Test
    void vectorsNativeCallsAndFilesStayInTheirPackages() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..internal.simd..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector")
                .check(LIBRARY);
        Stream.of("java.lang.foreign.Linker", "java.nio.file.Path")
                .forEach(name -> noClasses()
                        .that()
                        .resideOutsideOfPackage("..blas")
                        .should()
                        .dependOnClassesThat()
                        .haveFullyQualifiedName(name)
                        .check(LIBRARY));
    }

    @Test
    void onlyFmaCallsTheScalarInstruction() {
        Stream.of(Math.class, StrictMath.class)
                .forEach(owner -> noClasses()
                        .that()
                        .doNotHaveSimpleName("Fma")
                        .should()
                        .callMethod(owner, "fma", double.class, double.class, double.class)
                        .check(LIBRARY));
    }

    @Test
    void noStateHidesInThreads() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ThreadLocal.class, ForkJoinPool.class)
                .check(LIBRARY);
    }
}
