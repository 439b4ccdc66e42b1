package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.check.Limits;
import dev.karakuri.particles.internal.plan.Quantities;

/** The rules that hold between an emitter's settings. */
final class EmitterRules {
    /** Each parent has its own stream of births, so their rate is held lower than an emitter's. */
    private static final float MAX_TRAIL_RATE = 1000;

    private EmitterRules() {}

    static void check(EffectEmitter emitter) {
        require(emitter.direction() == null || emitter.heading() == null, "it has a direction and a heading; need one");
        require(
                emitter.drag() > 0 || emitter.wind().lengthSquared() == 0,
                "wind acts through drag; give a drag, or use drift");
        require(emitter.stretch() == 0 || emitter.facing() == Facing.STRETCHED, "stretch needs the stretched facing");
        long frames = (long) Math.max(1, emitter.textures().size()) * emitter.columns() * emitter.rows();
        require(frames <= Limits.MAX_FRAMES, "it has " + frames + " frames; need at most " + Limits.MAX_FRAMES);
        require(
                emitter.capacity() == 0 || emitter.minimum() <= emitter.capacity(),
                "minimum is " + emitter.minimum() + "; need at most the capacity, " + emitter.capacity());
        checkGeometry(emitter);
        if (emitter.parent() == null) {
            checkRoot(emitter);
        } else {
            checkChild(emitter);
        }
    }

    private static void checkGeometry(EffectEmitter emitter) {
        ParticleGeometry.Kind kind = emitter.geometry().kind();
        boolean onLine = !Quantities.isAlways(emitter.along(), 0);
        require(
                kind == ParticleGeometry.Kind.QUAD || emitter.facing() == Facing.BILLBOARD,
                "facing is for quads; leave out it or the geometry");
        require(
                emitter.geometry().mesh() != null || Quantities.isAlways(emitter.tumble(), 0),
                "tumble needs a mesh, a ring or a cylinder");
        require(
                kind == ParticleGeometry.Kind.TRAIL || onLine || Quantities.isAlways(emitter.swing(), 0),
                "swing needs a trail, or births along the line");
        require(!onLine || emitter.parent() == null, "a sub-emitter is born at its parent, not along the line");
        require(
                kind != ParticleGeometry.Kind.DECAL || !emitter.isLocal(),
                "a decal stays in the world, and cannot be local");
        if (kind == ParticleGeometry.Kind.TRAIL) {
            require(
                    emitter.parent() == null
                            && !emitter.isLocal()
                            && !onLine
                            && emitter.forces().isEmpty()
                            && emitter.thrusts().isEmpty()
                            && emitter.impact() == null,
                    "a trail follows the effect's line, and takes no parent, local, along, forces, thrusts or impact");
            Quantity heading = emitter.heading();
            require(
                    (heading == null || !heading.varies())
                            && (emitter.drag() == 0 || !emitter.speed().varies()),
                    "a trail cannot steer, nor have both drag and a speed with a curve");
            require(emitter.rate().least() > 0 && !emitter.rate().varies(), "a trail needs a steady rate, such as 60");
        }
    }

    private static void checkRoot(EffectEmitter emitter) {
        require(!emitter.inheritsColor(), "inheritColor needs a parent");
        float duration = emitter.duration().least();
        for (Burst burst : emitter.bursts()) {
            require(
                    burst.seconds() <= duration,
                    "a burst comes at " + burst.seconds() + " s; need it within the duration, " + duration + " s");
        }
    }

    private static void checkChild(EffectEmitter emitter) {
        require(
                !emitter.isLooping() && emitter.minimum() == 0 && emitter.ratePerDistance() == 0,
                "a sub-emitter follows its parent, and takes no looping, minimum or ratePerDistance");
        if (emitter.trigger() == Trigger.LIFE) {
            require(emitter.bursts().isEmpty(), "a sub-emitter over its parent's life takes a rate, not bursts");
            within("a sub-emitter's rate", withoutCurve("a sub-emitter's rate", emitter.rate()), 0, MAX_TRAIL_RATE);
        } else {
            require(Quantities.isAlways(emitter.rate(), 0), "a sub-emitter on an event takes bursts, not a rate");
        }
    }

    static Quantity within(String name, Quantity value, float least, float most) {
        Checks.within(name, value.least(), least, most);
        Checks.within(name, value.most(), least, most);
        return value;
    }

    static Quantity withoutCurve(String name, Quantity value) {
        require(!value.varies(), name + " has a curve; need a number or a range");
        return value;
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }
}
