package dev.karakuri.particles.internal.emit;

import dev.karakuri.particles.internal.math.PackedColors;
import org.joml.Vector3f;

/** Where and when a birth comes from: the instance at that moment, or a parent particle. Reused. */
public final class BirthSource {
    /** In the space of the emitter that gives birth. */
    public final Vector3f position = new Vector3f();

    public final Vector3f velocity = new Vector3f();

    /** The normal of the collider that a parent struck, or zero. */
    public final Vector3f normal = new Vector3f();

    /** How far through its cycle the emitter is, or through its life the parent. */
    public float progress;

    /** What shared quantities are drawn from. */
    public long cycleKey;

    public int parentId;
    public int tint = PackedColors.RGB;
}
