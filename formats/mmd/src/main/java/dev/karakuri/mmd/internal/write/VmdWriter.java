package dev.karakuri.mmd.internal.write;

import dev.karakuri.mmd.internal.sections.PackedKeys;
import dev.karakuri.mmd.internal.sections.VmdSections;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes VMD, with the current signature and all six sections. */
public final class VmdWriter {
    private VmdWriter() {}

    public static void write(VmdSections motion, OutputStream stream) throws IOException {
        ByteWriter out = new ByteWriter(stream);
        out.field(VmdSections.SIGNATURE.getBytes(StandardCharsets.US_ASCII), VmdSections.SIGNATURE_BYTES);
        out.field(motion.modelName.getBytes(motion.names.charset), VmdSections.MODEL_NAME_BYTES);
        for (PackedKeys keys : motion.packed()) {
            out.i32(keys.size());
            out.bytes(keys.array(), keys.offset(0), keys.size() * keys.recordBytes);
        }
        out.i32(motion.switches.size());
        for (VmdSections.SwitchKey key : motion.switches) {
            out.i32(key.frame());
            out.flag(key.visible());
            out.i32(key.ik().size());
            for (VmdSections.IkSwitch ik : key.ik()) {
                out.field(ik.field(), VmdSections.IK_NAME_BYTES);
                out.flag(ik.on());
            }
        }
        out.flush();
    }
}
