package dev.karakuri.mmd;

/** The counts past which a file is refused. {@code docs/formats.md} lists them. */
final class MmdLimits {
    static final int VERTICES = 8_000_000;
    static final int INDICES = 3 * 16_000_000;
    /** Of each: textures, materials, bones, morphs, display groups, rigid bodies, joints, soft bodies. */
    static final int PARTS = 65_536;

    static final int IK_LINKS = 1024;
    /** In one morph, display group or soft body. */
    static final int ENTRIES = VERTICES;
    /** In each section of a motion. */
    static final int KEYS = 20_000_000;
    /** Visibility keys, and the IK switches in all of them. */
    static final int SWITCHES = 2_000_000;
    /** Different names in a motion or a pose. */
    static final int TRACKS = 2 * PARTS;

    static final int TEXT_BYTES = 4 << 20;

    private MmdLimits() {}
}
