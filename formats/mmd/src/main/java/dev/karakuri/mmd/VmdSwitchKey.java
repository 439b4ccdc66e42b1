package dev.karakuri.mmd;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether the model shows, and which IK chains are solved, from one frame on. */
public final class VmdSwitchKey {
    /** The frame, at 30 a second. */
    public int frame;
    /** Whether the model is drawn. */
    public boolean visible = true;
    /** The chains that it switches. */
    public final List<Ik> ik = new ArrayList<>();

    /** A key that shows the model and switches no chain. */
    public VmdSwitchKey(int frame) {
        this.frame = frame;
    }

    /** Switches the chain whose goal is the bone {@code name}, of which a file keeps the first 20 bytes. */
    public VmdSwitchKey addIk(String name, boolean on) {
        ik.add(new Ik(name, null, on));
        return this;
    }

    /** The state of one chain. Immutable. */
    public static final class Ik {
        /** The name's field in the file that was read, which may end inside a character. */
        final byte @Nullable [] stored;

        private final String name;
        private final boolean on;

        Ik(String name, byte @Nullable [] stored, boolean on) {
            this.name = name;
            this.stored = stored;
            this.on = on;
        }

        /** The name of the chain's goal bone. */
        public String name() {
            return name;
        }

        /** Whether the chain is solved. */
        public boolean isOn() {
            return on;
        }
    }
}
