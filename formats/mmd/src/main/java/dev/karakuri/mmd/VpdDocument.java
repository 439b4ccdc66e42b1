package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.read.VpdReader;
import dev.karakuri.mmd.internal.sections.PackedKeys;
import dev.karakuri.mmd.internal.sections.VpdSections;
import dev.karakuri.mmd.internal.write.ByteWriter;
import dev.karakuri.mmd.internal.write.VpdWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A VPD pose, as its file has it: one key for each bone and morph that it names. It carries no IK state. */
public final class VpdDocument {
    /** The name of the model that it was made for, usually ending in {@code .osm}. */
    public String modelName = "";
    /** The bones. Their names are whole, and their frames and curves mean nothing. */
    public final List<VmdBoneKey> bones = new ArrayList<>();
    /** The morphs. Their names are whole, and their frames mean nothing. */
    public final List<VmdMorphKey> morphs = new ArrayList<>();

    /** An empty pose. */
    public VpdDocument() {}

    /** Reads the bytes of a file in CP932, GBK, UTF-8 or UTF-16, which messages call {@code name}. */
    public static Loaded<VpdDocument> read(byte[] bytes, String name) throws AssetException {
        MmdFormat.VPD.require(bytes, name);
        RepairLog repairs = new RepairLog();
        VpdSections sections = VpdReader.read(bytes, name, repairs);
        VpdDocument pose = new VpdDocument();
        pose.modelName = sections.modelName();
        pose.bones.addAll(sections.bones());
        pose.morphs.addAll(sections.morphs());
        return repairs.with(pose);
    }

    /**
     * Writes the file to {@code out}, which stays open: in CP932 if that can spell every name, else in UTF-8.
     *
     * @throws IllegalArgumentException if a name holds a line break, a brace, a semicolon or {@code //}
     */
    public void write(OutputStream out) throws IOException {
        VpdWriter.write(sections(), out);
    }

    /** The bytes of the file. */
    public byte[] toBytes() {
        return ByteWriter.collect(this::write);
    }

    /** The pose as a motion with every key on frame 0. A name that VMD cannot hold whole gives a warning. */
    public Loaded<VmdDocument> toVmd() {
        boolean chinese = unspellable(CodePages.GBK) < unspellable(CodePages.CP932);
        VmdDocument motion = new VmdDocument(chinese ? CodePages.GBK : CodePages.CP932);
        RepairLog repairs = new RepairLog();
        motion.modelName = modelName.replaceFirst("\\.osm$", "");
        for (VmdBoneKey bone : bones) {
            if (fits(bone.name, motion.charset(), repairs)) {
                motion.addBoneKey(bone.name, 0, bone.offset, bone.rotation);
            }
        }
        for (VmdMorphKey morph : morphs) {
            if (fits(morph.name, motion.charset(), repairs)) {
                motion.addMorphKey(morph.name, 0, morph.weight);
            }
        }
        return repairs.with(motion);
    }

    VpdSections sections() {
        return new VpdSections(modelName, bones, morphs);
    }

    private long unspellable(Charset charset) {
        return Stream.concat(
                        bones.stream().map(bone -> bone.name), morphs.stream().map(morph -> morph.name))
                .filter(name -> !charset.newEncoder().canEncode(name))
                .count();
    }

    private static boolean fits(String name, Charset charset, RepairLog repairs) {
        if (!charset.newEncoder().canEncode(name)) {
            repairs.note("lossy-conversion", Text.quote(name), "VMD cannot spell the name; left it out");
            return false;
        }
        if (name.getBytes(charset).length > PackedKeys.NAME_BYTES) {
            repairs.note("lossy-conversion", Text.quote(name), "VMD keeps only the first 15 bytes of the name");
        }
        return true;
    }
}
