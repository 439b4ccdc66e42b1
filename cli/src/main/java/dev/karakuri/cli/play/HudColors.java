package dev.karakuri.cli.play;

/** The interface's colours, as 0xAARRGGBB. */
final class HudColors {
    static final int BAR = 0xFF1B1D22;
    static final int PANEL = 0xFF24272E;
    static final int RAISED = 0xFF343842;
    static final int TEXT = 0xFFF0F1F4;
    static final int QUIET_TEXT = 0xFFA3A9B6;
    static final int ACCENT = 0xFFFFB86B;
    static final int ACCENT_WASH = 0x2EFFB86B;
    static final int HOVER = 0x1AFFFFFF;
    static final int ERROR = 0xFFFF5C5C;

    private HudColors() {}
}
