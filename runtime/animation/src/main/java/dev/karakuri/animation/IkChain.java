package dev.karakuri.animation;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Bones that turn so that an effector reaches a goal, as a leg reaches for its foothold. Immutable. */
public final class IkChain {
    /** Both limits are null for a link that turns freely. */
    record Link(
            int bone, @Nullable Vector3fc lower, @Nullable Vector3fc upper) {}

    final List<Link> links;
    private final int goal;
    private final int effector;
    private final int iterations;
    private final float stepLimit;

    private IkChain(Builder builder) {
        links = List.copyOf(builder.links);
        goal = builder.goal;
        effector = builder.effector;
        iterations = builder.iterations;
        stepLimit = builder.stepLimit;
    }

    /** Starts a chain with no links that brings the bone {@code effector} to the bone {@code goal}. */
    public static Builder builder(int goal, int effector) {
        return new Builder(goal, effector);
    }

    /** The bone that is reached for. It owns the chain: IK tracks go by its name. */
    public int goal() {
        return goal;
    }

    /** The bone that reaches. */
    public int effector() {
        return effector;
    }

    /** The number of bones that turn. */
    public int linkCount() {
        return links.size();
    }

    /** The bone of a link, counted from the effector's end. */
    public int linkBone(int link) {
        return links.get(Require.index("link", link, links.size())).bone();
    }

    /** The most rounds of cyclic coordinate descent asked for. No more than 256 are run. */
    public int iterations() {
        return iterations;
    }

    /** Radians that link 0 may turn in a round; link n may turn n + 1 times as far. */
    public float stepLimit() {
        return stepLimit;
    }

    /** Collects links, from the effector's end. For one thread. */
    public static final class Builder {
        private final List<Link> links = new ArrayList<>();
        private final int goal;
        private final int effector;
        private int iterations = 40;
        private float stepLimit = 2;

        private Builder(int goal, int effector) {
            this.goal = Require.notNegative("goal", goal);
            this.effector = Require.notNegative("effector", effector);
        }

        /** Sets the most rounds; the default is 40. */
        public Builder iterations(int iterations) {
            this.iterations = Require.notNegative("iterations", iterations);
            return this;
        }

        /** Sets the radians that link 0 may turn in a round; the default is 2. */
        public Builder stepLimit(float radians) {
            stepLimit = Require.notNegative("radians", radians);
            return this;
        }

        /** Adds a link that turns freely. */
        public Builder link(int bone) {
            links.add(new Link(Require.notNegative("bone", bone), null, null));
            return this;
        }

        /** Adds a link whose Euler angles stay within limits, in radians. Limits the wrong way round are swapped. */
        public Builder link(int bone, Vector3fc lower, Vector3fc upper) {
            Require.finite("lower", lower);
            Require.finite("upper", upper);
            links.add(new Link(
                    Require.notNegative("bone", bone),
                    lower.min(upper, new Vector3f()),
                    lower.max(upper, new Vector3f())));
            return this;
        }

        /** The chain so far. */
        public IkChain build() {
            return new IkChain(this);
        }
    }
}
