package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.CodePages;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * A VMD motion, as its file has it: keys in any order, of a model or of the camera and the light. Read one, or fill an
 * empty one; then write it, or make it playable with {@link Mmd#build(VmdDocument)}.
 *
 * <pre>{@code
 * VmdDocument nod = new VmdDocument();
 * nod.addBoneKey("頭", 0, new Vector3f(), new Quaternionf());
 * nod.addBoneKey("頭", 15, new Vector3f(), new Quaternionf().rotateX(-0.4f));
 * nod.addMorphKey("まばたき", 15, 1);
 * AtomicFile.write(Path.of("nod.vmd"), nod::write);
 * }</pre>
 */
public final class VmdDocument {
    /** The name of the model that it was made for. A file keeps its first 20 bytes. */
    public String modelName = "";
    /** The keys of bones. */
    public final VmdKeys<VmdBoneKey> boneKeys;
    /** The keys of morphs. */
    public final VmdKeys<VmdMorphKey> morphKeys;
    /** The keys of the camera. */
    public final VmdKeys<VmdCameraKey> cameraKeys;
    /** The keys of the light. */
    public final VmdKeys<VmdLightKey> lightKeys;
    /** The keys of the shadow map. */
    public final VmdKeys<VmdShadowKey> shadowKeys;
    /** The keys of visibility and of IK on and off. */
    public final List<VmdSwitchKey> switchKeys = new ArrayList<>();

    final VmdNames names;

    /** An empty motion whose names are in CP932, as MikuMikuDance's are on Japanese and Western Windows. */
    public VmdDocument() {
        this(CodePages.CP932);
    }

    VmdDocument(Charset charset) {
        names = new VmdNames(charset);
        boneKeys = new VmdKeys<>(VmdLayout.BONE, names);
        morphKeys = new VmdKeys<>(VmdLayout.MORPH, names);
        cameraKeys = new VmdKeys<>(VmdLayout.CAMERA, names);
        lightKeys = new VmdKeys<>(VmdLayout.LIGHT, names);
        shadowKeys = new VmdKeys<>(VmdLayout.SHADOW, names);
    }

    /**
     * Reads the bytes of a file, which messages call {@code name}. One that is cut inside a section, or has junk after
     * one, gives a warning. The document keeps {@code bytes} without copying and never changes them; nor may the caller.
     */
    public static Loaded<VmdDocument> read(byte[] bytes, String name) throws AssetException {
        return VmdReader.read(bytes, name);
    }

    /** The code page of its names: CP932, or GBK for a file from Chinese Windows. */
    public Charset charset() {
        return names.charset;
    }

    /** Appends a bone key that is reached at constant speed. */
    public void addBoneKey(String name, int frame, Vector3fc offset, Quaternionfc rotation) {
        VmdBoneKey key = new VmdBoneKey(name, frame);
        key.offset.set(offset);
        key.rotation.set(rotation);
        boneKeys.add(key);
    }

    /** Appends a morph key. */
    public void addMorphKey(String name, int frame, float weight) {
        morphKeys.add(new VmdMorphKey(name, frame, weight));
    }

    /** Writes the file to {@code out}, which stays open: with the current signature, and all six sections. */
    public void write(OutputStream out) throws IOException {
        ByteWriter writer = new ByteWriter(out);
        writer.field(VmdReader.SIGNATURE.getBytes(StandardCharsets.US_ASCII), VmdReader.SIGNATURE_BYTES);
        writer.field(modelName.getBytes(names.charset), VmdReader.MODEL_NAME_BYTES);
        for (VmdKeys<?> keys : packedSections()) {
            keys.write(writer);
        }
        writer.i32(switchKeys.size());
        for (VmdSwitchKey key : switchKeys) {
            writer.i32(key.frame);
            writer.flag(key.visible);
            writer.i32(key.ik.size());
            for (VmdSwitchKey.Ik ik : key.ik) {
                writer.field(fieldOf(ik), VmdLayout.IK_NAME_BYTES);
                writer.flag(ik.isOn());
            }
        }
        writer.flush();
    }

    /** The bytes of the file. */
    public byte[] toBytes() {
        return ByteWriter.collect(this::write);
    }

    List<VmdKeys<?>> packedSections() {
        return List.of(boneKeys, morphKeys, cameraKeys, lightKeys, shadowKeys);
    }

    byte[] fieldOf(VmdSwitchKey.Ik ik) {
        return ik.stored != null ? ik.stored : names.encode(ik.name(), null, VmdLayout.IK_NAME_BYTES);
    }
}
