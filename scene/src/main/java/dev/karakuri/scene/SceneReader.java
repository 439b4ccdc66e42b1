package dev.karakuri.scene;

import static dev.karakuri.scene.Values.LONGEST;
import static dev.karakuri.scene.Values.list;
import static dev.karakuri.scene.Values.number;

import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.particles.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** Reads a scene file, whose format {@code docs/scenes.md} gives. */
final class SceneReader {
    private static final int VERSION = 1;
    private static final int MOST_CHARACTERS = 256;
    private static final int MOST_MOTIONS = 16;
    private static final int MOST_EFFECTS = 4096;
    private static final int MOST_KEYS = 10_000;
    private static final long MOST_PARTICLES = 5L * Effect.MAX_CAPACITY;

    private SceneReader() {}

    static Scene read(JsonTree root, References references) throws AssetException {
        root.checkFormat("karakuri-scene", VERSION);
        List<String> keys = new ArrayList<>(
                List.of("format", "version", "seconds", "seed", "characters", "effects", "camera", "light"));
        keys.addAll(SceneryReader.KEYS);
        root.allowOnly(keys);
        Scene.Builder scene = Scene.builder().seed(root.longOr("seed", 1));
        if (root.has("seconds")) {
            scene.duration(number(root.get("seconds"), 0.001, LONGEST));
        }
        for (JsonTree character : list(root, "characters", MOST_CHARACTERS)) {
            scene.performer(performer(character, references));
        }
        addCues(root, references, scene);
        if (root.has("camera")) {
            scene.camera(camera(root.get("camera"), references));
        }
        if (root.has("light")) {
            setLight(root.get("light"), references, scene);
        }
        return scene.scenery(SceneryReader.read(root, references)).build();
    }

    private static Performer performer(JsonTree character, References references) throws AssetException {
        character.allowOnly(
                "model", "motions", "position", "turn", "scale", "loop", "rootMotion", "looseNames", "fitLegs");
        List<Motion> motions = new ArrayList<>();
        for (JsonTree reference : list(character, "motions", MOST_MOTIONS)) {
            Motion motion = references.motion(reference);
            if (motion.hasCamera() && !motion.movesCharacter()) {
                throw reference.error("moves only a camera; give it as the \"motion\" of the scene's \"camera\"");
            }
            motions.add(motion);
        }
        Vector3f at = Values.position(character);
        return Performer.builder(references.model(character.get("model")))
                .motions(motions)
                .position(at.x, at.y, at.z)
                .yaw((float) Math.toRadians(Values.turn(character)))
                .scale((float) Values.scale(character))
                .looping(character.booleanOr("loop", false))
                .rootMotion(character.booleanOr("rootMotion", false))
                .looseNames(character.booleanOr("looseNames", false))
                .fitLegs(character.booleanOr("fitLegs", false))
                .build();
    }

    private static void addCues(JsonTree root, References references, Scene.Builder dest) throws AssetException {
        long particles = 0;
        long number = 0;
        for (JsonTree entry : list(root, "effects", MOST_EFFECTS)) {
            EffectCue cue = cue(entry, number++, references);
            Effect effect = cue.effect().asset();
            for (int emitter = 0; emitter < effect.emitters().size(); emitter++) {
                particles += (long) cue.overlap() * effect.capacity(emitter);
            }
            if (particles > MOST_PARTICLES) {
                throw entry.error(
                        "brings the scene's effects to " + particles + " particles; need at most " + MOST_PARTICLES);
            }
            dest.cue(cue);
        }
    }

    private static EffectCue cue(JsonTree cue, long defaultSeed, References references) throws AssetException {
        cue.allowOnly("effect", "time", "every", "position", "scale", "tint", "seed");
        Vector3f at = Values.position(cue);
        EffectCue.Builder builder = EffectCue.builder(references.effect(cue.get("effect")))
                .time(number(cue, "time", 0, -Effect.MAX_PREWARM, LONGEST))
                .every(number(cue, "every", 0, 0, LONGEST))
                .position(at.x, at.y, at.z)
                .scale((float) Values.scale(cue))
                .tint(Values.color(cue, "tint", 0xFFFFFF))
                .seed(cue.longOr("seed", defaultSeed));
        return checked(cue, builder::build);
    }

    private static CameraTrack camera(JsonTree camera, References references) throws AssetException {
        if (camera.has("motion")) {
            Motion motion = references.motion(camera.allowOnly("motion").get("motion"));
            if (!motion.hasCamera()) {
                throw camera.get("motion").mismatch("a motion with camera keys");
            }
            return CameraTrack.of(motion);
        }
        camera.allowOnly("keys", "loop", "followHeight", "motion");
        CameraTrack.Builder track = CameraTrack.builder()
                .loop(number(camera, "loop", 0, 0, LONGEST))
                .followHeight(camera.has("followHeight") ? number(camera.get("followHeight"), 0.001, 1000) : 0);
        for (JsonTree key : list(camera, "keys", MOST_KEYS)) {
            key.allowOnly("time", "eye", "target", "fov");
            double time = number(key, "time", 0, 0, LONGEST);
            Vector3f eye = Values.point(key.get("eye"));
            Vector3f target = Values.point(key.get("target"));
            float fov = (float) number(key, "fov", 30, 1, 170);
            checked(key, () -> track.key(time, eye, target, fov));
        }
        return checked(camera, track::build);
    }

    private static void setLight(JsonTree light, References references, Scene.Builder dest) throws AssetException {
        light.allowOnly("direction", "color", "motion", "tint", "sceneryAmbient", "sceneryDirect");
        if (light.has("direction")) {
            dest.lightDirection(Values.direction(light.get("direction")));
        }
        if (light.has("color")) {
            dest.lightColor(Values.color(light.get("color")));
        }
        if (light.has("motion")) {
            Motion motion = references.motion(light.get("motion"));
            if (!motion.hasLight()) {
                throw light.get("motion").mismatch("a motion with light keys");
            }
            dest.lightMotion(motion);
        }
        dest.tint(Values.color(light, "tint", 0xFFFFFF));
    }

    /** Gives a builder's complaint about several values together the place in the file that they came from. */
    private static <T> T checked(JsonTree place, Supplier<T> step) throws AssetException {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw place.error(String.valueOf(e.getMessage()));
        }
    }
}
