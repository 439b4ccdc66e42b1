package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.check.Limits;
import dev.karakuri.particles.internal.plan.EffectPlan;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Emitters that play together: the asset, which any number of {@link EffectInstance}s share. Immutable.
 *
 * <pre>{@code
 * Effect puff = Effect.of(EffectEmitter.builder("fire")
 *         .burst(0, 200)
 *         .speed(Quantity.between(0, 2))
 *         .size(Quantity.of(0.4f))
 *         .color(Gradient.of(0xffd080, 0xff4010))
 *         .build());
 * }</pre>
 */
public final class Effect {
    /** The most emitters in an effect. */
    public static final int MAX_EMITTERS = 256;

    /** The greatest sum of an effect's capacities. */
    public static final int MAX_CAPACITY = Limits.MAX_CAPACITY;

    /** The longest pre-warm, in seconds. */
    public static final float MAX_PREWARM = 120;

    private final List<EffectEmitter> emitters;
    private final float prewarm;
    private final boolean planar;
    private final Vector3fc target;
    private final EffectPlan plan;
    private final double duration;

    private Effect(Builder builder) {
        emitters = List.copyOf(builder.emitters);
        prewarm = builder.prewarm;
        planar = builder.planar;
        target = builder.target;
        Checks.within("the number of emitters", emitters.size(), 1, MAX_EMITTERS);
        plan = new EffectPlan(emitters, builder.parents, prewarm, target);
        duration = emitters.stream().anyMatch(EffectEmitter::isLooping)
                ? Double.POSITIVE_INFINITY
                : Math.max(0, plan.firstCycleSeconds - prewarm);
    }

    /** An effect of these emitters, with the default settings. */
    public static Effect of(EffectEmitter... emitters) {
        Builder builder = builder();
        for (EffectEmitter emitter : emitters) {
            builder.add(emitter);
        }
        return builder.build();
    }

    /** Starts an effect with no emitters. */
    public static Builder builder() {
        return new Builder();
    }

    /** The emitters, in the order that they were added. */
    public List<EffectEmitter> emitters() {
        return emitters;
    }

    /** The most particles that an emitter holds, whether given or worked out. An instance reserves them all. */
    public int capacity(int emitter) {
        return plan.emitters[checked(emitter)].capacity;
    }

    /** The seconds that an instance has already run at its time 0. */
    public float prewarm() {
        return prewarm;
    }

    /** Whether it is a 2D effect, lying in the XY plane and drawn in the order of its emitters and births. */
    public boolean isPlanar() {
        return planar;
    }

    /**
     * The far end of the effect's line, in its own space, until an instance is {@linkplain EffectInstance#setTarget given}
     * another. Trails and beams span that line, and particles can be born along it.
     */
    public Vector3fc target() {
        return target;
    }

    /** Whether an emitter loops, so that an instance plays until it is stopped. */
    public boolean isLooping() {
        return duration == Double.POSITIVE_INFINITY;
    }

    /** The seconds by which the last particle has died; infinite if it loops. */
    public double duration() {
        return duration;
    }

    /** Seconds enough to show it all: its duration, or if it loops, until the particles of its first cycle have died. */
    public double previewDuration() {
        return isLooping() ? plan.firstCycleSeconds : duration;
    }

    /**
     * The box that holds nearly all that can be seen of the effect, standing at the origin: for framing it. This plays the
     * effect through, so keep the result. It is empty if nothing shows.
     */
    public Extent measure() {
        return EffectFraming.measure(this);
    }

    EffectPlan plan() {
        return plan;
    }

    /** Builds an {@link Effect}; for one thread. */
    public static final class Builder {
        private final List<EffectEmitter> emitters = new ArrayList<>();
        private final List<Integer> parents = new ArrayList<>();
        private float prewarm;
        private boolean planar;
        private Vector3fc target = new Vector3f(0, 1, 0);

        private Builder() {}

        /** Adds an emitter. A sub-emitter comes after its parent, and is in world space unless the parent is local. */
        public Builder add(EffectEmitter emitter) {
            Checks.within("the number of emitters", emitters.size() + 1, 1, MAX_EMITTERS);
            String name = emitter.parent();
            int parent = name == null
                    ? -1
                    : emitters.stream().map(EffectEmitter::name).toList().lastIndexOf(name);
            if (name != null && parent < 0) {
                throw new IllegalArgumentException("parent is \"" + name + "\"; need the name of an earlier emitter");
            }
            if (parent >= 0 && emitter.isLocal() && !emitters.get(parent).isLocal()) {
                throw new IllegalArgumentException("a local sub-emitter needs a local parent; \"" + name + "\" is not");
            }
            if (parent >= 0
                    && emitter.trigger() == Trigger.COLLISION
                    && emitters.get(parent).impact() == null) {
                throw new IllegalArgumentException("\"" + name + "\" never collides; give it an impact");
            }
            emitters.add(emitter);
            parents.add(parent);
            return this;
        }

        /** Seconds that an instance runs before its time 0, so that snow is already falling. Default 0. */
        public Builder prewarm(float seconds) {
            prewarm = Checks.within("prewarm", seconds, 0, MAX_PREWARM);
            return this;
        }

        /** Whether it is a 2D effect, whose particles keep their order and are sorted by depth as one. Default false. */
        public Builder planar(boolean planar) {
            this.planar = planar;
            return this;
        }

        /** The far end of the effect's line, in its own space. Default (0, 1, 0). */
        public Builder target(float x, float y, float z) {
            target = Checks.vector("target", x, y, z);
            return this;
        }

        /** The effect, which needs at least one emitter. */
        public Effect build() {
            return new Effect(this);
        }
    }

    /** The index of one of its emitters. */
    int checked(int emitter) {
        return Checks.index("emitter", emitter, plan.emitters.length);
    }
}
