package dev.karakuri.particles;

import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Gives a newborn its place, its flight and all else that is drawn for it. */
final class Launcher {
    private final Plan plan;
    private final EffectEmitter emitter;
    private final boolean reshapes;
    private final @Nullable Quaternionf aim;
    private final float spreadDrop;
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private SpawnSampler sampler;
    private long particleKey;
    private long cycleKey;
    private float progress;

    Launcher(Plan plan) {
        this.plan = plan;
        emitter = plan.emitter;
        sampler = emitter.spawn().sampler();
        reshapes = !emitter.spawnScale().stream().allMatch(scale -> scale.isAlways(1))
                || !emitter.offset().stream().allMatch(offset -> offset.isAlways(0));
        Vector3fc given = emitter.direction();
        aim = given == null
                ? null
                : new Quaternionf().rotationTo(new Vector3f(0, 1, 0), given.normalize(new Vector3f()));
        spreadDrop = emitter.spread() == 0 ? 0 : 1 - Trig.cos(emitter.spread() / 360);
    }

    void setSampler(@Nullable SpawnSampler sampler) {
        this.sampler = sampler == null ? emitter.spawn().sampler() : sampler;
    }

    /** Turns to the next birth. */
    void select(long key, Source source) {
        particleKey = key;
        cycleKey = source.cycleKey;
        progress = source.progress;
    }

    long lifeMoments() {
        return Clock.moments(draw(emitter.life(), Dice.Use.LIFE, 0));
    }

    long startAgeMoments() {
        return Math.max(0, Clock.moments(draw(emitter.startAge(), Dice.Use.START_AGE, 0)));
    }

    void launch(Source source, Stance stance, float[][] page, int i) {
        for (Track track : plan.drawn) {
            track.draw(page, i, particleKey, cycleKey);
        }
        sampleShape();
        chooseDirection(page, i);
        dress(source, page, i);
        Stepper.write(stance.turn(position).mul(stance.scale).add(source.position), page, Channels.POSITION, i);
        stance.turn(direction).mul(stance.scale);
        source.velocity.mul(emitter.inheritVelocity(), velocity);
        if (plan.speed == null) {
            velocity.add(direction.mul(draw(emitter.speed(), Dice.Use.SPEED, 0)));
        } else {
            Stepper.write(direction, page, plan.launchChannel, i);
        }
        Stepper.write(velocity, page, Channels.VELOCITY, i);
    }

    private void sampleShape() {
        long bits = Dice.Use.SHAPE.roll(particleKey);
        sampler.sample(
                Dice.first(bits),
                Dice.second(bits),
                Dice.first(Dice.mix(bits)),
                position.zero(),
                direction.set(0, 1, 0));
        for (int axis = 0; reshapes && axis < 3; axis++) {
            float scaled = position.get(axis) * draw(emitter.spawnScale().get(axis), Dice.Use.SPAWN_SCALE, axis);
            position.setComponent(axis, scaled + draw(emitter.offset().get(axis), Dice.Use.OFFSET, axis));
        }
    }

    private void chooseDirection(float[][] page, int i) {
        Quantity heading = emitter.heading();
        float degrees = 0;
        if (heading != null) {
            degrees = heading.at(bits(heading, Dice.Use.HEADING, 0), 0);
            direction.set(Trig.cos(degrees / 360), Trig.sin(degrees / 360), 0);
        } else if (aim != null) {
            long bits = Dice.Use.SPREAD.roll(particleKey);
            Samplers.aboutY(1 - spreadDrop * Dice.first(bits), Dice.second(bits), direction);
            aim.transformUnit(direction);
        }
        if (plan.looks.bearingChannel != Channels.NONE) {
            page[plan.looks.bearingChannel][i] =
                    heading != null ? degrees : (float) Math.toDegrees(StrictMath.atan2(direction.y, direction.x));
        }
    }

    private void dress(Source source, float[][] page, int i) {
        Looks looks = plan.looks;
        if (looks.mixChannel != Channels.NONE) {
            page[looks.mixChannel][i] = (int) Dice.Use.COLOR.roll(particleKey) & Colors.RGB;
        }
        if (looks.tintChannel != Channels.NONE) {
            int choice = (int) ((double) Dice.first(Dice.Use.PALETTE.roll(particleKey)) * looks.palette.length);
            int own = looks.palette.length == 0 ? Colors.RGB : looks.palette[choice];
            page[looks.tintChannel][i] = emitter.inheritsColor() ? Colors.multiply(own, source.tint) : own;
        }
        if (looks.strandChannel != Channels.NONE) {
            page[looks.strandChannel][i] = source.parentId;
        }
    }

    private float draw(Quantity quantity, Dice.Use use, int index) {
        return quantity.at(quantity.isRandom() ? bits(quantity, use, index) : 0, progress);
    }

    private long bits(Quantity quantity, Dice.Use use, int index) {
        return use.roll(quantity.isShared() ? cycleKey : particleKey, index);
    }
}
