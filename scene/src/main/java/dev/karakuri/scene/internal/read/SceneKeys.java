package dev.karakuri.scene.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import java.util.List;

/** The keys of each object in a scene file: those of version 1, and those that version 2 adds. */
enum SceneKeys {
    SCENE(
            "$schema format version seconds seed characters effects camera light sky fog ground scatter props lamps",
            "look"),
    CHARACTER("model motions position turn scale loop rootMotion looseNames fitLegs", "clip"),
    EFFECT("effect time every position scale tint seed", ""),
    CAMERA("keys loop followHeight motion", ""),
    CAMERA_KEY("time eye target fov", ""),
    LIGHT("direction color motion tint sceneryAmbient sceneryDirect", ""),
    LOOK("", "bloom exposure toneMapping shadowReach softParticles lampsOnCharacters"),
    SKY("zenith horizon glow sun moon stars clouds mountains", ""),
    FOG("color start end", ""),
    GROUND("color patchColor earthColor grid hillHeight hillWidth clearings paths", "heights water"),
    CLEARING("centre radius earthRadius", ""),
    PATH("points width", ""),
    HEIGHTS("", "image function area low high"),
    WATER("", "level color"),
    LAYER(
            "kinds coverage range inClearings patchSize shadows",
            "height slope pathDistance waterDistance density yields edits"),
    RULE("", "min max fade"),
    DENSITY("", "image area"),
    KIND("model radius share gap core size tints", "turn tilt align sink simpler impostor"),
    SIMPLER("", "distance model"),
    PROP("model position turn scale tint", ""),
    LAMP("position color range flicker halo", "");

    static final int NEWEST = 2;

    private final String first;
    private final String second;

    SceneKeys(String first, String second) {
        this.first = first;
        this.second = second;
    }

    List<String> all() {
        return List.of((first + " " + second).trim().split(" ", -1));
    }

    /** Returns the object, or fails at its first key that is unknown, or too new for the file's version. */
    JsonTree check(JsonTree object, int version) throws AssetException {
        object.allowOnly(all());
        for (String key : second.split(" ", -1)) {
            if (object.has(key)) {
                requireSecond(object.get(key), version);
            }
        }
        return object;
    }

    static void requireSecond(JsonTree value, int version) throws AssetException {
        if (version < 2) {
            throw value.error("came with version 2; set the scene's \"version\" to 2");
        }
    }
}
