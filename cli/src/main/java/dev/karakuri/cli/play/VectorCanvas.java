package dev.karakuri.cli.play;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NanoVG;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.system.MemoryUtil;

/**
 * Draws smooth shapes and text in points, through NanoVG, which makes glyphs for the screen's own density. Colours are
 * 0xAARRGGBB. The font is bundled, so nothing depends on the machine's. For the GL thread only.
 */
final class VectorCanvas implements AutoCloseable {
    static final int LEFT = NanoVG.NVG_ALIGN_LEFT;
    static final int CENTRE = NanoVG.NVG_ALIGN_CENTER;
    static final int RIGHT = NanoVG.NVG_ALIGN_RIGHT;

    private static final float TEXT_SIZE = 13;
    /** Points by which capitals stand above the middle of their line. */
    private static final float DROP = 1;

    private static final float LINE_SPACING = 1.35f;
    private static final int LONGEST_LINE = 400;
    private static final String FONT = "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";
    /** Where systems keep a font with Japanese. Without one, those letters show as boxes. */
    private static final List<String> JAPANESE_FONTS = List.of(
            "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/truetype/fonts-japanese-gothic.ttf",
            "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
            "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
            "C:/Windows/Fonts/YuGothM.ttc",
            "C:/Windows/Fonts/msgothic.ttc");

    private final long context;
    private final ByteBuffer fontBytes;
    private final int font;
    private final NVGColor color = NVGColor.create();
    private final float[] bounds = new float[4];

    VectorCanvas() throws IOException {
        byte[] bytes;
        try (InputStream in = VectorCanvas.class.getResourceAsStream(FONT)) {
            if (in == null) {
                throw new IOException(FONT + ": is missing from the installation");
            }
            bytes = in.readAllBytes();
        }
        context = NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS);
        if (context == MemoryUtil.NULL) {
            throw new IOException("OpenGL could not compile the viewer's shaders");
        }
        fontBytes = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
        font = NanoVG.nvgCreateFontMem(context, "text", fontBytes, false);
        JAPANESE_FONTS.stream()
                .filter(file -> Files.isReadable(Path.of(file)))
                .mapToInt(file -> NanoVG.nvgCreateFont(context, "japanese", file))
                .filter(loaded -> loaded >= 0)
                .findFirst()
                .ifPresent(japanese -> NanoVG.nvgAddFallbackFontId(context, font, japanese));
    }

    /** Starts on the current viewport, whose size is in pixels. Nothing is drawn before {@link #end}. */
    void begin(int width, int height, float scale) {
        NanoVG.nvgBeginFrame(context, width / scale, height / scale, scale);
        NanoVG.nvgFontFaceId(context, font);
        NanoVG.nvgFontSize(context, TEXT_SIZE);
        NanoVG.nvgTextLineHeight(context, LINE_SPACING);
    }

    void end() {
        NanoVG.nvgEndFrame(context);
    }

    void box(ScreenRect box, float radius, int argb) {
        box(box.x(), box.y(), box.width(), box.height(), radius, argb);
    }

    void box(float x, float y, float width, float height, float radius, int argb) {
        NanoVG.nvgBeginPath(context);
        NanoVG.nvgRoundedRect(context, x, y, width, height, radius);
        fill(argb);
    }

    /** A triangle with an upright base at {@code baseX}, which points left or right. */
    void arrow(float baseX, float tipX, float y, float halfHeight, int argb) {
        beginLines();
        moveTo(baseX, y - halfHeight);
        lineTo(baseX, y + halfHeight);
        lineTo(tipX, y);
        fill(argb);
    }

    void beginLines() {
        NanoVG.nvgBeginPath(context);
    }

    void moveTo(float x, float y) {
        NanoVG.nvgMoveTo(context, x, y);
    }

    void lineTo(float x, float y) {
        NanoVG.nvgLineTo(context, x, y);
    }

    /** Draws what was traced since {@link #beginLines}. */
    void stroke(float width, int argb) {
        NanoVG.nvgStrokeWidth(context, width);
        NanoVG.nvgLineJoin(context, NanoVG.NVG_BEVEL);
        NanoVG.nvgStrokeColor(context, color(argb));
        NanoVG.nvgStroke(context);
    }

    /** One line whose middle is at {@code y}. */
    void text(String text, float x, float y, int align, int argb) {
        NanoVG.nvgTextAlign(context, align | NanoVG.NVG_ALIGN_MIDDLE);
        NanoVG.nvgFillColor(context, color(argb));
        NanoVG.nvgText(context, x, y + DROP, text);
    }

    float widthOf(String text) {
        return NanoVG.nvgTextBounds(context, 0, 0, text, bounds);
    }

    /** As much of a line as fits a width, with an ellipsis for the rest. */
    String fit(String text, float width) {
        if (text.length() <= LONGEST_LINE && widthOf(text) <= width) {
            return text;
        }
        String kept = text.substring(0, Math.min(text.length(), LONGEST_LINE));
        while (!kept.isEmpty() && widthOf(kept + "…") > width) {
            kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -1));
        }
        return kept.isEmpty() ? "" : kept + "…";
    }

    /** Text that wraps at a width, from its top left. */
    void paragraph(String text, float x, float y, float width, int argb) {
        NanoVG.nvgTextAlign(context, LEFT | NanoVG.NVG_ALIGN_TOP);
        NanoVG.nvgFillColor(context, color(argb));
        NanoVG.nvgTextBox(context, x, y, width, text);
    }

    float heightOf(String paragraph, float width) {
        NanoVG.nvgTextAlign(context, LEFT | NanoVG.NVG_ALIGN_TOP);
        NanoVG.nvgTextBoxBounds(context, 0, 0, width, paragraph, bounds);
        return bounds[3] - bounds[1];
    }

    /** Shrinks all that follows, until {@link #end}, towards a point. */
    void shrink(float factor, float x, float y) {
        NanoVG.nvgTransform(context, factor, 0, 0, factor, x * (1 - factor), y * (1 - factor));
    }

    private void fill(int argb) {
        NanoVG.nvgFillColor(context, color(argb));
        NanoVG.nvgFill(context);
    }

    private NVGColor color(int argb) {
        return NanoVG.nvgRGBA((byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24), color);
    }

    @Override
    public void close() {
        NanoVGGL3.nvgDelete(context);
        MemoryUtil.memFree(fontBytes);
    }
}
