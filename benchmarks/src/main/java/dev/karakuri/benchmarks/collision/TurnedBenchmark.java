package dev.karakuri.benchmarks.collision;

import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Hit or miss with the second sprite turned about its centre, by a new angle for each test. */
@State(Scope.Thread)
public class TurnedBenchmark {
    private final Placement a;
    private final Placement b;
    private final boolean[] pixelsA;
    private final boolean[] pixelsB;
    private final int[] offsets;
    private final double[] degrees =
            new Random(1).doubles(Workload.OFFSETS, 0, 360).toArray();

    public TurnedBenchmark() {
        try {
            Workload files = Workload.named("128");
            a = Placement.of(Workload.mask(files.first()));
            b = Placement.of(Workload.mask(files.second()));
            offsets = files.readOffsets();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        b.setPivot(b.mask().width() / 2.0, b.mask().height() / 2.0);
        pixelsA = pixels(a.mask());
        pixelsB = pixels(b.mask());
    }

    @Benchmark
    @OperationsPerInvocation(Workload.OFFSETS)
    public int ours() {
        int hits = 0;
        for (int i = 0; i < degrees.length; i++) {
            b.setPosition(offsets[2 * i] + b.pivotX(), offsets[2 * i + 1] + b.pivotY())
                    .setDegrees(degrees[i]);
            if (a.overlaps(b)) {
                hits++;
            }
        }
        return hits;
    }

    @Benchmark
    @OperationsPerInvocation(Workload.OFFSETS)
    public int peer() {
        int hits = 0;
        for (int i = 0; i < degrees.length; i++) {
            if (perPixel(offsets[2 * i] + b.pivotX(), offsets[2 * i + 1] + b.pivotY(), Math.toRadians(degrees[i]))) {
                hits++;
            }
        }
        return hits;
    }

    /** The usual way: every pixel where the boxes overlap, until the first hit. */
    private boolean perPixel(double centreX, double centreY, double radians) {
        int widthA = a.mask().width();
        int widthB = b.mask().width();
        int heightB = b.mask().height();
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        double reachX = (Math.abs(cos) * widthB + Math.abs(sin) * heightB) / 2;
        double reachY = (Math.abs(sin) * widthB + Math.abs(cos) * heightB) / 2;
        int left = Math.max(0, (int) (centreX - reachX));
        int right = Math.min(widthA, (int) Math.ceil(centreX + reachX));
        int bottom = Math.min(a.mask().height(), (int) Math.ceil(centreY + reachY));
        for (int y = Math.max(0, (int) (centreY - reachY)); y < bottom; y++) {
            double rowU = sin * (y + 0.5 - centreY) + cos * (0.5 - centreX) + widthB / 2.0;
            double rowV = cos * (y + 0.5 - centreY) - sin * (0.5 - centreX) + heightB / 2.0;
            for (int x = left; x < right; x++) {
                if (pixelsA[y * widthA + x]) {
                    double u = rowU + cos * x;
                    double v = rowV - sin * x;
                    if (u >= 0 && v >= 0 && u < widthB && v < heightB && pixelsB[((int) v) * widthB + (int) u]) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean[] pixels(Mask mask) {
        boolean[] pixels = new boolean[mask.width() * mask.height()];
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = mask.isSolid(at % mask.width(), at / mask.width());
        }
        return pixels;
    }
}
