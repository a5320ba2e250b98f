package org.tiltwalk.cli;

import java.util.List;
import java.util.function.Function;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.CompletionCommand;
import org.tiltwalk.cli.command.InfoCommand;
import org.tiltwalk.cli.command.Menu;
import org.tiltwalk.cli.dpp.DppFamily;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.graph.EdgeFamily;
import org.tiltwalk.cli.graph.EdgeStructure;
import org.tiltwalk.cli.graph.EulerFamily;
import org.tiltwalk.cli.graph.GenerateCommand;
import org.tiltwalk.cli.ising.IsingFamily;
import org.tiltwalk.cli.ising.ObserveCommand;
import org.tiltwalk.cli.langevin.LangevinMenus;
import org.tiltwalk.cli.question.BestCommand;
import org.tiltwalk.cli.question.CheckCommand;
import org.tiltwalk.cli.question.CompareLocalizationCommand;
import org.tiltwalk.cli.question.CountCommand;
import org.tiltwalk.cli.question.FitCommand;
import org.tiltwalk.cli.question.MarginalsCommand;
import org.tiltwalk.cli.question.SampleCommand;
import org.tiltwalk.cli.question.ScoreCommand;
import org.tiltwalk.cli.rerank.RerankCommand;
import org.tiltwalk.cli.sequence.ShuffleCommand;

/** Every command and every family, a line each. Nothing is built until it is asked for. */
public final class Catalog {
    private Catalog() {}

    static Menu commands() {
        return Menu.of(
                "tiltwalk",
                "Draws random combinatorial structures.",
                () -> List.of(
                        question("sample", "Random draws.", SampleCommand::new),
                        question("marginals", "Each item's probability of being in a draw.", MarginalsCommand::new),
                        question("count", "The total weight of all draws.", CountCommand::new),
                        question("score", "The log-probability of given draws.", ScoreCommand::new),
                        question("best", "The most probable draw.", BestCommand::new),
                        question(
                                "fit",
                                "The field that gives set marginals, or explains observed draws.",
                                FitCommand::new),
                        question("check", "The measured error of a method on a model.", CheckCommand::new),
                        question("compare", "Error against cost for several schemes.", CompareLocalizationCommand::new)
                                .and(LangevinMenus::comparisons),
                        Menu.action("rerank", "Relevant and varied search results, as JSON lines.", RerankCommand::new),
                        Menu.of(
                                "observe",
                                "Thermal averages over a range of temperatures.",
                                () -> List.of(Menu.action(
                                        "ising",
                                        "The energy, |m|, Binder cumulant, specific heat and overlap.",
                                        ObserveCommand::new))),
                        Menu.action(
                                "shuffle",
                                "Shuffles of FASTA records that keep every k-mer count.",
                                ShuffleCommand::new),
                        LangevinMenus.langevin(),
                        Menu.of("generate", "The edge list of a standard graph.", GenerateCommand::kinds),
                        Menu.action("info", "The SIMD width, BLAS and threads in use.", InfoCommand::new),
                        Menu.action(
                                "completion",
                                "A completion script for Bash and Zsh.",
                                () -> new CompletionCommand(commands()))));
    }

    private static Menu question(String name, String summary, Function<Family, Action> command) {
        return Menu.of(name, summary, () -> families(command));
    }

    /** A subcommand for each family, which asks one question of that family's model. */
    public static List<Menu> families(Function<Family, Action> question) {
        return List.of(
                Menu.action("dpp", "Diverse subsets of a table's rows.", () -> question.apply(new DppFamily())),
                Menu.action(
                        "tree",
                        "Spanning trees of a graph.",
                        () -> question.apply(new EdgeFamily(new EdgeStructure.Tree()))),
                Menu.action(
                        "arborescence",
                        "Spanning trees of a directed graph.",
                        () -> question.apply(new EdgeFamily(new EdgeStructure.Arborescence()))),
                Menu.action("euler", "Eulerian tours of a directed graph.", () -> question.apply(new EulerFamily())),
                Menu.action(
                        "matching",
                        "Perfect matchings of a planar graph.",
                        () -> question.apply(new EdgeFamily(new EdgeStructure.Matching()))),
                Menu.action(
                        "ising", "Spins of an Ising model or spin glass.", () -> question.apply(new IsingFamily())));
    }
}
