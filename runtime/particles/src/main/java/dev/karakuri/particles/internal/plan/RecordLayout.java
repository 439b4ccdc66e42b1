package dev.karakuri.particles.internal.plan;

/** The offsets of a drawn record's fields, which the exported buffer documents, and the strides that end after them. */
public final class RecordLayout {
    public static final int POSITION = 0;
    public static final int WIDTH = 3;
    public static final int COLOR = 4;
    public static final int SPRITE = 5;
    public static final int HEIGHT = 6;
    public static final int ANGLE = 7;
    public static final int AXIS = 8;
    public static final int END_COLOR = 11;
    public static final int TANGENT = 12;
    public static final int END_TANGENT = 16;
    public static final int ROTATION = 12;
    public static final int SHADING = 20;

    public static final int PLAIN_STRIDE = 5;
    public static final int SPRITE_STRIDE = 6;
    static final int TURNED_STRIDE = 8;
    static final int AXIS_STRIDE = 12;
    public static final int RIBBON_STRIDE = 20;
    public static final int SHADED_STRIDE = 24;

    private RecordLayout() {}
}
