package dev.karakuri.content.internal.cat;

/** One of the cat's own sides. */
enum Side {
    LEFT(1),
    RIGHT(-1);

    /** The sign of X on this side. */
    final int sign;

    Side(int sign) {
        this.sign = sign;
    }

    Side other() {
        return this == LEFT ? RIGHT : LEFT;
    }

    /** Takes a point that was modelled on the left to this side. */
    Vec place(Vec left) {
        return this == LEFT ? left : left.mirrored();
    }
}
