package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.emit.EmitterPath;
import dev.karakuri.particles.internal.math.PackedColors;
import dev.karakuri.particles.internal.simulate.EffectSimulation;
import dev.karakuri.particles.internal.simulate.EmitterSimulation;
import java.util.List;
import java.util.Objects;
import org.joml.FrustumIntersection;
import org.joml.Quaternionf;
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

    private final Vector3f anchorPosition = new Vector3f();
    private final Quaternionf anchorRotation = new Quaternionf();

    private long seed;
    private double seconds;

    private boolean positioned;
    private boolean rotated;
    private boolean paused;
    private boolean stopped;
    private int tint = PackedColors.WHITE;
    private float density = 1;
    private @Nullable EffectAnchor anchor;
    private @Nullable EffectAnchor targetAnchor;

    /** Whether it is out of view, and whether its particles are therefore behind its time. */
    private boolean asleep;

    private boolean lagging;

    /** The time by which all that was born before it last moved has died. */
    private double settledAt;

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
        checkStep(seconds);
        followAnchors();
        if (paused) {
            path.jump();
        } else if (asleep) {
            this.seconds += seconds;
            lagging = true;
        } else {
            playTo(this.seconds + seconds);
        }
    }

    /**
     * Goes to a time, standing where it was last put. Going forward costs at most the time between; going back replays from
     * the start, and undoes {@link #stop}. At a negative time it shows nothing, and waits that long.
     */
    public void seek(double seconds) {
        if (!(Math.abs(seconds) <= LONGEST_SECONDS)) {
            throw new IllegalArgumentException("seconds is " + seconds + "; need -1e9 to 1e9");
        }
        followAnchors();
        if (seconds < this.seconds) {
            asleep = false;
            lagging = false;
            settledAt = 0;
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
        asleep = false;
        lagging = false;
        settledAt = 0;
        positioned = false;
        rotated = false;
        paused = false;
        stopped = false;
        path.jump();
    }

    /** Ends emission gently: those alive play out, with their sub-emitters, and then it is finished. */
    public void stop() {
        wake();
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
        if (lagging) {
            return false;
        }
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
            moveTo(x, y, z);
        }
    }

    /** Puts it at a place in world metres at once, leaving no trail and giving no velocity. */
    public void teleport(float x, float y, float z) {
        moveTo(x, y, z);
        path.teleport(x, y, z);
        positioned = true;
        startAgainIfFresh();
    }

    /** Where it was last put, in world metres. */
    public Vector3f position(Vector3f dest) {
        return dest.set(path.to.position);
    }

    /** Turns it, in the way that {@link #setPosition} moves it. The quaternion is copied and normalised. */
    public void setRotation(Quaternionfc rotation) {
        Checks.rotation(rotation);
        if (!rotation.normalize(anchorRotation).equals(path.to.rotation)) {
            disturb();
        }
        path.to.rotation.set(anchorRotation);
        if (!rotated && seconds <= 0) {
            path.from.rotation.set(path.to.rotation);
            rotated = true;
            startAgainIfFresh();
        }
    }

    /**
     * Puts the far end of its line, which trails and beams span, at a place in world metres. It travels there as {@link
     * #setPosition} describes. Until this is called, that end is the effect's own {@link Effect#target}.
     */
    public void setTarget(float x, float y, float z) {
        Checks.finite("x", x);
        Checks.finite("y", y);
        Checks.finite("z", z);
        wake();
        boolean first = !path.isAimed();
        path.aim(x, y, z);
        if (first) {
            startAgainIfFresh();
        }
    }

    /** Goes to an anchor at once, and takes its place and rotation before each update from then on. Null lets go. */
    public void follow(@Nullable EffectAnchor anchor) {
        if (anchor != null) {
            goTo(anchor);
            aim(targetAnchor);
            teleport(path.to.position.x, path.to.position.y, path.to.position.z);
            path.jump();
        }
        this.anchor = anchor;
    }

    /** Takes its target from an anchor, now and before each update. Null leaves the target where it is. */
    public void aimAt(@Nullable EffectAnchor anchor) {
        goTo(this.anchor);
        aim(anchor);
        targetAnchor = anchor;
    }

    /** Sets the metres in one of the effect's units, from 1e-6 to 1e6. Sizes, speeds and forces all follow it. Default 1. */
    public void setScale(float scale) {
        if (Checks.within("scale", scale, 1e-6f, 1e6f) != path.to.scale) {
            disturb();
        }
        path.to.scale = scale;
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
        if (!Objects.equals(ground, simulation.surroundings.ground)) {
            wake();
        }
        simulation.surroundings.ground = ground;
        startAgainIfFresh();
    }

    /** Sets what an {@link Impact} meets and a decal lands on beside the ground, in world metres. The list is copied. Default none. */
    public void setColliders(List<? extends ParticleCollider> colliders) {
        List<? extends ParticleCollider> copy = List.copyOf(colliders);
        wake();
        simulation.surroundings.colliders = copy;
        startAgainIfFresh();
    }

    /**
     * Makes only this share, from 0 to 1, of the births to come. Ribbons, trails and emitters of a few particles keep all
     * theirs. Default 1.
     */
    public void setDensity(float density) {
        if (Checks.within("density", density, 0f, 1f) != this.density) {
            wake();
            this.density = density;
            simulation.setDensity(density);
            startAgainIfFresh();
        }
    }

    /** The share of its births that it makes. */
    public float density() {
        return density;
    }

    /**
     * Puts it to sleep if none of it can be in a view, and wakes it otherwise. Asleep, an update only counts the time; any
     * question about its particles plays what it missed, to the same bits. So only an effect that can do that quickly ever
     * sleeps: one that loops and stands still, without lights, sub-emitters, colliders or an emitter that can fill up.
     *
     * @return whether it is asleep, and so need not be drawn
     */
    public boolean sleepOutside(FrustumIntersection view) {
        float radius = effect.plan().sleepRadius * path.to.scale;
        asleep = radius < Float.POSITIVE_INFINITY
                && effect.isLooping()
                && !stopped
                && seconds > settledAt
                && !view.testSphere(path.to.position, radius)
                && path.isStill()
                && !simulation.asksCaller();
        return asleep;
    }

    /** Replaces one emitter's shape, in this instance only; null brings its own back. */
    public void setSpawn(int emitter, @Nullable SpawnSampler sampler) {
        effect.checked(emitter);
        wake();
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
        effect.checked(emitter);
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
        effect.checked(emitter);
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
                emitters[emitter].bounds.addTo(path, dest.box);
            }
        }
        return dest;
    }

    /** Forgets all that a caller has set, for the next user of a pool. */
    void reset(long seed) {
        restart(seed);
        setDensity(1);
        letGo();
        path.forgetAim();
        path.to.position.zero();
        path.to.rotation.identity();
        path.to.scale = 1;
        tint = PackedColors.WHITE;

        path.jump();
    }

    /** Forgets the caller's anchors and shapes. */
    void letGo() {
        anchor = null;
        targetAnchor = null;
        for (EmitterSimulation emitter : emitters) {
            emitter.initializer.setSampler(null);
        }
    }

    static void checkStep(double seconds) {
        if (!(seconds >= 0 && seconds <= LONGEST_SECONDS)) {
            throw new IllegalArgumentException("seconds is " + seconds + "; need 0 to 1e9");
        }
    }

    boolean isAsleep() {
        return asleep;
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
        if (lagging) {
            lagging = false;
            simulation.playTo(seconds);
        }
    }

    /** Plays what it has slept through, before a change that must not reach back into that time. */
    private void wake() {
        asleep = false;
        if (lagging) {
            settle();
        }
    }

    private void disturb() {
        wake();
        settledAt = seconds > 0 ? Double.POSITIVE_INFINITY : 0;
    }

    private void moveTo(float x, float y, float z) {
        if (!path.to.position.equals(Checks.finite("x", x), Checks.finite("y", y), Checks.finite("z", z))) {
            disturb();
        }
        path.to.position.set(x, y, z);
    }

    private void followAnchors() {
        goTo(anchor);
        aim(targetAnchor);
    }

    private void goTo(@Nullable EffectAnchor place) {
        if (place != null) {
            place.locate(anchorPosition.zero(), anchorRotation.identity());
            Checks.rotation(anchorRotation);
            setPosition(anchorPosition.x, anchorPosition.y, anchorPosition.z);
            setRotation(anchorRotation);
        }
    }

    private void aim(@Nullable EffectAnchor target) {
        if (target != null) {
            target.locate(anchorPosition.zero(), anchorRotation.identity());
            setTarget(anchorPosition.x, anchorPosition.y, anchorPosition.z);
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
        wake();
        settledAt = path.isStill() ? settledAt : Double.POSITIVE_INFINITY;
        seconds = time;
        settle();
        simulation.playTo(time);
        if (settledAt == Double.POSITIVE_INFINITY) {
            settledAt = time + effect.plan().longestLife;
        }
    }
}
