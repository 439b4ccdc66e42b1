package dev.karakuri.cli.play;

import dev.karakuri.cli.options.PictureSize;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where everything is in a window of one size: a bar of toggles, the picture, and a bar with the timeline. */
final class WindowLayout {
    static final float MARGIN = 12;

    private static final float TOP_BAR = 36;
    private static final float BOTTOM_BAR = 40;
    private static final float BUTTON_HEIGHT = 24;
    private static final float GAP = 4;
    private static final float COUNTER_WIDTH = 92;
    private static final float FRAME_TIME_WIDTH = 64;

    /** Something to click. One without a label shows a symbol. */
    record Button(KeyCommand action, String label, ScreenRect box) {}

    /** The window in pixels. */
    final int width;

    final int height;
    /** Pixels a point. */
    final float scale;

    final boolean hasBars;
    final ScreenRect picture;
    final ScreenRect title;
    final ScreenRect track;
    final ScreenRect counter;
    final ScreenRect frameTime;
    final List<Button> buttons = new ArrayList<>();

    WindowLayout(int width, int height, float scale, boolean wantsBars) {
        this.width = width;
        this.height = height;
        this.scale = scale;
        float right = width / scale;
        float bottom = height / scale;
        hasBars = wantsBars && right >= 400 && bottom >= 200;
        if (!hasBars) {
            picture = new ScreenRect(0, 0, right, bottom);
            title = track = counter = frameTime = ScreenRect.NONE;
            return;
        }
        picture = new ScreenRect(0, snap(TOP_BAR), right, bottom - snap(TOP_BAR) - snap(BOTTOM_BAR));
        float left = right - MARGIN / 2;
        left = addToggle(KeyCommand.HELP, "Help", 44, left);
        left = addToggle(KeyCommand.CAMERA, "Camera", 60, left);
        left = addToggle(KeyCommand.SHADOWS, "Shadows", 68, left);
        left = addToggle(KeyCommand.PHYSICS, "Physics", 60, left);
        left = addToggle(KeyCommand.BODIES, "Bodies", 56, left);
        left = addToggle(KeyCommand.BONES, "Bones", 52, left);
        left = right < 480 ? left : addToggle(KeyCommand.TUNE, "Tune", 46, left);
        title = new ScreenRect(MARGIN, 0, Math.max(0, left - 2 * MARGIN), TOP_BAR);

        float bar = picture.bottom();
        float top = bar + (BOTTOM_BAR - BUTTON_HEIGHT) / 2;
        left = MARGIN / 2;
        for (KeyCommand action : List.of(KeyCommand.BACK, KeyCommand.PLAY, KeyCommand.FORWARD)) {
            buttons.add(new Button(action, "", new ScreenRect(left, top, 26, BUTTON_HEIGHT)));
            left += 26;
        }
        frameTime = new ScreenRect(right - MARGIN - FRAME_TIME_WIDTH, bar, FRAME_TIME_WIDTH, BOTTOM_BAR);
        ScreenRect loop = new ScreenRect(frameTime.x() - 46, top, 46, BUTTON_HEIGHT);
        buttons.add(new Button(KeyCommand.LOOP, "Loop", loop));
        counter = new ScreenRect(loop.x() - GAP - COUNTER_WIDTH, bar, COUNTER_WIDTH, BOTTOM_BAR);
        track = new ScreenRect(left + MARGIN, bar, counter.x() - left - 2 * MARGIN, BOTTOM_BAR);
    }

    /** The button at a point, or null. */
    @Nullable
    Button buttonAt(double x, double y) {
        for (Button button : buttons) {
            if (button.box().contains(x, y)) {
                return button;
            }
        }
        return null;
    }

    /** Whether a point is on the timeline, or on its knob at either end. */
    boolean isOnTrack(double x, double y) {
        return hasBars && y >= track.y() && Math.abs(x - track.middleX()) < track.width() / 2 + MARGIN;
    }

    PictureSize pictureSize() {
        return new PictureSize(pixels(picture.width()), pixels(picture.height()));
    }

    int pixels(float points) {
        return Math.round(points * scale);
    }

    private float snap(float points) {
        return pixels(points) / scale;
    }

    private float addToggle(KeyCommand action, String label, float width, float right) {
        buttons.add(new Button(
                action, label, new ScreenRect(right - width, (TOP_BAR - BUTTON_HEIGHT) / 2, width, BUTTON_HEIGHT)));
        return right - width - GAP;
    }
}
