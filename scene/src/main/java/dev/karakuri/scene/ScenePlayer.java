package dev.karakuri.scene;

import dev.karakuri.animation.LightSample;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.Puppet;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.scene.internal.play.CameraPlayer;
import dev.karakuri.scene.internal.play.CuePlayer;
import dev.karakuri.scene.internal.play.LeadTrail;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One playing of a {@link Scene}: its puppets, effects, camera and light at the current time. It draws nothing. For one
 * thread at a time. It needs closing only if it has physics.
 */
public final class ScenePlayer implements AutoCloseable {
    private final Scene scene;
    private final Landscape landscape;
    private final List<Puppet> puppets;
    private final List<CuePlayer> cues;
    private final @Nullable CameraPlayer camera;
    private final List<EffectInstance> effects = new ArrayList<>();
    private final List<EffectInstance> effectsView = Collections.unmodifiableList(effects);
    private final LightSample light = new LightSample();
    private double time;

    private ScenePlayer(Scene scene, @Nullable PhysicsEngine physics) {
        this.scene = scene;
        Landscape land = Landscape.of(scene.scenery(), scene.seed());
        landscape = land;
        List<Performer> performers = scene.performers();
        cues = scene.cues().stream()
                .map(cue -> new CuePlayer(cue.schedule, land::height, land.seed()))
                .toList();
        CameraTrack track = scene.camera();
        camera = track == null ? null : cameraOf(track, performers.isEmpty() ? null : performers.get(0), land);
        puppets = performers.stream()
                .map(performer -> performer.puppet(land, physics))
                .toList();
        arrive(0);
    }

    private static CameraPlayer cameraOf(CameraTrack track, @Nullable Performer lead, Landscape land) {
        Vector3f origin = new Vector3f();
        LeadTrail trail = null;
        if (lead != null) {
            origin.set(lead.position()).add(0, (float) land.height(origin.x, origin.z), 0);
            trail = track.followHeight > 0 ? new LeadTrail(lead.puppet(land, null), lead.scale()) : null;
        }
        return new CameraPlayer(track.motion, origin, track.curve, trail, track.followHeight);
    }

    /** A player at time 0. With a null {@code physics}, hair and cloth only follow their keys. */
    public static ScenePlayer of(Scene scene, @Nullable PhysicsEngine physics) {
        return new ScenePlayer(scene, physics);
    }

    /** What it plays. */
    public Scene scene() {
        return scene;
    }

    /** The scene's scenery, laid out from its seed. */
    public Landscape landscape() {
        return landscape;
    }

    /** Seconds from the scene's start. It runs on past the scene's duration. */
    public double time() {
        return time;
    }

    /** Lets time pass, live: after a hitch, physics simulates only the last quarter of a second. */
    public void update(double seconds) {
        Require.seconds("seconds", seconds);
        for (int i = 0; i < puppets.size(); i++) {
            puppets.get(i).update(seconds);
        }
        arrive(puppets.isEmpty() ? time + seconds : puppets.get(0).time());
    }

    /**
     * Plays on to a time, no earlier than the present, and simulates all of the way. What it then shows does not depend
     * on the steps taken from time 0, so renders of neighbouring frame ranges join without a jump.
     */
    public void playTo(double seconds) {
        Require.within("seconds", seconds, time, 1e9);
        for (int i = 0; i < puppets.size(); i++) {
            Puppet puppet = puppets.get(i);
            puppet.fastForward(Math.max(0, seconds - puppet.time()));
        }
        arrive(seconds);
    }

    /** Jumps to any time. Hair and cloth start afresh there, settled. */
    public void seek(double seconds) {
        Require.seconds("seconds", seconds);
        for (int i = 0; i < puppets.size(); i++) {
            puppets.get(i).seek(seconds);
        }
        arrive(seconds);
    }

    private void arrive(double seconds) {
        time = seconds;
        effects.clear();
        for (int i = 0; i < cues.size(); i++) {
            cues.get(i).collect(seconds, effects);
        }
    }

    /** One puppet for each of the scene's performers, in their order. The player owns them. */
    public List<Puppet> puppets() {
        return puppets;
    }

    /** The effects that are playing now: a read-only, live view. The player owns them, and reuses finished ones. */
    public List<EffectInstance> effects() {
        return effectsView;
    }

    /** Fills {@code dest} with the scene's camera now. Returns false, and leaves it alone, if the scene has none. */
    public boolean viewpoint(Viewpoint dest) {
        if (camera != null) {
            camera.sample(time, dest.state);
        }
        return camera != null;
    }

    /** Returns {@code dest}, set to the unit vector along which the light travels now. */
    public Vector3f lightDirection(Vector3f dest) {
        Motion motion = scene.lightMotion();
        return dest.set(
                motion == null
                        ? scene.lightDirection()
                        : motion.light(time, light).direction());
    }

    /** Returns {@code dest}, set to the light's red, green and blue now, from 0 to 1. */
    public Vector3f lightColor(Vector3f dest) {
        Motion motion = scene.lightMotion();
        return dest.set(
                motion == null ? scene.lightColor() : motion.light(time, light).color());
    }

    /** Frees the puppets' physics. Closing again does nothing. */
    @Override
    public void close() {
        puppets.forEach(Puppet::close);
    }
}
