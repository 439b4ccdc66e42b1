package dev.karakuri.animation.internal.graph.clip;

/**
 * The rhythm of a loop. Its phase counts strides, and is whole whenever the left foot is in the middle of bearing
 * weight, so loops at one phase are in step.
 *
 * @param strides how many one pass holds
 * @param origin the phase at which a pass starts
 * @param rightStep the fraction of the phase at which the right foot is in the middle of bearing weight
 */
public record Gait(boolean steps, int strides, double origin, double rightStep) {
    /** The {@link Footfalls#agreement} from which feet go one way. */
    static final double AGREEING = 0.5;

    /** That of a clip without steps, whose phase counts passes. */
    static final Gait NONE = new Gait(false, 1, 0, 0.5);

    private static final int MOST_STRIDES = 16;

    /** The least height of a step, in legs. */
    private static final double LEAST_LIFT = 0.02;

    /** A limp is evened out between loops up to this share of a stride, beyond which time would run backwards. */
    private static final double MOST_LIMP = 0.12;

    /** Finds the rhythm as the lowest strong harmonic of the feet's contacts. */
    static Gait of(Footfalls feet) {
        double[] strengths = new double[MOST_STRIDES + 1];
        double strongest = 0;
        for (int strides = 1; strides <= MOST_STRIDES; strides++) {
            strengths[strides] = Math.min(
                    harmonic(feet.contacts[0], strides).distance(),
                    harmonic(feet.contacts[1], strides).distance());
            strongest = Math.max(strongest, strengths[strides]);
        }
        if (feet.lift < LEAST_LIFT || strongest < 0.01) {
            return NONE;
        }
        int strides = 1;
        while (strengths[strides] < 0.6 * strongest) {
            strides++;
        }
        double left = peak(harmonic(feet.contacts[0], strides));
        double apart = peak(harmonic(feet.contacts[1], strides)) - left;
        double limp = apart - Math.floor(apart) - 0.5;
        return new Gait(true, strides, -left, 0.5 + Math.max(-MOST_LIMP, Math.min(MOST_LIMP, limp)));
    }

    /** The share of a pass at a phase, warped so that the right foot comes down at {@code sharedRightStep}. */
    public double shareAt(double phase, double sharedRightStep) {
        double fraction = phase - Math.floor(phase);
        double nearness =
                fraction < sharedRightStep ? fraction / sharedRightStep : (1 - fraction) / (1 - sharedRightStep);
        double passes = passesAt(phase + (rightStep - sharedRightStep) * Ease.smooth(nearness));
        return passes - Math.floor(passes);
    }

    public double passesAt(double phase) {
        return (phase - origin) / strides;
    }

    private static GroundMove harmonic(double[] contact, int strides) {
        GroundMove sum = new GroundMove();
        for (int step = 0; step < contact.length; step++) {
            double angle = 2 * Math.PI * strides * (step + 0.5) / contact.length;
            sum.then(contact[step] * GroundMove.cos(angle), contact[step] * GroundMove.sin(angle), 0);
        }
        return sum.scale(1.0 / contact.length);
    }

    private static double peak(GroundMove harmonic) {
        return StrictMath.atan2(harmonic.z, harmonic.x) / (2 * Math.PI);
    }
}
