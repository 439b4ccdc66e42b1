package dev.karakuri.cli.pose;

import dev.karakuri.animation.CharacterModel;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** The space in which numbers are printed. Each method converts a value of model space, in place. */
enum OutputSpace {
    /** Model space itself. */
    MMD,
    /** Right-handed metres, as in glTF. */
    WORLD,
    /** The same turned half round, since the character of a VRM 0.x faces -Z in its file. */
    VRM_0;

    Vector3f point(Vector3f point) {
        float metres = CharacterModel.METRES_PER_UNIT;
        return switch (this) {
            case MMD -> point;
            case WORLD -> point.mul(metres, metres, -metres);
            case VRM_0 -> point.mul(-metres, metres, metres);
        };
    }

    /** A bone's turn from rest becomes the rotation of its own axes, which is what a scene graph has. */
    Quaternionf rotation(Quaternionf turn, Quaternionfc rest) {
        if (this == MMD) {
            return turn;
        }
        turn.mul(rest);
        turn.set(-turn.x, -turn.y, turn.z, turn.w);
        return this == WORLD ? turn : turn.premul(0, -1, 0, 0);
    }
}
