package dev.karakuri.cli.play;

import dev.karakuri.assets.spi.Text;

/** A message over the picture. Its text is cut to what a window can hold. */
record Toast(Kind kind, String text) {
    private static final int LONGEST = 500;

    /** How long a message stays. */
    enum Kind {
        NOTE(3),
        WARNING(10),
        /** Dropped files did not load. */
        REFUSAL(10),
        /** The files that are shown no longer load. */
        ERROR(Double.POSITIVE_INFINITY);

        final double seconds;

        Kind(double seconds) {
            this.seconds = seconds;
        }
    }

    Toast {
        text = Text.printable(text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text);
    }
}
