package dev.karakuri.mmd.internal.sections;

import dev.karakuri.mmd.PmxMorph;

/** The kinds of index in a PMX file, in the order in which its header gives their widths. */
public enum PmxIndex {
    VERTEX(0),
    TEXTURE(1),
    MATERIAL(2),
    BONE(3),
    MORPH(4),
    RIGID_BODY(5);

    private final int slot;

    PmxIndex(int slot) {
        this.slot = slot;
    }

    public static PmxIndex targetOf(PmxMorph.Kind kind) {
        return switch (kind) {
            case GROUP, FLIP -> MORPH;
            case VERTEX, UV, EXTRA_UV_1, EXTRA_UV_2, EXTRA_UV_3, EXTRA_UV_4 -> VERTEX;
            case BONE -> BONE;
            case MATERIAL -> MATERIAL;
            case IMPULSE -> RIGID_BODY;
        };
    }

    /** How many parts of this kind the document has. */
    public int countIn(PmxSections document) {
        return switch (this) {
            case VERTEX -> document.mesh.vertexCount;
            case TEXTURE -> document.textures.size();
            case MATERIAL -> document.materials.size();
            case BONE -> document.bones.size();
            case MORPH -> document.morphs.size();
            case RIGID_BODY -> document.rigidBodies.size();
        };
    }

    /** The fewest bytes that hold {@code index}. Narrow vertex indices are unsigned, and all others signed. */
    public int widthOf(int index) {
        if (this == VERTEX) {
            return index >>> 8 == 0 ? 1 : index >>> 16 == 0 ? 2 : 4;
        }
        return index == (byte) index ? 1 : index == (short) index ? 2 : 4;
    }

    public int width(int[] widths) {
        return widths[slot];
    }

    public void widen(int[] widths, int width) {
        widths[slot] = Math.max(widths[slot], width);
    }
}
