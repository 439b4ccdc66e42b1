package dev.karakuri.mmd.internal.sections;

/** The types of a PMD bone that mean something for a pose. */
public final class PmdBoneTypes {
    public static final int MOVABLE = 1;
    public static final int IK = 2;
    public static final int FOLLOWS_ROTATION = 5;
    public static final int IK_EFFECTOR = 6;
    public static final int HIDDEN = 7;
    public static final int TWIST = 8;
    public static final int SHARES_ROTATION = 9;

    private PmdBoneTypes() {}
}
