package dev.karakuri.collision.internal.mover;

/**
 * Finds the normal of the surface that stairs of pixels stand for. It lets the body down on the surface at every pixel
 * to either side of a contact, and takes the longest stretch of those heights that is a straight line to within a pixel.
 * Unlike a mean, that keeps corners sharp: the floor beside a wall is level, and so is the brink of a ledge.
 */
final class SurfaceProbe {
    /** Pixels to either side. */
    private static final int SPAN = 8;

    /** Fewer pixels than this beside the first make no surface. */
    private static final int SHORTEST = 2;

    /** How many pixels a height may differ from the one before. */
    private static final int DEPTH = 3;

    /** Heights on a line that was rounded to pixels are less than one off it. */
    private static final double ROUNDING = 0.999;

    private final BodyCaster caster;
    private final MoverSettings settings;
    private final SurfaceContact landing = new SurfaceContact();

    /** In pixels, with that at the contact in the middle. */
    private final double[] heights = new double[2 * SPAN + 1];

    private double x;
    private double y;
    private double grain;

    // The direction in which heights are measured.
    private double outX;
    private double outY;

    // The line that was last fitted, in pixels.
    private int run;
    private double rise;

    SurfaceProbe(BodyCaster caster, MoverSettings settings) {
        this.caster = caster;
        this.settings = settings;
    }

    /** Gives the contact of a body at (x, y) the normal of its surface. */
    void smooth(double x, double y, SurfaceContact contact) {
        if (contact.grain == 0 || contact.startedInside) {
            return;
        }
        this.x = x;
        this.y = y;
        grain = contact.grain;
        int longest = 0;
        if (fit(contact.edgeX, contact.edgeY, true)) {
            adopt(contact);
            if (Math.abs(rise) <= 2 * run) {
                return;
            }
            longest = run;
        }
        // The edge is a riser of a surface that runs across it.
        for (int sign = -1; sign <= 1; sign += 2) {
            if (fit(-sign * contact.edgeY, sign * contact.edgeX, false) && run > longest) {
                adopt(contact);
                longest = run;
            }
        }
    }

    private void adopt(SurfaceContact contact) {
        double length = Math.sqrt(run * run + rise * rise);
        contact.setNormal((outX * run + outY * rise) / length, (outY * run - outX * rise) / length);
        contact.mostUp = Math.max(facingUp(rise), Math.max(facingUp(rise - ROUNDING), facingUp(rise + ROUNDING)));
    }

    private double facingUp(double lineRise) {
        return settings.up(outX * run + outY * lineRise, outY * run - outX * lineRise)
                / Math.sqrt(run * run + lineRise * lineRise);
    }

    private boolean fit(double directionX, double directionY, boolean touches) {
        outX = directionX;
        outY = directionY;
        double middle = touches ? 0 : height(0, 0);
        if (!(Math.abs(middle) <= 1 / ROUNDING)) {
            return false;
        }
        heights[SPAN] = middle;
        if (height(-SPAN, middle) == middle && height(SPAN, middle) == middle) {
            run = 2 * SPAN;
            rise = 0;
            return true;
        }
        int first = SPAN - follow(-1);
        int last = SPAN + follow(1);
        if (last - first > SPAN && isStraight(first, last)) {
            run = last - first;
            rise = heights[last] - heights[first];
            return true;
        }
        for (run = Math.min(SPAN, last - first); run >= SHORTEST; run--) {
            double best = Double.POSITIVE_INFINITY;
            for (int from = Math.max(first, SPAN - run); from <= Math.min(SPAN, last - run); from++) {
                // A floor is the flattest that fits. Seen from above it is the most central, so as to slide round a
                // curve.
                double rank =
                        Math.abs(settings.hasFloors() ? heights[from + run] - heights[from] : from + run / 2.0 - SPAN);
                if (rank < best && isStraight(from, from + run)) {
                    best = rank;
                    rise = heights[from + run] - heights[from];
                }
            }
            if (Double.isFinite(best)) {
                return true;
            }
        }
        return false;
    }

    /** Measures heights to one side for as long as they are straight, and returns how many are. */
    private int follow(int sign) {
        for (int step = 1; step <= SPAN; step++) {
            int at = SPAN + sign * step;
            heights[at] = height(sign * step, heights[at - sign]);
            if (Double.isNaN(heights[at]) || !isStraight(Math.min(SPAN, at), Math.max(SPAN, at))) {
                return step - 1;
            }
        }
        return SPAN;
    }

    private boolean isStraight(int from, int to) {
        double slope = (heights[to] - heights[from]) / (to - from);
        for (int at = from + 1; at < to; at++) {
            if (Math.abs(heights[at] - heights[from] - slope * (at - from)) >= ROUNDING) {
                return false;
            }
        }
        return true;
    }

    /** The height so many pixels aside, or NaN if it is not near a guess. Under a low roof it starts from lower down. */
    private double height(int aside, double guess) {
        for (int lift = DEPTH; lift >= 0; lift--) {
            double from = guess + lift;
            double drop = (lift + DEPTH) * grain;
            if (!caster.cast(
                    x + (outX * from - outY * aside) * grain,
                    y + (outY * from + outX * aside) * grain,
                    -outX * drop,
                    -outY * drop,
                    landing)) {
                break;
            }
            if (!landing.startedInside) {
                // Rounded, so that a level surface has no slope at all.
                return Math.rint((from - landing.impact.fraction * (lift + DEPTH)) * 4096) / 4096;
            }
        }
        return Double.NaN;
    }
}
