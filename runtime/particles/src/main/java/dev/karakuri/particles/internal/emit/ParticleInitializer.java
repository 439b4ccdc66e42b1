package dev.karakuri.particles.internal.emit;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.SpawnSampler;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.math.PackedColors;
import dev.karakuri.particles.internal.math.ShapeSampling;
import dev.karakuri.particles.internal.math.Trig;
import dev.karakuri.particles.internal.plan.AppearancePlan;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.GeometryPlan;
import dev.karakuri.particles.internal.plan.LifetimeTrack;
import dev.karakuri.particles.internal.plan.Quantities;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Gives a newborn its place, its flight and all else that is drawn for it. */
public final class ParticleInitializer {
    private final EmitterPlan plan;
    private final EffectEmitter emitter;
    final boolean reshapes;
    public final @Nullable Quaternionf aim;
    final float spreadDrop;
    private final boolean onLine;
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f flight = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f velocity = new Vector3f();
    public SpawnSampler sampler;
    private long particleKey;
    private long cycleKey;
    private float progress;

    public ParticleInitializer(EmitterPlan plan) {
        this.plan = plan;
        emitter = plan.emitter;
        sampler = emitter.spawn().sampler();
        onLine = !Quantities.isAlways(emitter.along(), 0);
        reshapes = !emitter.spawnScale().stream().allMatch(scale -> Quantities.isAlways(scale, 1))
                || !emitter.offset().stream().allMatch(offset -> Quantities.isAlways(offset, 0));
        Vector3fc given = emitter.direction();
        aim = given == null
                ? null
                : new Quaternionf().rotationTo(new Vector3f(0, 1, 0), given.normalize(new Vector3f()));
        spreadDrop = emitter.spread() == 0 ? 0 : 1 - Trig.cos(emitter.spread() / 360);
    }

    public void setSampler(@Nullable SpawnSampler sampler) {
        this.sampler = sampler == null ? emitter.spawn().sampler() : sampler;
    }

    /** Whether the instance has given it a shape of its own. */
    public boolean hasCallersShape() {
        return !sampler.equals(emitter.spawn().sampler());
    }

    /** Turns to the next birth. */
    public void select(long key, BirthSource source) {
        particleKey = key;
        cycleKey = source.cycleKey;
        progress = source.progress;
    }

    public long lifeMoments() {
        return Clock.moments(draw(emitter.life(), HashRandom.Use.LIFE, 0));
    }

    public long startAgeMoments() {
        return Math.max(0, Clock.moments(draw(emitter.startAge(), HashRandom.Use.START_AGE, 0)));
    }

    public void launch(BirthSource source, EmitterTransform transform, float[][] page, int i) {
        for (LifetimeTrack track : plan.drawn) {
            track.draw(page, i, particleKey, cycleKey);
        }
        sampleShape();
        chooseDirection(page, i);
        dress(source, page, i);
        flight.set(direction);
        Channels.write(transform.turn(position).mul(transform.scale).add(source.position), page, Channels.POSITION, i);
        transform.turn(direction).mul(transform.scale);
        source.velocity.mul(emitter.inheritVelocity(), velocity);
        if (plan.speed == null) {
            velocity.add(direction.mul(draw(emitter.speed(), HashRandom.Use.SPEED, 0)));
        } else {
            Channels.write(direction, page, plan.launchChannel, i);
        }
        Channels.write(velocity, page, Channels.VELOCITY, i);
    }

    /** Gives one that has been launched what its geometry and its place on the effect's line call for. */
    public void place(EmitterPath path, double moment, float[][] page, int i) {
        GeometryPlan geometry = plan.geometry;
        if (geometry.kind == ParticleGeometry.Kind.QUAD && !onLine) {
            return;
        }
        EmitterTransform world = path.at(moment);
        float swing = swingTurns(path, cycleKey, progress);
        if (onLine) {
            path.span(world, swing, direction).mul(draw(emitter.along(), HashRandom.Use.ALONG, 0));
            if (emitter.isLocal()) {
                world.unturn(direction).div(world.scale);
            }
            Channels.write(
                    Channels.read(page, Channels.POSITION, i, position).add(direction), page, Channels.POSITION, i);
        }
        if (geometry.swingChannel != Channels.NONE) {
            page[geometry.swingChannel][i] = swing;
        }
        if (geometry.rotationChannel != Channels.NONE) {
            rotation.identity();
            if (geometry.isMesh && emitter.isAligned()) {
                rotation.rotationTo(0, 1, 0, flight.x, flight.y, flight.z);
            }
            if (!emitter.isLocal()) {
                rotation.premul(world.rotation);
            }
            Channels.write(direction.set(rotation.x, rotation.y, rotation.z), page, geometry.rotationChannel, i);
            page[geometry.rotationChannel + 3][i] = rotation.w;
        }
        if (geometry.seedChannel != Channels.NONE) {
            page[geometry.seedChannel][i] = (float) (HashRandom.Use.SEED.roll(particleKey) >>> 40);
        }
        if (geometry.restChannel != Channels.NONE) {
            page[geometry.restChannel][i] = 0;
            page[geometry.restChannel + 1][i] = 0;
        }
    }

    private void sampleShape() {
        long bits = HashRandom.Use.SHAPE.roll(particleKey);
        sampler.sample(
                HashRandom.first(bits),
                HashRandom.second(bits),
                HashRandom.first(HashRandom.mix(bits)),
                position.zero(),
                direction.set(0, 1, 0));
        for (int axis = 0; reshapes && axis < 3; axis++) {
            float scaled = position.get(axis) * draw(emitter.spawnScale().get(axis), HashRandom.Use.SPAWN_SCALE, axis);
            position.setComponent(axis, scaled + draw(emitter.offset().get(axis), HashRandom.Use.OFFSET, axis));
        }
    }

    private void chooseDirection(float[][] page, int i) {
        Quantity heading = emitter.heading();
        float degrees = 0;
        if (heading != null) {
            degrees = Quantities.at(heading, bits(heading, HashRandom.Use.HEADING, 0), 0);
            direction.set(Trig.cos(degrees / 360), Trig.sin(degrees / 360), 0);
        } else if (aim != null) {
            long bits = HashRandom.Use.SPREAD.roll(particleKey);
            ShapeSampling.aboutY(1 - spreadDrop * HashRandom.first(bits), HashRandom.second(bits), direction);
            aim.transformUnit(direction);
        }
        if (plan.appearance.bearingChannel != Channels.NONE) {
            page[plan.appearance.bearingChannel][i] =
                    heading != null ? degrees : (float) Math.toDegrees(StrictMath.atan2(direction.y, direction.x));
        }
    }

    void dress(BirthSource source, float[][] page, int i) {
        AppearancePlan appearance = plan.appearance;
        if (appearance.mixChannel != Channels.NONE) {
            page[appearance.mixChannel][i] = (int) HashRandom.Use.COLOR.roll(particleKey) & PackedColors.RGB;
        }
        if (appearance.tintChannel != Channels.NONE) {
            int choice = (int)
                    ((double) HashRandom.first(HashRandom.Use.PALETTE.roll(particleKey)) * appearance.palette.length);
            int own = appearance.palette.length == 0 ? PackedColors.RGB : appearance.palette[choice];
            page[appearance.tintChannel][i] = emitter.inheritsColor() ? PackedColors.multiply(own, source.tint) : own;
        }
        if (appearance.strandChannel != Channels.NONE) {
            page[appearance.strandChannel][i] = source.parentId;
        }
    }

    /** How far the effect's line is swung at a point of a cycle. */
    public float swingTurns(EmitterPath path, long cycle, float t) {
        return path.isAimed() ? 0 : Quantities.at(emitter.swing(), HashRandom.Use.SWING.roll(cycle), t) / 360;
    }

    private float draw(Quantity quantity, HashRandom.Use use, int index) {
        return Quantities.at(quantity, Quantities.isRandom(quantity) ? bits(quantity, use, index) : 0, progress);
    }

    private long bits(Quantity quantity, HashRandom.Use use, int index) {
        return use.roll(quantity.isShared() ? cycleKey : particleKey, index);
    }
}
