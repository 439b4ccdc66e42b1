package dev.karakuri.mmd.internal.sections;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** What a {@code .x} file holds that MikuMikuDance shows. */
public final class AccessorySections {
    /** The top level of the file. */
    public final Frame root = new Frame();

    /** The meshes and the materials that have names, which others may refer to. Of two with one name, the first. */
    public final Map<String, Mesh> meshes = new HashMap<>();

    public final Map<String, Material> materials = new HashMap<>();

    /** Places what is in it, relative to the frame around it. */
    public static final class Frame {
        public final Matrix4f transform = new Matrix4f();
        public final List<Frame> frames = new ArrayList<>();
        public final List<Mesh> meshes = new ArrayList<>();
        public final List<String> references = new ArrayList<>();
    }

    /** Polygons, each stored as the number of its corners and then their indices. */
    public static final class Mesh {
        public String name = "";
        public float[] positions = {};
        public int faceCount;

        /** The triangles that its faces make, counting a line or a point as one. */
        public long triangleCount;

        public int[] faces = {};
        public float[] normals = {};

        /** As {@link #faces}, with indices into {@link #normals}; empty where those go by vertex. */
        public int[] normalFaces = {};

        public float[] uvs = {};

        /** For each face; the last also serves for those past the end. */
        public int[] faceMaterials = {};

        public final List<Material> materials = new ArrayList<>();
    }

    /** A material, or a reference to the one of that name. */
    public static final class Material {
        public String name = "";
        public boolean isReference;
        public final Vector4f faceColor = new Vector4f(0.8f, 0.8f, 0.8f, 1);
        public float power;
        public final Vector3f specular = new Vector3f();
        public final Vector3f emissive = new Vector3f();
        public String textures = "";
    }
}
