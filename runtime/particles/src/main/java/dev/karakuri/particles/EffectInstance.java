package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.emit.EmitterPath;
import dev.karakuri.particles.internal.math.PackedColors;
import dev.karakuri.particles.internal.simulate.EffectSimulation;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One playing of an {@link Effect}, with its own time, seed and place. A {@link ParticleBuffer} reads its particles.
 *
 * <p>The same seed gives the same particles at any frame rate, given inputs that change at the same times. It reserves
 * its whole capacity when it is made. One thread at a time may use it; different instances may be updated in parallel.
 */
public final class EffectInstance {

    private static final double LONGEST_SECONDS = 1e9;

    private final Effect effect;
    private final EffectSimulation simulation;
    private final EmitterSimulation[] emitters;
    private final EmitterPath path;

    private long seed;
    private double seconds;

    private boolean positioned;
    private boolean rotated;
    private boolean paused;
    private boolean stopped;
    private int tint = PackedColors.WHITE;

    /** An instance at time 0, at the origin. */
    public EffectInstance(Effect effect, long seed) {
        this.effect = effect;
        this.seed = seed;
        simulation = new EffectSimulation(effect.plan());
        emitters = simulation.emitters;
        path = simulation.path;
    }

    /** What it plays. */
    public Effect effect() {
        return effect;
    }

    /** The seed of its chance. */
    public long seed() {
        return seed;
    }

    /** Seconds since its start. */
    public double time() {
        return seconds;
    }

    /** Lets time pass, unless it is paused, while the instance moves evenly to where it was last put. */
    public void update(double seconds) {
        if (!(seconds >= 0 && seconds <= LONGEST_SECONDS)) {
            throw new IllegalArgumentException("seconds is " + seconds + "; need 0 to 1e9");
        }
        if (paused) {
            path.jump();
            return;
        }
        playTo(this.seconds + seconds);
    }

    /**
     * Goes to a time, standing where it was last put. Going forward costs at most the time between; going back replays from
     * the start, and undoes {@link #stop}. At a negative time it shows nothing, and waits that long.
     */
    public void seek(double seconds) {
        if (!(Math.abs(seconds) <= LONGEST_SECONDS)) {
            throw new IllegalArgumentException("seconds is " + seconds + "; need -1e9 to 1e9");
        }
        if (seconds < this.seconds) {
            simulation.rewind();
            stopped = false;
        }
        path.jump();
        playTo(seconds);
    }

    /** Starts again at time 0 with another seed, neither paused nor stopped. It keeps its place, scale and tint. */
    public void restart(long seed) {
        this.seed = seed;
        seconds = 0;
        simulation.rewind();
        positioned = false;
        rotated = false;
        paused = false;
        stopped = false;
        path.jump();
    }

    /** Ends emission gently: those alive play out, with their sub-emitters, and then it is finished. */
    public void stop() {
        settle();
        stopped = true;
        simulation.stop();
    }

    /** Holds it still in {@link #update}, or lets it go on. */
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** Whether it is paused. */
    public boolean isPaused() {
        return paused;
    }

    /** Whether nothing is alive and nothing more will be born. */
    public boolean isFinished() {
        settle();
        return simulation.isStarted() ? simulation.isFinished() : stopped;
    }

    /**
     * Puts it at a place in world metres. It travels there during the next update, so that its trail is even; but the
     * first place given, before any time has passed, is where it starts.
     */
    public void setPosition(float x, float y, float z) {
        if (!positioned && seconds <= 0) {
            teleport(x, y, z);
        } else {
            path.to.position.set(Checks.finite("x", x), Checks.finite("y", y), Checks.finite("z", z));
        }
    }

    /** Puts it at a place in world metres at once, leaving no trail and giving no velocity. */
    public void teleport(float x, float y, float z) {
        path.to.position.set(Checks.finite("x", x), Checks.finite("y", y), Checks.finite("z", z));
        path.from.position.set(x, y, z);
        positioned = true;
        startAgainIfFresh();
    }

    /** Where it was last put, in world metres. */
    public Vector3f position(Vector3f dest) {
        return dest.set(path.to.position);
    }

    /** Turns it, in the way that {@link #setPosition} moves it. The quaternion is copied and normalised. */
    public void setRotation(Quaternionfc rotation) {
        float lengthSquared = rotation.lengthSquared();
        if (!(lengthSquared > 1e-12f && Float.isFinite(lengthSquared))) {
            throw new IllegalArgumentException("rotation's squared length is " + lengthSquared + "; need finite, > 0");
        }
        rotation.normalize(path.to.rotation);
        if (!rotated && seconds <= 0) {
            path.from.rotation.set(path.to.rotation);
            rotated = true;
            startAgainIfFresh();
        }
    }

    /** Sets the metres in one of the effect's units, from 1e-6 to 1e6. Sizes, speeds and forces all follow it. Default 1. */
    public void setScale(float scale) {
        path.to.scale = Checks.within("scale", scale, 1e-6f, 1e6f);
        path.from.scale = scale;
        startAgainIfFresh();
    }

    /** Multiplies every particle's colour and alpha, each by 0 to 1. Default 1. */
    public void setTint(float red, float green, float blue, float alpha) {
        tint = PackedColors.toByte(Checks.within("red", red, 0f, 1f))
                | PackedColors.toByte(Checks.within("green", green, 0f, 1f)) << 8
                | PackedColors.toByte(Checks.within("blue", blue, 0f, 1f)) << 16
                | PackedColors.toByte(Checks.within("alpha", alpha, 0f, 1f)) << 24;
    }

    /** Sets the terrain that an {@link Impact} without a plane meets. Null, the default, is the plane Y = 0. */
    public void setGround(@Nullable Ground ground) {
        simulation.setGround(ground);
        startAgainIfFresh();
    }

    /** Replaces one emitter's shape, in this instance only; null brings its own back. */
    public void setSpawn(int emitter, @Nullable SpawnSampler sampler) {
        emitters[emitter].initializer.setSampler(sampler);
        startAgainIfFresh();
    }

    /** The particles alive. */
    public int count() {
        int count = 0;
        for (int emitter = 0; emitter < emitters.length; emitter++) {
            count += count(emitter);
        }
        return count;
    }

    /** The particles alive in one emitter. */
    public int count(int emitter) {
        settle();
        return simulation.isStarted() ? emitters[emitter].live() : 0;
    }

    /** The births dropped since the start because their emitter was full. */
    public long overflow() {
        long overflow = 0;
        for (int emitter = 0; emitter < emitters.length; emitter++) {
            overflow += overflow(emitter);
        }
        return overflow;
    }

    /** The births that one emitter has dropped since the start. */
    public long overflow(int emitter) {
        settle();
        return simulation.isStarted() ? emitters[emitter].overflow() : 0;
    }

    /**
     * A box in world metres that holds every quad now, however it is seen: for culling. It visits no particle, and so is
     * larger than need be. It is empty if none is alive.
     */
    public Extent bounds(Extent dest) {
        dest.box.clear();
        for (int emitter = 0; emitter < emitters.length; emitter++) {
            if (count(emitter) > 0) {
                emitters[emitter].bounds.addTo(path.to, dest.box);
            }
        }
        return dest;
    }

    /** Forgets all that a caller has set, for the next user of a pool. */
    void reset(long seed) {
        path.to.position.zero();
        path.to.rotation.identity();
        path.to.scale = 1;
        tint = PackedColors.WHITE;
        for (EmitterSimulation simulation : emitters) {
            simulation.initializer.setSampler(null);
        }
        restart(seed);
    }

    EffectSimulation simulation() {
        return simulation;
    }

    int tint() {
        return tint;
    }

    /** What is born at time 0 waits until it is asked for, so that it sees all that was set up after the constructor. */
    private void settle() {
        if (!simulation.isStarted() && seconds >= 0 && !stopped) {
            simulation.start(seed);
        }
    }

    private void startAgainIfFresh() {
        if (seconds <= 0 && !stopped) {
            simulation.rewind();
        }
    }

    private void playTo(double time) {
        if (seconds < 0) {
            path.jump();
        }
        seconds = time;
        settle();
        simulation.playTo(time);
    }
}
