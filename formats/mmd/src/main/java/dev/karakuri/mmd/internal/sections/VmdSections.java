package dev.karakuri.mmd.internal.sections;

import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.mmd.internal.names.VmdNames;
import java.util.ArrayList;
import java.util.List;

/** What a VMD file holds. */
public final class VmdSections {
    public static final String SIGNATURE_START = "Vocaloid Motion Data";
    public static final String SIGNATURE = SIGNATURE_START + " 0002";
    public static final int SIGNATURE_BYTES = 30;
    public static final int MODEL_NAME_BYTES = 20;
    public static final int IK_NAME_BYTES = 20;

    /** Bytes 2 and 3 of the curves of a bone key whose physics is off, as a little-endian number. */
    public static final short PHYSICS_OFF = 0x0F63;

    public String modelName = "";
    public VmdNames names = new VmdNames(CodePages.CP932);
    public PackedKeys bones = new PackedKeys("bone keys", 111);
    public PackedKeys morphs = new PackedKeys("morph keys", 23);
    public PackedKeys cameras = new PackedKeys("camera keys", 61);
    public PackedKeys lights = new PackedKeys("light keys", 28);
    public PackedKeys shadows = new PackedKeys("shadow keys", 9);
    public final List<SwitchKey> switches = new ArrayList<>();

    /** A key of visibility and of IK on and off. */
    public record SwitchKey(int frame, boolean visible, List<IkSwitch> ik) {}

    /** One chain's state. {@code field} is the whole field of its name. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    public record IkSwitch(byte[] field, boolean on) {}

    /** The sections before the switches, in the file's order. */
    public List<PackedKeys> packed() {
        return List.of(bones, morphs, cameras, lights, shadows);
    }
}
