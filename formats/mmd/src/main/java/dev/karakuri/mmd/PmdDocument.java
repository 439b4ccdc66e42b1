package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.convert.PmdConverter;
import dev.karakuri.mmd.internal.convert.PmdIkOrder;
import dev.karakuri.mmd.internal.read.PmdReader;
import dev.karakuri.mmd.internal.sections.PmdSections;
import dev.karakuri.mmd.internal.sections.PmxSections;
import java.util.List;
import java.util.function.Predicate;

/** A PMD model, as its file has it. Nothing writes this format: {@link #toPmx} gives one that can be written. */
public final class PmdDocument {
    /** The model's name. */
    public String name;
    /** The name in English. */
    public String englishName;
    /** The author's note, which often holds the terms of use. */
    public String comment;
    /** The note in English. */
    public String englishComment;
    /** The vertices, each with two bones and an edge scale of 0 or 1, and the triangles. */
    public final PmxMesh mesh;
    /** The materials, in drawing order. */
    public final List<PmdMaterial> materials;
    /** The skeleton. */
    public final List<PmdBone> bones;
    /** The IK chains, in the order that they are solved. One bone may own several. */
    public final List<PmdIkChain> ikChains;
    /**
     * Vertex morphs. The first is the base, whose entries are vertices and their positions; the targets of all others
     * are entries of the base.
     */
    public final List<PmxMorph> morphs;
    /** How an editor lists them: the morphs in a first, special group, and then the groups of bones. */
    public final List<PmxDisplayGroup> displayGroups;
    /** The paths of the ten toon ramps; empty if the file has none, which means the stock ones. */
    public final List<String> toonTextures;
    /** The bodies for physics. Each one's position is from its bone, or from bone 0 if it has none. */
    public final List<PmxRigidBody> rigidBodies;
    /** The joints between the bodies. */
    public final List<PmxJoint> joints;

    private PmdDocument(PmdSections sections) {
        name = sections.name;
        englishName = sections.englishName;
        comment = sections.comment;
        englishComment = sections.englishComment;
        materials = sections.materials;
        bones = sections.bones;
        ikChains = sections.ikChains;
        morphs = sections.morphs;
        displayGroups = sections.displayGroups;
        toonTextures = sections.toonTextures;
        rigidBodies = sections.rigidBodies;
        joints = sections.joints;
        mesh = new PmxMesh(sections.mesh);
    }

    /** Reads the bytes of a file, which messages call {@code name}. It may end after any section past its morphs. */
    public static Loaded<PmdDocument> read(byte[] bytes, String name) throws AssetException {
        MmdFormat.PMD.require(bytes, name);
        RepairLog repairs = new RepairLog();
        return repairs.with(new PmdDocument(PmdReader.read(bytes, name, repairs)));
    }

    /**
     * The same model as PMX, sharing nothing with this document. Layers keep the order of the IK list, and a bone that
     * owns several chains gets a new child for each after the first.
     *
     * @param hasFile whether a path is a file beside the model; a ramp named like a stock one is stock unless it is
     */
    public Loaded<PmxDocument> toPmx(Predicate<String> hasFile) {
        RepairLog repairs = new RepairLog();
        PmdSections pmd = sections();
        PmxSections pmx = PmdConverter.withoutIk(pmd, hasFile, repairs);
        pmx.mesh = pmd.mesh.copy();
        PmdIkOrder.addChains(pmd, pmx, repairs);
        return repairs.with(new PmxDocument(pmx));
    }

    /** What the stages work on. It shares all its parts with this document. */
    PmdSections sections() {
        PmdSections sections = new PmdSections();
        sections.name = name;
        sections.englishName = englishName;
        sections.comment = comment;
        sections.englishComment = englishComment;
        sections.materials = materials;
        sections.bones = bones;
        sections.ikChains = ikChains;
        sections.morphs = morphs;
        sections.displayGroups = displayGroups;
        sections.toonTextures = toonTextures;
        sections.rigidBodies = rigidBodies;
        sections.joints = joints;
        sections.mesh = mesh.packed;
        return sections;
    }
}
