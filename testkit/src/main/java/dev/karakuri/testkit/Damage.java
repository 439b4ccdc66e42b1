package dev.karakuri.testkit;

import java.util.Arrays;

/** Breaks a small valid file in every simple way. */
public final class Damage {
    /** A reader under test. It returns normally both for a valid asset and for its one kind of refusal. */
    public interface Reader {
        /** Reads one file. */
        void read(byte[] bytes) throws Exception;
    }

    private Damage() {}

    /** Gives {@code reader} the file cut at every byte, and with every byte replaced by each of several values. */
    public static void everyByte(byte[] good, Reader reader) {
        for (int at = 0; at < good.length; at++) {
            check(reader, Arrays.copyOf(good, at), "cut at byte " + at);
            for (int value : new int[] {0, 0x7F, 0xFF, good[at] + 1, good[at] ^ 0x80}) {
                if ((byte) value != good[at]) {
                    byte[] damaged = good.clone();
                    damaged[at] = (byte) value;
                    check(reader, damaged, "with byte " + at + " set to " + (value & 0xFF));
                }
            }
        }
    }

    private static void check(Reader reader, byte[] bytes, String how) {
        try {
            reader.read(bytes);
        } catch (Exception | AssertionError e) {
            throw new AssertionError("the file " + how + " gave " + e, e);
        }
    }
}
