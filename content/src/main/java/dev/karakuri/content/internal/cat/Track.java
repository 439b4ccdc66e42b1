package dev.karakuri.content.internal.cat;

import java.util.ArrayList;
import java.util.List;

/**
 * Keyed values that repeat. They flow through the keys on a monotone cubic, which never overshoots: between two equal
 * keys a value holds exactly, as a planted foot must.
 */
final class Track {
    /** A period, in frames, that leaves room for any track that plays {@link #once}. */
    static final double ONCE = 1000;

    private static final int TAPS = 24;
    private static final double[] SPRING = springResponse();

    private final double period;
    private final List<Double> times = new ArrayList<>();
    private final List<double[]> keys = new ArrayList<>();

    Track(double period) {
        this.period = period;
    }

    /** Keys go in order of time, from 0 up to the period. */
    Track key(double time, double... values) {
        times.add(time);
        keys.add(values);
        return this;
    }

    /** Keeps the last key's values until {@code time}. */
    Track hold(double time) {
        return key(time, keys.get(keys.size() - 1));
    }

    /** Makes it play once: it keeps its first values before its start, and its last after its end. */
    Track once() {
        return hold(0.4 * period).key(0.6 * period, keys.get(0));
    }

    double[] at(double time) {
        int key = -1;
        double within = time - period * Math.floor(time / period);
        while (time(key + 1) <= within) {
            key++;
        }
        double length = time(key + 1) - time(key);
        double s = (within - time(key)) / length;
        double[] values = new double[keys.get(0).length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Curves.mix(value(key, i), value(key + 1, i), s * s * (3 - 2 * s))
                    + length * s * (1 - s) * ((1 - s) * slope(key, i) - s * slope(key + 1, i));
        }
        return values;
    }

    /**
     * The values as a mass on a spring follows them, overshooting and settling, with the spring's delay taken out.
     *
     * @param swing the time of one oscillation
     */
    double[] sprung(double time, double swing) {
        double[] values = new double[keys.get(0).length];
        for (int tap = 0; tap < TAPS; tap++) {
            double[] past = at(time + swing * (0.15 - 1.5 * tap / TAPS));
            for (int i = 0; i < values.length; i++) {
                values[i] += SPRING[tap] * past[i];
            }
        }
        return values;
    }

    private double time(int key) {
        return times.get(Math.floorMod(key, times.size())) + period * Math.floorDiv(key, times.size());
    }

    private double value(int key, int channel) {
        return keys.get(Math.floorMod(key, keys.size()))[channel];
    }

    private double slope(int key, int channel) {
        double before = (value(key, channel) - value(key - 1, channel)) / (time(key) - time(key - 1));
        double after = (value(key + 1, channel) - value(key, channel)) / (time(key + 1) - time(key));
        return before * after <= 0 ? 0 : 2 * before * after / (before + after);
    }

    private static double[] springResponse() {
        double[] response = new double[TAPS];
        double total = 0;
        for (int tap = 0; tap < TAPS; tap++) {
            double swings = 1.5 * tap / TAPS;
            response[tap] = StrictMath.exp(-2.6 * swings) * Curves.sin(swings);
            total += response[tap];
        }
        for (int tap = 0; tap < TAPS; tap++) {
            response[tap] /= total;
        }
        return response;
    }
}
