package dev.karakuri.mmd;

import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.mmd.internal.sections.StockToons;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Writes the leg of {@link Samples} as PMD, with a toe whose IK goal comes first among the bones but last in the list. */
final class PmdSample {
    /** The lengths at which the file may end. */
    final List<Integer> sectionEnds = new ArrayList<>();

    private final ByteBuffer out = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
    private final Charset charset;

    PmdSample(Charset charset, String textures, int toon, boolean secondChainOnOneBone) {
        this.charset = charset;
        text("Pmd", 3).floats(1).text("脚", 20).text("規約", 256);
        out.putInt(3);
        for (int i = 0; i < 3; i++) {
            floats(i - 1, i % 2, 0, 0, 0, -1, 0, 0).shorts(2, 4).bytes(50 * i, i % 2);
        }
        out.putInt(3);
        shorts(0, 1, 2);
        out.putInt(1);
        floats(1, 1, 1, 0.98f, 5, 0, 0, 0, 0.5f, 0.5f, 0.5f).bytes(toon, 1);
        out.putInt(3);
        text(textures, 20).shorts(9);
        bone("センター", -1, 0, 1, 0).floats(0, 8, 0);
        bone("左足", 0, 2, 4, 0).floats(1, 8, 0);
        bone("左ひざ", 1, 3, 4, 0).floats(1, 4, -0.2f);
        bone("左足首", 2, 4, 4, 0).floats(1, 0, 0);
        bone("左つま先", 3, 0, 6, 0).floats(1, 0, -2);
        bone("左つま先ＩＫ", -1, 0, 2, 0).floats(1, 0, -2);
        bone("左足ＩＫ", -1, 0, 2, 0).floats(1, 0, 0);
        bone("連動", 0, 3, 9, -50).floats(2, 8, 0);
        bone("捩", 0, 1, 8, 0).floats(0, 8, 0);
        shorts(secondChainOnOneBone ? 3 : 2);
        shorts(6, 3).bytes(2).shorts(20).floats(0.5f).shorts(2, 1);
        shorts(5, 4).bytes(1).shorts(3).floats(1).shorts(3);
        if (secondChainOnOneBone) {
            shorts(6, 4).bytes(1).shorts(2).floats(0.02f).shorts(1);
        }
        shorts(2).text("base", 20).shorts(1, 0).bytes(0).shorts(2, 0).floats(1, 0, 0);
        text("あ", 20).shorts(1, 0).bytes(3).shorts(0, 0).floats(0, 1, 0);
        bytes(1).shorts(1)
                .bytes(1)
                .text("足\n", 50)
                .shorts(1, 0)
                .shorts(1)
                .bytes(1)
                .endSection();
        bytes(1).text("leg", 20).text("terms", 256);
        IntStream.range(0, 10).forEach(i -> text("name" + i, 20));
        text("Legs", 50).endSection();
        IntStream.rangeClosed(1, 10).forEach(i -> text(StockToons.path(i), 100));
        endSection().shorts(2, 0);
        for (int bone : new int[] {2, -1}) {
            text("body", 20).shorts(bone).bytes(1).shorts(-1).bytes(2);
            floats(1, 1, 1, 0, -1, 0, 0, 0, 0, 1, 0.5f, 0.5f, 0, 0.5f).bytes(1);
        }
        endSection()
                .shorts(1, 0)
                .text("joint", 20)
                .shorts(0, 0, 1, 0)
                .floats(new float[24])
                .endSection();
    }

    static byte[] plain() {
        return new PmdSample(CodePages.CP932, "", 255, false).toBytes();
    }

    byte[] toBytes() {
        return Arrays.copyOf(out.array(), out.position());
    }

    private PmdSample endSection() {
        sectionEnds.add(out.position());
        return this;
    }

    private PmdSample bone(String name, int parent, int tail, int type, int influence) {
        return text(name, 20).shorts(parent, tail).bytes(type).shorts(influence);
    }

    /** With junk after the NUL, as MikuMikuDance leaves it. */
    private PmdSample text(String text, int width) {
        byte[] bytes = text.getBytes(charset);
        for (int i = 0; i < width; i++) {
            out.put(i < bytes.length ? bytes[i] : i == bytes.length ? 0 : (byte) 0xFD);
        }
        return this;
    }

    private PmdSample floats(float... values) {
        for (float value : values) {
            out.putFloat(value);
        }
        return this;
    }

    private PmdSample shorts(int... values) {
        Arrays.stream(values).forEach(value -> out.putShort((short) value));
        return this;
    }

    private PmdSample bytes(int... values) {
        Arrays.stream(values).forEach(value -> out.put((byte) value));
        return this;
    }
}
