package dev.karakuri.mmd;

import dev.karakuri.mmd.internal.sections.VmdSections;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The pose of one bone on one frame, on its way into or out of a motion. */
public final class VmdBoneKey {
    /** The bone's name. A file keeps its first 15 bytes. */
    public String name;
    /** The frame, at 30 a second. */
    public int frame;
    /** The offset from the rest position. */
    public final Vector3f offset = new Vector3f();
    /** The rotation, relative to the parent. */
    public final Quaternionf rotation = new Quaternionf();
    /**
     * How it is reached from the key before. Channel c (X, Y, Z, rotation) has the control points x1, y1, x2, y2 of a
     * Bézier curve, from 0 to 127, at 16c + 0, 4, 8 and 12. Bytes 2 and 3 switch physics; the rest repeat the curves.
     */
    public final byte[] curves = new byte[64];

    /** The name's field in the motion that it came from, which may end inside a character. */
    byte @Nullable [] stored;

    /** A key at rest, reached at constant speed. */
    public VmdBoneKey(String name, int frame) {
        this.name = name;
        this.frame = frame;
        setCurve(20, 20, 107, 107);
    }

    /** Whether physics may move the bone from this key until the next. */
    public boolean isPhysicsOn() {
        return (curves[3] << 8 | (curves[2] & 0xFF)) != VmdSections.PHYSICS_OFF;
    }

    /** Sets whether physics may move the bone from this key until the next. If not, it follows its keys. */
    public VmdBoneKey setPhysicsOn(boolean on) {
        curves[2] = on ? 0 : (byte) VmdSections.PHYSICS_OFF;
        curves[3] = on ? 0 : (byte) (VmdSections.PHYSICS_OFF >> 8);
        return this;
    }

    /** Gives all four channels one curve, each coordinate from 0 to 127. */
    public VmdBoneKey setCurve(int x1, int y1, int x2, int y2) {
        for (int channel = 0; channel < 4; channel++) {
            setCurve(channel, x1, y1, x2, y2);
        }
        return this;
    }

    /** Sets the curve of channel 0 to 3, in every place where the file repeats it. */
    public VmdBoneKey setCurve(int channel, int x1, int y1, int x2, int y2) {
        Objects.checkIndex(channel, 4);
        byte[] points = VmdLayout.controlPoints(x1, y1, x2, y2);
        // Each row of 16 is the row before it, shifted left by one byte.
        for (int point = 0; point < 4; point++) {
            for (int row = 0; row < 4; row++) {
                int column = 4 * point + channel - row;
                boolean physicsSwitch = row == 0 && (column == 2 || column == 3);
                if (column >= 0 && !physicsSwitch) {
                    curves[16 * row + column] = points[point];
                }
            }
        }
        return this;
    }
}
