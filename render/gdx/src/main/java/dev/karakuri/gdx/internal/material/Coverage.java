package dev.karakuri.gdx.internal.material;

/** Which of a surface's fragments a pass draws. */
public enum Coverage {
    ALL(0, Float.MAX_VALUE),
    OPAQUE(Coverage.SOLID, Float.MAX_VALUE),
    TRANSLUCENT(0, Coverage.SOLID);

    /** An alpha above this rounds to 255. */
    static final float SOLID = 254.5f / 255;

    /** Alpha lies above this. */
    final float above;

    /** Alpha is at most this. */
    final float most;

    Coverage(float above, float most) {
        this.above = above;
        this.most = most;
    }
}
