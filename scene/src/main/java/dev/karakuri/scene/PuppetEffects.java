package dev.karakuri.scene;

import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectAnchor;
import dev.karakuri.particles.EffectWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Plays effects on one puppet: on its bones, from its skin, and at its motions' events. For the puppet's thread.
 *
 * <pre>{@code
 * PuppetEffects effects = new PuppetEffects(puppet, world);
 * effects.attach(fire, puppet.humanBone(HumanBone.LEFT_HAND));
 * effects.on("step", () -> effects.startAt(dust, puppet.humanBone(HumanBone.LEFT_FOOT)));
 * // Each frame:
 * puppet.update(seconds);
 * effects.update();
 * world.update(seconds);
 * }</pre>
 */
public final class PuppetEffects {
    private record Cue(String event, Runnable action) {}

    private final Puppet puppet;
    private final EffectWorld world;
    private final List<Cue> cues = new ArrayList<>();
    private final Vector3f place = new Vector3f();
    private @Nullable SkinSampler skin;
    private long seed;

    /** Effects for a puppet, which play in a world. Each takes the next seed, from 0. */
    public PuppetEffects(Puppet puppet, EffectWorld world) {
        this.puppet = Objects.requireNonNull(puppet, "puppet");
        this.world = Objects.requireNonNull(world, "world");
    }

    /** A point that a bone carries, in metres from it along the character's axes at rest: +Y is up, and +Z forward. */
    public static EffectAnchor anchor(PuppetBone bone, float x, float y, float z) {
        Objects.requireNonNull(bone, "bone");
        if (!Float.isFinite(x + y + z)) {
            throw new IllegalArgumentException("the point is (" + x + ", " + y + ", " + z + "); need finite numbers");
        }
        Matrix4f transform = new Matrix4f();
        return (position, rotation) -> {
            bone.transform(transform).transformPosition(x, y, z, position);
            bone.rotation(rotation);
        };
    }

    /** Sets the seed of the next effect, so that two puppets' differ. */
    public void setSeed(long seed) {
        this.seed = seed;
    }

    /** Starts an effect that moves and turns with a bone, and returns its handle in the world. */
    public long attach(Effect effect, PuppetBone bone) {
        return world.start(effect, seed++, anchor(bone, 0, 0, 0));
    }

    /** Starts an effect whose line runs between two anchors, as from a sword's hilt to its tip, and returns its handle. */
    public long span(Effect effect, EffectAnchor start, EffectAnchor end) {
        Objects.requireNonNull(end, "end");
        long handle = world.start(effect, seed++, start);
        world.instance(handle).aimAt(end);
        return handle;
    }

    /** Starts an effect that stays where a bone is now, facing as the puppet does, and returns its handle. */
    public long startAt(Effect effect, PuppetBone bone) {
        bone.position(place);
        long handle = world.start(effect, seed++, place.x, place.y, place.z);
        world.instance(handle).setRotation(puppet.root().rotation());
        return handle;
    }

    /**
     * Starts an effect that goes with the puppet, and whose emitters bear their particles evenly over its posed skin, to
     * fly outward. Sub-emitters keep their own shapes. It returns the handle. The puppet is skinned on the CPU for it.
     */
    public long cover(Effect effect) {
        long handle = world.start(effect, seed++, (position, rotation) -> {
            position.set(puppet.root().position());
            rotation.set(puppet.root().rotation());
        });
        skin = skin == null ? new SkinSampler(puppet) : skin;
        for (int emitter = 0; emitter < effect.emitters().size(); emitter++) {
            if (effect.emitters().get(emitter).parent() == null) {
                world.instance(handle).setSpawn(emitter, skin);
            }
        }
        return handle;
    }

    /** Runs an action, which is likely to start an effect, each time that a motion passes an event of this name. */
    public PuppetEffects on(String event, Runnable action) {
        cues.add(new Cue(Objects.requireNonNull(event, "event"), Objects.requireNonNull(action, "action")));
        return this;
    }

    /** Runs the actions of the events that the puppet's last update passed. Call it once after each. */
    public void update() {
        for (int event = 0; event < puppet.events().size(); event++) {
            for (int cue = 0; cue < cues.size(); cue++) {
                if (cues.get(cue).event.equals(puppet.events().get(event))) {
                    cues.get(cue).action.run();
                }
            }
        }
    }
}
