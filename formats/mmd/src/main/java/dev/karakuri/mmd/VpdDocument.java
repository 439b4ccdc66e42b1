package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
        return VpdReader.read(bytes, name);
    }

    /**
     * Writes the file to {@code out}, which stays open: in CP932 if that can spell every name, else in UTF-8.
     *
     * @throws IllegalArgumentException if a name holds a line break, a brace, a semicolon or {@code //}
     */
    public void write(OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder(VpdReader.SIGNATURE + " file\r\n\r\n");
        text.append(checked(modelName) + ";\r\n" + bones.size() + ";\r\n\r\n");
        for (int i = 0; i < bones.size(); i++) {
            VmdBoneKey bone = bones.get(i);
            text.append("Bone" + i + "{" + checked(bone.name) + "\r\n")
                    .append(statement(bone.offset.x, bone.offset.y, bone.offset.z))
                    .append(statement(bone.rotation.x, bone.rotation.y, bone.rotation.z, bone.rotation.w))
                    .append("}\r\n\r\n");
        }
        for (int i = 0; i < morphs.size(); i++) {
            VmdMorphKey morph = morphs.get(i);
            text.append("Morph" + i + "{" + checked(morph.name) + "\r\n" + statement(morph.weight) + "}\r\n\r\n");
        }
        boolean japanese = CodePages.CP932.newEncoder().canEncode(text);
        out.write(text.toString().getBytes(japanese ? CodePages.CP932 : StandardCharsets.UTF_8));
    }

    /** The bytes of the file. */
    public byte[] toBytes() {
        return ByteWriter.collect(this::write);
    }

    /** The pose as a motion with every key on frame 0. A name that VMD cannot hold whole gives a warning. */
    public Loaded<VmdDocument> toVmd() {
        boolean chinese = unspellable(CodePages.GBK) < unspellable(CodePages.CP932);
        VmdDocument motion = new VmdDocument(chinese ? CodePages.GBK : CodePages.CP932);
        Repairs repairs = new Repairs();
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
        return Loaded.of(motion, Map.of(), repairs.warnings());
    }

    private long unspellable(Charset charset) {
        return Stream.concat(
                        bones.stream().map(bone -> bone.name), morphs.stream().map(morph -> morph.name))
                .filter(name -> !charset.newEncoder().canEncode(name))
                .count();
    }

    private static boolean fits(String name, Charset charset, Repairs repairs) {
        if (!charset.newEncoder().canEncode(name)) {
            repairs.note("lossy-conversion", Text.quote(name), "VMD cannot spell the name; left it out");
            return false;
        }
        if (name.getBytes(charset).length > VmdLayout.NAME_BYTES) {
            repairs.note("lossy-conversion", Text.quote(name), "VMD keeps only the first 15 bytes of the name");
        }
        return true;
    }

    private static String checked(String name) {
        if (name.contains("//") || name.chars().anyMatch(letter -> "\r\n{};".indexOf(letter) >= 0)) {
            throw new IllegalArgumentException("name is " + Text.quote(name) + "; need one that VPD's syntax can hold");
        }
        return name;
    }

    private static String statement(float... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> Float.toString(values[i]))
                .collect(Collectors.joining(",", "  ", ";\r\n"));
    }
}
