package dev.karakuri.cli.play;

/** A rectangle in points, from the window's top left. */
record ScreenRect(float x, float y, float width, float height) {
    static final ScreenRect NONE = new ScreenRect(0, 0, 0, 0);

    float right() {
        return x + width;
    }

    float bottom() {
        return y + height;
    }

    float middleX() {
        return x + width / 2;
    }

    float middleY() {
        return y + height / 2;
    }

    boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }
}
