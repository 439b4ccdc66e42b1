package dev.karakuri.mmd;

/** MikuMikuDance's shadow map settings on one frame. They are read and written, but do not play. */
public final class VmdShadowKey {
    /** The frame, at 30 a second. */
    public int frame;
    /** 0 for off, or mode 1 or 2. */
    public int mode = 1;
    /** The range, as stored: 0.1 less a hundred-thousandth of what the editor shows. */
    public float distance = 0.01125f;

    /** MikuMikuDance's default settings. */
    public VmdShadowKey(int frame) {
        this.frame = frame;
    }
}
