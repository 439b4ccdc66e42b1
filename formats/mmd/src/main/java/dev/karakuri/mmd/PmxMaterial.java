package dev.karakuri.mmd;

import dev.karakuri.animation.ToonMaterial;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** How a run of triangles is shaded. Materials take the mesh's triangles in turn. Colours run from 0 to 1. */
public final class PmxMaterial {
    /** Flag: back faces are drawn. */
    public static final int TWO_SIDED = 0x01;
    /** Flag: it shows in the shadow on the ground. */
    public static final int GROUND_SHADOW = 0x02;
    /** Flag: it is drawn into the shadow map. */
    public static final int CASTS_SHADOW = 0x04;
    /** Flag: the shadow map darkens it. */
    public static final int RECEIVES_SHADOW = 0x08;
    /** Flag: it has an outline. */
    public static final int EDGE = 0x10;

    /** A label. */
    public String name;
    /** The label in English. */
    public String englishName = "";
    /** The colour that the light multiplies, and the opacity. */
    public final Vector4f diffuse = new Vector4f(1);
    /** The colour of the highlight. */
    public final Vector3f specular = new Vector3f();
    /** The exponent of the highlight. */
    public float shininess;
    /** The colour added to the lit diffuse colour. */
    public final Vector3f ambient = new Vector3f(0.5f);
    /** Eight bits, of which the constants here name those that are drawn. */
    public int flags = GROUND_SHADOW | CASTS_SHADOW | RECEIVES_SHADOW;
    /** The outline's colour and opacity. */
    public final Vector4f edgeColor = new Vector4f(0, 0, 0, 1);
    /** The outline's width. */
    public float edgeSize = 1;
    /** Its image in {@link PmxDocument#textures}. */
    public int texture = -1;
    /** Its sphere map in {@link PmxDocument#textures}. */
    public int sphereTexture = -1;
    /** How the sphere map is applied. */
    public ToonMaterial.SphereMode sphereMode = ToonMaterial.SphereMode.NONE;
    /** Whether {@link #toon} picks a stock ramp. */
    public boolean sharedToon;
    /** Its ramp: 0 to 9 for toon01 to toon10 if shared, else an index in {@link PmxDocument#textures}. */
    public int toon = -1;
    /** The author's note. */
    public String memo = "";
    /** How many vertex indices it takes, three for each triangle. */
    public int indexCount;

    /** A white material with no triangles. */
    public PmxMaterial(String name) {
        this.name = name;
    }
}
