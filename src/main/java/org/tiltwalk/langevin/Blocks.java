package org.tiltwalk.langevin;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.solver.Drift;
import org.tiltwalk.solver.Solver;

/** Finds where the chains start and the frame that they move in, and lays them out in blocks. */
final class Blocks {
    private static final int PICARD_WINDOW = 32;
    private static final double ADJUSTED_FRICTION = 0.1;

    private final Langevin plan;
    private final long seed;
    private final double step;
    private final Potential potential;
    private final Laplace laplace;
    private final Frame frame;
    private final boolean preconditioned;

    Blocks(Langevin plan, double step, long seed) {
        this.plan = plan;
        this.step = step;
        this.seed = seed;
        potential = plan.potential;
        preconditioned = potential.surface() == null && (plan.recipe.adjusted() || plan.step == null);
        double[] guess = plan.start == null ? potential.guess(plan.beta) : plan.start;
        laplace = new Laplace(potential, plan.beta, guess, plan.workers);
        boolean searchable = potential.surface() == null
                && !potential.isStandardNormal()
                && potential.dimension() <= Frame.MAX_DENSE;
        if (searchable && (preconditioned || plan.start == null || plan.minibatch != null)) {
            laplace.search();
        }
        frame = preconditioned
                ? laplace.frame().at(plan.start == null ? laplace.frame().centre : plan.start)
                : Frame.identity(potential.dimension());
    }

    List<Block> build() {
        double friction = Objects.requireNonNullElse(plan.friction, plan.recipe.adjusted() ? ADJUSTED_FRICTION : 1);
        List<Block> blocks = new ArrayList<>();
        for (int first = 0; first < plan.chains; first += potential.blockWidth()) {
            int width = Math.min(potential.blockWidth(), plan.chains - first);
            blocks.add(block(new Setting(potential, width, blocks.size(), plan.beta, friction, seed)));
        }
        return blocks;
    }

    private Block block(Setting setting) {
        Dynamics dynamics = plan.recipe.dynamics(setting);
        dynamics.setStep(step);
        Forces forces = forces(setting, 1);
        if (plan.recipe.adjusted()) {
            return new AdjustedBlock(
                    (Splitting) dynamics, forces, Solver.sequential(dynamics, forces), positions(setting));
        }
        return new Block(dynamics, forces, solver(setting, dynamics, forces), positions(setting));
    }

    private Solver solver(Setting setting, Dynamics dynamics, Forces forces) {
        if (plan.picardTolerance == null) {
            return Solver.sequential(dynamics, forces);
        }
        int probesInBatch = plan.minibatch == null ? Math.max(1, Batch.WIDTH / setting.width()) : 1;
        Supplier<Drift> drifts = () -> forces(setting, probesInBatch);
        double tolerance = plan.picardTolerance * step / Math.sqrt(plan.beta);
        return Solver.picard(dynamics, drifts, plan.workers, PICARD_WINDOW, tolerance);
    }

    private Forces forces(Setting setting, int probesInBatch) {
        int capacity = setting.width() * probesInBatch;
        Batch batch = plan.minibatch == null
                ? potential.batch(capacity, plan.workers)
                : potential.minibatch(capacity, plan.minibatch, laplace.frame().centre, seed, plan.workers);
        return new Forces(setting, frame, batch, probesInBatch);
    }

    private double[] positions(Setting setting) {
        int width = setting.width();
        double[] positions = new double[potential.dimension() * width];
        if (plan.start == null && potential.surface() == null) {
            double[] scattered = laplace.scatter(width, Noise.POSITION.start(new Rng(seed), setting.block(), 0));
            if (preconditioned) {
                return scattered;
            }
            laplace.frame().toTarget(scattered, width, positions);
        } else if (!preconditioned) {
            Lanes.broadcast(plan.start == null ? laplace.frame().centre : plan.start, positions, width);
        }
        return positions;
    }
}
