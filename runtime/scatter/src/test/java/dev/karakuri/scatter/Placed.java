package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The discs of one stream, and plain checks on them that share no code with the placing. */
record Placed(Scatter scatter, List<Disc> discs, Tally tally) {
    static final Radii TREES = Radii.uniform(0.5, 3);

    record Disc(double x, double y, double radius, int kind, long id) {
        double area() {
            return Math.PI * radius * radius;
        }

        double distance(double otherX, double otherY) {
            return Math.hypot(x - otherX, y - otherY);
        }
    }

    static Scatter.Builder trees(long seed) {
        return Scatter.builder().seed(seed).radii(TREES);
    }

    static Placed in(Area area, Scatter.Builder builder) {
        ScatterField field = ScatterField.of(builder.area(area).build());
        List<Disc> discs = new ArrayList<>();
        return new Placed(
                field.scatter(), discs, field.stream(Runnable::run, (batch, done) -> discs.addAll(list(batch))));
    }

    static Placed in(double width, double height, Scatter.Builder builder) {
        return in(Area.rectangle(0, 0, width, height), builder);
    }

    static Placed window(double x, double y, double width, double height, Scatter.Builder builder) {
        ScatterField field = ScatterField.of(builder.build());
        List<Disc> discs = new ArrayList<>();
        Tally tally =
                field.stream(x, y, x + width, y + height, Runnable::run, (batch, done) -> discs.addAll(list(batch)));
        return new Placed(field.scatter(), discs, tally);
    }

    static List<Disc> list(Discs discs) {
        List<Disc> list = new ArrayList<>();
        for (int i = 0; i < discs.size(); i++) {
            list.add(new Disc(discs.x(i), discs.y(i), discs.radius(i), discs.kind(i), discs.id(i)));
        }
        return list;
    }

    /** The area of the discs whose centres lie in a part of the ground. */
    double areaIn(Area part) {
        return discs.stream()
                .filter(disc -> part.contains(disc.x, disc.y, 0))
                .mapToDouble(Disc::area)
                .sum();
    }

    double area() {
        return discs.stream().mapToDouble(Disc::area).sum();
    }

    double meanRadius() {
        return discs.stream().mapToDouble(Disc::radius).average().orElseThrow();
    }

    Placed assertApart() {
        double widestGap =
                scatter.kinds().stream().mapToDouble(DiscKind::gap).max().orElseThrow();
        List<Disc> sorted = new ArrayList<>(discs);
        sorted.sort(Comparator.comparingDouble(disc -> disc.x - disc.radius));
        List<String> overlaps = new ArrayList<>();
        for (int i = 0; i < sorted.size(); i++) {
            Disc a = sorted.get(i);
            for (Disc b : sorted.subList(i + 1, sorted.size())) {
                if (b.x - b.radius > a.x + 1.1 * (a.radius + widestGap)) {
                    break;
                }
                double apart = a.radius + b.radius + Math.max(gap(a), gap(b));
                if (Math.abs(a.y - b.y) < apart && a.distance(b.x, b.y) < apart) {
                    overlaps.add(a + " and " + b);
                }
            }
        }
        assertThat(overlaps).isEmpty();
        return this;
    }

    Placed assertInside(Area box) {
        assertThat(discs)
                .allMatch(disc -> disc.x - disc.radius >= box.minX()
                        && disc.x + disc.radius <= box.maxX()
                        && disc.y - disc.radius >= box.minY()
                        && disc.y + disc.radius <= box.maxY());
        return this;
    }

    Placed assertCovers(double coverage, double ground) {
        assertThat(tally.met()).isTrue();
        assertThat(area() / ground).isCloseTo(coverage, within(0.01));
        assertThat(tally.coverage()).isCloseTo(area() / ground, within(0.002));
        return this;
    }

    Placed assertSizes(Radii radii) {
        double mean = 0;
        for (int i = 0; i < 10_000; i++) {
            mean += radii.quantile((i + 0.5) / 10_000) / 10_000;
        }
        assertThat(meanRadius()).isCloseTo(mean, withinPercentage(2));
        assertThat(discs).allMatch(disc -> disc.radius >= radii.min() && disc.radius <= radii.max());
        for (int quartile = 0; quartile < 4 && radii.min() < radii.max(); quartile++) {
            double low = radii.quantile(quartile / 4.0);
            double high = radii.quantile((quartile + 1) / 4.0);
            double count = (double) discs.stream()
                    .filter(disc -> disc.radius >= low && disc.radius < high)
                    .count();
            assertThat(count / discs.size()).isCloseTo(0.25, within(0.02));
        }
        return this;
    }

    private double gap(Disc disc) {
        return scatter.kinds().get(disc.kind).gap();
    }
}
