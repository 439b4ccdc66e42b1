package dev.karakuri.particles;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Something that an effect follows, such as a bone. It is asked at the start of each update. */
@FunctionalInterface
public interface EffectAnchor {
    /**
     * Says where it is now.
     *
     * @param destPosition receives its place in world metres
     * @param destRotation may receive its rotation; it holds none
     */
    void locate(Vector3f destPosition, Quaternionf destRotation);
}
