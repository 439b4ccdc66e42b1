package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.names.VmdNames;
import dev.karakuri.mmd.internal.read.VmdReader;
import dev.karakuri.mmd.internal.sections.VmdSections;
import dev.karakuri.mmd.internal.write.ByteWriter;
import dev.karakuri.mmd.internal.write.VmdWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    public String modelName;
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

    private final VmdNames names;

    /** An empty motion whose names are in CP932, as MikuMikuDance's are on Japanese and Western Windows. */
    public VmdDocument() {
        this(new VmdSections());
    }

    VmdDocument(Charset charset) {
        this();
        names.charset = charset;
    }

    private VmdDocument(VmdSections sections) {
        modelName = sections.modelName;
        names = sections.names;
        boneKeys = new VmdKeys<>(sections.bones, VmdLayout.BONE, names);
        morphKeys = new VmdKeys<>(sections.morphs, VmdLayout.MORPH, names);
        cameraKeys = new VmdKeys<>(sections.cameras, VmdLayout.CAMERA, names);
        lightKeys = new VmdKeys<>(sections.lights, VmdLayout.LIGHT, names);
        shadowKeys = new VmdKeys<>(sections.shadows, VmdLayout.SHADOW, names);
        Map<ByteBuffer, String> decoded = new HashMap<>();
        for (VmdSections.SwitchKey stored : sections.switches) {
            VmdSwitchKey key = new VmdSwitchKey(stored.frame());
            key.visible = stored.visible();
            for (VmdSections.IkSwitch ik : stored.ik()) {
                String name = decoded.computeIfAbsent(
                        ByteBuffer.wrap(ik.field()),
                        unused -> names.decode(ik.field()).text());
                key.ik.add(new VmdSwitchKey.Ik(name, ik.field(), ik.on()));
            }
            switchKeys.add(key);
        }
    }

    /**
     * Reads the bytes of a file, which messages call {@code name}. One that is cut inside a section, or has junk after
     * one, gives a warning. The document keeps {@code bytes} without copying and never changes them; nor may the caller.
     */
    public static Loaded<VmdDocument> read(byte[] bytes, String name) throws AssetException {
        MmdFormat.VMD.require(bytes, name);
        RepairLog repairs = new RepairLog();
        return repairs.with(new VmdDocument(VmdReader.read(bytes, name, repairs)));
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
        VmdWriter.write(sections(), out);
    }

    /** The bytes of the file. */
    public byte[] toBytes() {
        return ByteWriter.collect(this::write);
    }

    /** What the stages work on. It shares the packed keys with this document. */
    VmdSections sections() {
        VmdSections sections = new VmdSections();
        sections.modelName = modelName;
        sections.names = names;
        sections.bones = boneKeys.packed;
        sections.morphs = morphKeys.packed;
        sections.cameras = cameraKeys.packed;
        sections.lights = lightKeys.packed;
        sections.shadows = shadowKeys.packed;
        for (VmdSwitchKey key : switchKeys) {
            List<VmdSections.IkSwitch> chains = new ArrayList<>(key.ik.size());
            key.ik.forEach(ik -> chains.add(new VmdSections.IkSwitch(fieldOf(ik), ik.isOn())));
            sections.switches.add(new VmdSections.SwitchKey(key.frame, key.visible, chains));
        }
        return sections;
    }

    private byte[] fieldOf(VmdSwitchKey.Ik ik) {
        return ik.stored != null ? ik.stored : names.encode(ik.name(), null, VmdSections.IK_NAME_BYTES);
    }
}
