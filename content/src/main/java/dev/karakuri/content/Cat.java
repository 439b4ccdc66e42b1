package dev.karakuri.content;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.internal.cat.CatModel;
import dev.karakuri.content.internal.cat.CatMotions;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.VmdDocument;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The built-in character, a ginger cat 1.2 m tall, and its motions. It has MMD's standard bones and morphs, so other
 * dances play on it and its own play on other models. Its tail, ears and scarf swing under physics.
 *
 * <p>Every call generates its result afresh, the same each time, so keep what you get and share it. Any thread may call.
 */
public final class Cat {
    private Cat() {}

    /** The model with its images. */
    public static Loaded<CharacterModel> model() {
        return Mmd.build(modelDocument(), images());
    }

    /** Four seconds of standing, breathing and looking about. It loops. */
    public static Motion idle() {
        return build(idleDocument(), "idle");
    }

    /**
     * Two steps that carry the cat 0.6 m forward in two thirds of a second. It ends in the pose that it began with, so
     * under root motion it loops, and walks on at 0.9 m/s. The events {@code "left-step"} and {@code "right-step"} mark
     * each heel touching the ground.
     */
    public static Motion walk() {
        return CatMotions.withSteps(build(walkDocument(), "walk"));
    }

    /** Two steps that carry the cat 1.44 m at 2.7 m/s. It loops and has events as {@link #walk()} does. */
    public static Motion run() {
        return CatMotions.withRunningSteps(build(CatMotions.run(), "run"));
    }

    /** Half a second from standing to the top of a leap, in place: a game gives the height. It ends as {@link #fall()} starts. */
    public static Motion jump() {
        return build(CatMotions.jump(), "jump");
    }

    /** Flailing in the air, in place. It loops. */
    public static Motion fall() {
        return build(CatMotions.fall(), "fall");
    }

    /** Touching down, taking the weight and standing up, in 0.6 s. */
    public static Motion land() {
        return build(CatMotions.land(), "land");
    }

    /**
     * A quarter turn to the left on the spot, in two steps and 0.7 s, with events as {@link #walk()} has. Mirror it to
     * turn right.
     */
    public static Motion turn() {
        return CatMotions.withTurningSteps(build(CatMotions.turn(), "turn"));
    }

    /**
     * A swipe with the right paw, in 0.7 s. It works alone, or from the spine up over another motion. The event {@code
     * "hit"} marks the blow.
     */
    public static Motion attack() {
        return CatMotions.withHit(build(CatMotions.attack(), "attack"));
    }

    /** Six seconds of dance at 160 beats a minute, within a metre of where it starts. It loops. */
    public static Motion dance() {
        return build(danceDocument(), "dance");
    }

    /** A two-second greeting that moves only the right arm, the head and the face, to lay over another motion. */
    public static Motion wave() {
        return build(waveDocument(), "wave");
    }

    /** The model as a document, to change or to write as a PMX file. It belongs to the caller. */
    public static PmxDocument modelDocument() {
        return CatModel.document();
    }

    /** The model's images, by their paths in {@link #modelDocument()}. They belong to the caller. */
    public static Map<String, ArgbImage> images() {
        return CatModel.images();
    }

    /** {@link #idle()} as a document, which belongs to the caller. */
    public static VmdDocument idleDocument() {
        return CatMotions.idle();
    }

    /** {@link #walk()} as a document, which belongs to the caller. */
    public static VmdDocument walkDocument() {
        return CatMotions.walk();
    }

    /** {@link #dance()} as a document, which belongs to the caller. */
    public static VmdDocument danceDocument() {
        return CatMotions.dance();
    }

    /** {@link #wave()} as a document, which belongs to the caller. */
    public static VmdDocument waveDocument() {
        return CatMotions.wave();
    }

    /** Any of its motions as a document, which belongs to the caller, by a name such as "run"; or null. */
    public static @Nullable VmdDocument motionDocument(String name) {
        return switch (name) {
            case "idle" -> CatMotions.idle();
            case "walk" -> CatMotions.walk();
            case "dance" -> CatMotions.dance();
            case "wave" -> CatMotions.wave();
            case "run" -> CatMotions.run();
            case "jump" -> CatMotions.jump();
            case "fall" -> CatMotions.fall();
            case "land" -> CatMotions.land();
            case "turn" -> CatMotions.turn();
            case "attack" -> CatMotions.attack();
            default -> null;
        };
    }

    private static Motion build(VmdDocument document, String name) {
        return Mmd.build(document, name).asset().withLegLength(CatMotions.legLength());
    }
}
