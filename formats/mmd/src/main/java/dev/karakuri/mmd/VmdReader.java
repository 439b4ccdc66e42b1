package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads VMD. A file may end after any section. */
final class VmdReader {
    static final String SIGNATURE_START = "Vocaloid Motion Data";
    static final String SIGNATURE = SIGNATURE_START + " 0002";
    static final int SIGNATURE_BYTES = 30;
    static final int MODEL_NAME_BYTES = 20;

    private static final String OLD_SIGNATURE = SIGNATURE_START + " file";
    private static final int OLD_MODEL_NAME_BYTES = 10;

    private static final int SWITCH_KEY_BYTES = 9;

    private final VmdDocument motion = new VmdDocument();
    private final Repairs repairs = new Repairs();
    private final byte[] bytes;
    private final String file;
    private final ByteReader in;
    private int switchCount;

    private VmdReader(byte[] bytes, String file) {
        this.bytes = bytes;
        this.file = file;
        this.in = new ByteReader(bytes, file);
    }

    static Loaded<VmdDocument> read(byte[] bytes, String file) throws AssetException {
        MmdFormat.VMD.require(bytes, file);
        return new VmdReader(bytes, file).read();
    }

    private Loaded<VmdDocument> read() throws AssetException {
        in.take(SIGNATURE_BYTES);
        byte[] modelName = in.field(Bytes.matches(bytes, 0, OLD_SIGNATURE) ? OLD_MODEL_NAME_BYTES : MODEL_NAME_BYTES);
        in.dispensable(this::packedSections, repairs);
        motion.names.charset = StandardNames.charsetOf(differentNames(modelName));
        motion.modelName = ByteReader.decodeField(modelName, motion.charset());
        if (!in.ranOut() && in.hasSection(MmdLimits.SWITCHES, SWITCH_KEY_BYTES, repairs)) {
            in.dispensable(this::switchKeys, repairs);
        }
        return Loaded.of(motion, Map.of(), repairs.warnings());
    }

    private void packedSections() throws AssetException {
        for (VmdKeys<?> keys : motion.packedSections()) {
            if (keys != motion.boneKeys && !in.hasSection(MmdLimits.KEYS, keys.layout.recordBytes, repairs)) {
                return;
            }
            in.enter(keys.layout.section);
            long declared = in.count(keys.layout.section, MmdLimits.KEYS);
            int recordBytes = keys.layout.recordBytes;
            keys.borrow(bytes, in.position(), (int) Math.min(declared, in.remaining() / recordBytes));
            in.take((long) keys.size() * recordBytes);
            in.startRecord();
            in.take((declared - keys.size()) * recordBytes);
        }
    }

    private List<byte[]> differentNames(byte[] modelName) throws AssetException {
        List<byte[]> names = new ArrayList<>();
        TrackTable<Boolean> seen = new TrackTable<>(field -> names.add(ByteReader.field(field, 0, field.length)));
        for (VmdKeys<?> keys : List.of(motion.boneKeys, motion.morphKeys)) {
            for (int i = 0; i < keys.size(); i++) {
                seen.find(bytes, keys.offset(i));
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
        Map<ByteBuffer, String> decoded = new HashMap<>();
        in.records(in.count("IK and visibility keys", MmdLimits.SWITCHES), () -> switchKey(decoded), motion.switchKeys);
        in.skipJunk(repairs);
    }

    private VmdSwitchKey switchKey(Map<ByteBuffer, String> decoded) throws AssetException {
        VmdSwitchKey key = new VmdSwitchKey(in.i32());
        key.visible = in.u8() != 0;
        int count = in.fitting(VmdLayout.IK_NAME_BYTES + 1);
        switchCount += count;
        if (switchCount > MmdLimits.SWITCHES) {
            throw in.error(4, "has more than the limit of " + MmdLimits.SWITCHES + " IK switches");
        }
        for (int i = 0; i < count; i++) {
            int start = in.take(VmdLayout.IK_NAME_BYTES);
            byte[] field = Arrays.copyOfRange(bytes, start, in.position());
            String name = decoded.computeIfAbsent(
                    ByteBuffer.wrap(field), unused -> motion.names.decode(field).text());
            key.ik.add(new VmdSwitchKey.Ik(name, field, in.u8() != 0));
        }
        return key;
    }
}
