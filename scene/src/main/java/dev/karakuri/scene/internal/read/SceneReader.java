package dev.karakuri.scene.internal.read;

import static dev.karakuri.scene.internal.read.ValueReader.LONGEST;
import static dev.karakuri.scene.internal.read.ValueReader.list;
import static dev.karakuri.scene.internal.read.ValueReader.number;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.SceneLook;
import dev.karakuri.scene.internal.layout.SceneryPlan;
import dev.karakuri.scene.internal.play.CueSchedule;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Reads a scene file, whose format {@code docs/scenes.md} gives. */
public final class SceneReader {
    private static final int MOST_CHARACTERS = 256;
    private static final int MOST_MOTIONS = 16;
    private static final int MOST_EFFECTS = 4096;
    private static final int MOST_KEYS = 10_000;
    private static final long MOST_PARTICLES = 5L * Effect.MAX_CAPACITY;

    private final ReferenceLoader references;
    private final int version;

    private SceneReader(ReferenceLoader references, int version) {
        this.references = references;
        this.version = version;
    }

    /** Puts all but the scenery in {@code dest}, and returns that. */
    public static SceneryPlan read(JsonTree root, ReferenceLoader references, Scene.Builder dest)
            throws AssetException {
        int version = root.checkFormat("karakuri-scene", SceneKeys.NEWEST);
        new SceneReader(references, version).read(SceneKeys.SCENE.check(root, version), dest);
        return new SceneryReader(references, version).read(root);
    }

    private void read(JsonTree root, Scene.Builder scene) throws AssetException {
        scene.seed(root.longOr("seed", 1));
        if (root.has("seconds")) {
            scene.duration(number(root.get("seconds"), 0.001, LONGEST));
        }
        for (JsonTree character : list(root, "characters", MOST_CHARACTERS)) {
            scene.performer(performer(character));
        }
        addCues(root, scene);
        if (root.has("camera")) {
            scene.camera(camera(root.get("camera")));
        }
        if (root.has("light")) {
            setLight(root.get("light"), scene);
        }
        if (root.has("look")) {
            scene.look(look(root.get("look")));
        }
    }

    private SceneLook look(JsonTree look) throws AssetException {
        SceneKeys.LOOK.check(look, version);
        return SceneLook.builder()
                .bloom((float) number(look, "bloom", 0, 0, 10))
                .exposure((float) number(look, "exposure", 1, 0.01, 100))
                .toneMapping(look.enumOr("toneMapping", SceneLook.ToneMapping.NONE))
                .shadowReach((float) number(look, "shadowReach", 0, 0, 2000))
                .softParticles(look.booleanOr("softParticles", false))
                .lampsOnCharacters(look.booleanOr("lampsOnCharacters", false))
                .build();
    }

    /** The clip that a name or an index picks. */
    private static Motion clip(JsonTree choice, List<Motion> clips) throws AssetException {
        if (clips.isEmpty()) {
            throw choice.error("picks a clip, but the model has none; name a file in \"motions\"");
        }
        if (choice.isNumber()) {
            number(choice, 0, clips.size() - 1);
            return clips.get(choice.asInt());
        }
        List<String> names = new ArrayList<>();
        clips.forEach(clip -> names.add(clip.name()));
        return clips.get(names.indexOf(names.contains(choice.asString()) ? choice.asString() : choice.asOneOf(names)));
    }

    private Performer performer(JsonTree character) throws AssetException {
        SceneKeys.CHARACTER.check(character, version);
        List<Motion> motions = new ArrayList<>();
        for (JsonTree reference : list(character, "motions", MOST_MOTIONS)) {
            Motion motion = motions.isEmpty() && character.has("clip")
                    ? clip(character.get("clip"), references.clips(reference))
                    : references.motion(reference);
            if (motion.hasCamera() && !motion.movesCharacter()) {
                throw reference.error("moves only a camera; give it as the \"motion\" of the scene's \"camera\"");
            }
            motions.add(motion);
        }
        Vector3f at = ValueReader.position(character);
        Loaded<CharacterModel> model = references.model(character.get("model"));
        if (motions.isEmpty() && character.has("clip")) {
            motions.add(clip(character.get("clip"), model.asset().clips()));
        }
        return Performer.builder(model)
                .motions(motions)
                .position(at.x, at.y, at.z)
                .yaw((float) Math.toRadians(ValueReader.turn(character)))
                .scale((float) ValueReader.scale(character))
                .looping(character.booleanOr("loop", false))
                .rootMotion(character.booleanOr("rootMotion", false))
                .looseNames(character.booleanOr("looseNames", false))
                .fitLegs(character.booleanOr("fitLegs", false))
                .build();
    }

    private void addCues(JsonTree root, Scene.Builder dest) throws AssetException {
        long particles = 0;
        long number = 0;
        for (JsonTree entry : list(root, "effects", MOST_EFFECTS)) {
            EffectCue cue = cue(entry, number++);
            Effect effect = cue.effect().asset();
            int overlap = CueSchedule.overlap(effect, entry.doubleOr("every", 0));
            for (int emitter = 0; emitter < effect.emitters().size(); emitter++) {
                particles += (long) overlap * effect.capacity(emitter);
            }
            if (particles > MOST_PARTICLES) {
                throw entry.error(
                        "brings the scene's effects to " + particles + " particles; need at most " + MOST_PARTICLES);
            }
            dest.cue(cue);
        }
    }

    private EffectCue cue(JsonTree cue, long defaultSeed) throws AssetException {
        SceneKeys.EFFECT.check(cue, version);
        Vector3f at = ValueReader.position(cue);
        EffectCue.Builder builder = EffectCue.builder(references.effect(cue.get("effect")))
                .time(number(cue, "time", 0, -Effect.MAX_PREWARM, LONGEST))
                .every(number(cue, "every", 0, 0, LONGEST))
                .position(at.x, at.y, at.z)
                .scale((float) ValueReader.scale(cue))
                .tint(ValueReader.color(cue, "tint", 0xFFFFFF))
                .seed(cue.longOr("seed", defaultSeed));
        return ValueReader.checked(cue, builder::build);
    }

    private CameraTrack camera(JsonTree camera) throws AssetException {
        if (camera.has("motion")) {
            Motion motion = references.motion(camera.allowOnly("motion").get("motion"));
            if (!motion.hasCamera()) {
                throw camera.get("motion").mismatch("a motion with camera keys");
            }
            return CameraTrack.of(motion);
        }
        SceneKeys.CAMERA.check(camera, version);
        CameraTrack.Builder track = CameraTrack.builder()
                .loop(number(camera, "loop", 0, 0, LONGEST))
                .followHeight(camera.has("followHeight") ? number(camera.get("followHeight"), 0.001, 1000) : 0);
        for (JsonTree key : list(camera, "keys", MOST_KEYS)) {
            SceneKeys.CAMERA_KEY.check(key, version);
            double time = number(key, "time", 0, 0, LONGEST);
            Vector3f eye = ValueReader.point(key.get("eye"));
            Vector3f target = ValueReader.point(key.get("target"));
            float fov = (float) number(key, "fov", 30, 1, 170);
            ValueReader.checked(key, () -> track.key(time, eye, target, fov));
        }
        return ValueReader.checked(camera, track::build);
    }

    private void setLight(JsonTree light, Scene.Builder dest) throws AssetException {
        SceneKeys.LIGHT.check(light, version);
        if (light.has("direction")) {
            dest.lightDirection(ValueReader.direction(light.get("direction")));
        }
        if (light.has("color")) {
            dest.lightColor(ValueReader.color(light.get("color")));
        }
        if (light.has("motion")) {
            Motion motion = references.motion(light.get("motion"));
            if (!motion.hasLight()) {
                throw light.get("motion").mismatch("a motion with light keys");
            }
            dest.lightMotion(motion);
        }
        dest.tint(ValueReader.color(light, "tint", 0xFFFFFF));
    }
}
