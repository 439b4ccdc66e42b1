package dev.karakuri.mmd;

import org.joml.Vector3f;
import org.joml.Vector4f;

/** How a run of a PMD model's triangles is shaded. Colours run from 0 to 1. */
public final class PmdMaterial {
    /** The colour that the light multiplies, and the opacity. Below 1 it is two-sided; at 0.98 it has no shadow. */
    public final Vector4f diffuse = new Vector4f(1);
    /** The exponent of the highlight. */
    public float shininess;
    /** The colour of the highlight. */
    public final Vector3f specular = new Vector3f();
    /** The colour added to the lit diffuse colour. */
    public final Vector3f ambient = new Vector3f();
    /** Its ramp, 0 to 9, in {@link PmdDocument#toonTextures}. */
    public int toon = -1;
    /** Whether it has an outline, and a shadow on the ground. */
    public boolean edge;
    /** How many vertex indices it takes, three for each triangle. */
    public int indexCount;
    /** A texture, a sphere map ending in {@code .sph} or {@code .spa}, or both with {@code *} between. */
    public String textures = "";

    /** A white material with no triangles. */
    public PmdMaterial() {}
}
