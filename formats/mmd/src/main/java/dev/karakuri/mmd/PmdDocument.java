package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A PMD model, as its file has it. Nothing writes this format: {@link #toPmx} gives one that can be written. */
public final class PmdDocument {
    /** The model's name. */
    public String name = "";
    /** The name in English. */
    public String englishName = "";
    /** The author's note, which often holds the terms of use. */
    public String comment = "";
    /** The note in English. */
    public String englishComment = "";
    /** The vertices, each with two bones and an edge scale of 0 or 1, and the triangles. */
    public final PmxMesh mesh = new PmxMesh(0);
    /** The materials, in drawing order. */
    public final List<PmdMaterial> materials = new ArrayList<>();
    /** The skeleton. */
    public final List<PmdBone> bones = new ArrayList<>();
    /** The IK chains, in the order that they are solved. One bone may own several. */
    public final List<PmdIkChain> ikChains = new ArrayList<>();
    /**
     * Vertex morphs. The first is the base, whose entries are vertices and their positions; the targets of all others
     * are entries of the base.
     */
    public final List<PmxMorph> morphs = new ArrayList<>();
    /** How an editor lists them: the morphs in a first, special group, and then the groups of bones. */
    public final List<PmxDisplayGroup> displayGroups = new ArrayList<>();
    /** The paths of the ten toon ramps; empty if the file has none, which means the stock ones. */
    public final List<String> toonTextures = new ArrayList<>();
    /** The bodies for physics. Each one's position is from its bone, or from bone 0 if it has none. */
    public final List<PmxRigidBody> rigidBodies = new ArrayList<>();
    /** The joints between the bodies. */
    public final List<PmxJoint> joints = new ArrayList<>();

    PmdDocument() {}

    /** Reads the bytes of a file, which messages call {@code name}. It may end after any section past its morphs. */
    public static Loaded<PmdDocument> read(byte[] bytes, String name) throws AssetException {
        return PmdReader.read(bytes, name);
    }

    /**
     * The same model as PMX, sharing nothing with this document. Layers keep the order of the IK list, and a bone that
     * owns several chains gets a new child for each after the first.
     *
     * @param hasFile whether a path is a file beside the model; a ramp named like a stock one is stock unless it is
     */
    public Loaded<PmxDocument> toPmx(Predicate<String> hasFile) {
        Repairs repairs = new Repairs();
        PmxDocument pmx = PmdConverter.withoutIk(this, hasFile, repairs);
        pmx.mesh = mesh.copy();
        PmdIkOrder.addChains(this, pmx, repairs);
        return Loaded.of(pmx, Map.of(), repairs.warnings());
    }
}
