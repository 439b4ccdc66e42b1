package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.ik.ChainSpec;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Bones that turn so that an effector reaches a goal, as a leg reaches for its foothold. Immutable. */
public final class IkChain {
    final ChainSpec spec;

    private IkChain(Builder builder) {
        spec = new ChainSpec(
                builder.goal, builder.effector, builder.iterations, builder.stepLimit, List.copyOf(builder.links));
    }

    /** Starts a chain with no links that brings the bone {@code effector} to the bone {@code goal}. */
    public static Builder builder(int goal, int effector) {
        return new Builder(goal, effector);
    }

    /** The bone that is reached for. It owns the chain: IK tracks go by its name. */
    public int goal() {
        return spec.goal();
    }

    /** The bone that reaches. */
    public int effector() {
        return spec.effector();
    }

    /** The number of bones that turn. */
    public int linkCount() {
        return spec.links().size();
    }

    /** The bone of a link, counted from the effector's end. */
    public int linkBone(int link) {
        return spec.links().get(Require.index("link", link, linkCount())).bone();
    }

    /** The most rounds of cyclic coordinate descent asked for. No more than 256 are run. */
    public int iterations() {
        return spec.iterations();
    }

    /** Radians that link 0 may turn in a round; link n may turn n + 1 times as far. */
    public float stepLimit() {
        return spec.stepLimit();
    }

    /** Collects links, from the effector's end. For one thread. */
    public static final class Builder {
        private final List<ChainSpec.Link> links = new ArrayList<>();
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
            links.add(new ChainSpec.Link(Require.notNegative("bone", bone), null, null));
            return this;
        }

        /** Adds a link whose Euler angles stay within limits, in radians. Limits the wrong way round are swapped. */
        public Builder link(int bone, Vector3fc lower, Vector3fc upper) {
            Require.finite("lower", lower);
            Require.finite("upper", upper);
            links.add(new ChainSpec.Link(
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
