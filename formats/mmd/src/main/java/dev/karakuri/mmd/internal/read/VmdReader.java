package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.names.NameFields;
import dev.karakuri.mmd.internal.names.StandardNames;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import dev.karakuri.mmd.internal.sections.PackedKeys;
import dev.karakuri.mmd.internal.sections.TrackTable;
import dev.karakuri.mmd.internal.sections.VmdSections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads VMD. A file may end after any section. */
public final class VmdReader {
    private static final String OLD_SIGNATURE = VmdSections.SIGNATURE_START + " file";
    private static final int OLD_MODEL_NAME_BYTES = 10;

    private static final int SWITCH_KEY_BYTES = 9;

    private final VmdSections motion = new VmdSections();
    private final byte[] bytes;
    private final String file;
    private final ByteReader in;
    private final RepairLog repairs;
    private int switchCount;

    private VmdReader(byte[] bytes, String file, RepairLog repairs) {
        this.bytes = bytes;
        this.file = file;
        this.in = new ByteReader(bytes, file);
        this.repairs = repairs;
    }

    public static VmdSections read(byte[] bytes, String file, RepairLog repairs) throws AssetException {
        return new VmdReader(bytes, file, repairs).read();
    }

    private VmdSections read() throws AssetException {
        in.take(VmdSections.SIGNATURE_BYTES);
        byte[] modelName =
                in.field(Bytes.matches(bytes, 0, OLD_SIGNATURE) ? OLD_MODEL_NAME_BYTES : VmdSections.MODEL_NAME_BYTES);
        in.dispensable(this::packedSections, repairs);
        motion.names.charset = StandardNames.charsetOf(differentNames(modelName));
        motion.modelName = NameFields.text(modelName, motion.names.charset);
        if (!in.ranOut() && in.hasSection(MmdLimits.SWITCHES, SWITCH_KEY_BYTES, repairs)) {
            in.dispensable(this::switchKeys, repairs);
        }
        return motion;
    }

    private void packedSections() throws AssetException {
        for (PackedKeys keys : motion.packed()) {
            if (keys != motion.bones && !in.hasSection(MmdLimits.KEYS, keys.recordBytes, repairs)) {
                return;
            }
            in.enter(keys.section);
            long declared = in.count(keys.section, MmdLimits.KEYS);
            int recordBytes = keys.recordBytes;
            keys.borrow(bytes, in.position(), (int) Math.min(declared, in.remaining() / recordBytes));
            in.take((long) keys.size() * recordBytes);
            in.startRecord();
            in.take((declared - keys.size()) * recordBytes);
        }
    }

    private List<byte[]> differentNames(byte[] modelName) throws AssetException {
        List<byte[]> names = new ArrayList<>();
        TrackTable<Boolean> seen = new TrackTable<>(field -> names.add(NameFields.bytes(field, 0, field.length)));
        for (PackedKeys keys : List.of(motion.bones, motion.morphs)) {
            for (int i = 0; i < keys.size(); i++) {
                seen.find(keys, keys.offset(i));
                if (seen.size() > MmdLimits.TRACKS) {
                    throw new AssetException(
                            file,
                            "byte " + keys.offset(i),
                            "has more than the limit of " + MmdLimits.TRACKS + " tracks");
                }
            }
        }
        names.add(modelName);
        return names;
    }

    private void switchKeys() throws AssetException {
        in.enter("IK and visibility keys");
        in.records(in.count("IK and visibility keys", MmdLimits.SWITCHES), this::switchKey, motion.switches);
        in.skipJunk(repairs);
    }

    private VmdSections.SwitchKey switchKey() throws AssetException {
        int frame = in.i32();
        boolean visible = in.u8() != 0;
        int count = in.fitting(VmdSections.IK_NAME_BYTES + 1);
        switchCount += count;
        if (switchCount > MmdLimits.SWITCHES) {
            throw in.error(4, "has more than the limit of " + MmdLimits.SWITCHES + " IK switches");
        }
        List<VmdSections.IkSwitch> chains = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int start = in.take(VmdSections.IK_NAME_BYTES);
            chains.add(new VmdSections.IkSwitch(Arrays.copyOfRange(bytes, start, in.position()), in.u8() != 0));
        }
        return new VmdSections.SwitchKey(frame, visible, chains);
    }
}
