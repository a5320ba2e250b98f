package org.tiltwalk.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Model;
import org.tiltwalk.Oracle;
import org.tiltwalk.SamplingException;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.euler.EulerTours;
import org.tiltwalk.euler.Shuffler;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.langevin.Regression;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.matching.PerfectMatchings;
import org.tiltwalk.rerank.Reranker;
import org.tiltwalk.testing.ChildJvm;
import org.tiltwalk.tree.Arborescences;
import org.tiltwalk.tree.DependencyTrees;
import org.tiltwalk.tree.SpanningTrees;

/**
 * Calls every public method of some objects with every combination of {@link HostileValues}. A call may be refused, or
 * return a usable result. It runs in another JVM, where a crash and OpenBLAS's complaints can be seen.
 */
class HostileArgumentsTest {
    private final Map<String, String> faults = new TreeMap<>();
    private int refused;

    @Tag("slow")
    @Test
    void everyCallIsRefusedOrAnswered() throws Exception {
        String output = new ChildJvm(
                        Map.of(), "-Xmx256m", "-XX:TieredStopAtLevel=1", HostileArgumentsTest.class.getName())
                .output();
        assertThat(output.lines().filter(line -> !line.contains("SIMD") && !line.contains("detectLanes")))
                .singleElement()
                .asString()
                .matches("\\d{4,} calls were refused");
    }

    static void main() throws IllegalAccessException {
        HostileArgumentsTest sweep = new HostileArgumentsTest();
        for (Object target : targets()) {
            for (Method method : (target instanceof Class<?> type ? type : target.getClass()).getMethods()) {
                if (method.getDeclaringClass() != Object.class && !method.isBridge()) {
                    sweep.callWithAll(target, method, List.of());
                }
            }
        }
        sweep.faults.forEach((method, fault) -> System.out.println(method + fault));
        System.out.println(sweep.refused + " calls were refused");
    }

    /** The models have four items, as most of the hostile arrays do. */
    private static List<Object> targets() {
        Graph square = Job.grid(2);
        Dpp dpp = Dpp.fromEmbeddings(Job.matrix(4, 4));
        List<Model> models = List.of(
                dpp,
                Dpp.fromPoints(Job.matrix(4, 4)).ofSize(2),
                SpanningTrees.of(square),
                PerfectMatchings.of(square),
                Job.ising(2));
        List<Object> targets = new ArrayList<>(models);
        models.forEach(model -> targets.add(model.oracle()));
        targets.addAll(List.of(
                square,
                EulerTours.of(Job.complete(2)),
                Shuffler.of(2, 1),
                DependencyTrees.of(new double[1][3][3]),
                Arborescences.class,
                Reranker.create(),
                Reranker.create().withDiversity(1).withWindow(1).withSeed(1),
                dpp.sampler(1),
                Job.ising(2).glauber(),
                Localization.of(dpp),
                Potential.gaussian(4),
                Regression.of(new double[] {1, 2, 4, 3}, new double[] {0, 1, 0, 1}),
                Langevin.of(Potential.gaussian(4)).chains(2).warmup(4).steps(8)));
        return targets;
    }

    private void callWithAll(Object target, Method method, List<Object> chosen) throws IllegalAccessException {
        if (chosen.size() == method.getParameterCount()) {
            call(target, method, chosen);
            return;
        }
        for (Object value : HostileValues.of(method.getParameterTypes()[chosen.size()])) {
            List<Object> longer = new ArrayList<>(chosen);
            longer.add(value);
            callWithAll(target, method, longer);
        }
    }

    private void call(Object target, Method method, List<Object> arguments) throws IllegalAccessException {
        Object[] copies = arguments.stream().map(HostileValues::copy).toArray();
        method.setAccessible(true);
        Throwable thrown;
        try {
            use(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : target, copies));
            return;
        } catch (InvocationTargetException e) {
            thrown = e.getCause();
        } catch (RuntimeException | AssertionError | OutOfMemoryError e) {
            thrown = e;
        }
        if (isRefusal(thrown, target, method)) {
            refused++;
        } else {
            faults.putIfAbsent(
                    method.toString(), " with %.200s: %s".formatted(Arrays.deepToString(arguments.toArray()), thrown));
        }
    }

    private static boolean isRefusal(Throwable thrown, Object target, Method method) {
        return switch (thrown) {
            case InvalidInputException _, SamplingException _ -> true;
            // An index past an object's or a buffer's end is refused as the JDK would refuse it.
            case IndexOutOfBoundsException _ ->
                !Modifier.isStatic(method.getModifiers())
                        && (target instanceof Oracle
                                || target instanceof Graph
                                || target instanceof Shuffler
                                || target instanceof DependencyTrees);
            default -> false;
        };
    }

    /** Set-up is lazy, so a bad argument may reach OpenBLAS only when its model is used. */
    private static void use(Object result) {
        if (result instanceof Model model
                && !(model.logProbability(model.sampler(1).sample()) > Double.NEGATIVE_INFINITY)) {
            throw new AssertionError("its model drew an impossible draw");
        }
        if (result instanceof Distribution distribution
                && Arrays.stream(distribution.marginals()).anyMatch(Double::isNaN)) {
            throw new AssertionError("its model has a NaN marginal");
        }
        if (result instanceof Reranker reranker) {
            int[] order = reranker.top(4, Job.matrix(4, 4), Job.matrix(1, 4)[0]);
            if (Arrays.stream(order)
                            .filter(hit -> hit >= 0 && hit < 4)
                            .distinct()
                            .count()
                    < order.length) {
                throw new AssertionError("its reranker gave " + Arrays.toString(order));
            }
        }
        if (result instanceof Double value && value.isNaN()) {
            throw new AssertionError("it returned NaN");
        }
    }
}
