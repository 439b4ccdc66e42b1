package dev.karakuri.mmd.internal.sections;

/** The counts past which a file is refused. {@code docs/mmd.md} lists them. */
public final class MmdLimits {
    public static final int VERTICES = 8_000_000;
    public static final int INDICES = 3 * 16_000_000;
    /** Of each: textures, materials, bones, morphs, display groups, rigid bodies, joints, soft bodies. */
    public static final int PARTS = 65_536;

    public static final int IK_LINKS = 1024;
    /** In one morph, display group or soft body. */
    public static final int ENTRIES = VERTICES;
    /** In each section of a motion. */
    public static final int KEYS = 20_000_000;
    /** Visibility keys, and the IK switches in all of them. */
    public static final int SWITCHES = 2_000_000;
    /** Different names in a motion or a pose. */
    public static final int TRACKS = 2 * PARTS;

    public static final int TEXT_BYTES = 4 << 20;

    /** The text of an accessory; stages are far larger than other text files. */
    public static final int ACCESSORY_BYTES = 256 << 20;

    /** Frames within frames. */
    public static final int FRAME_DEPTH = 256;

    private MmdLimits() {}
}
