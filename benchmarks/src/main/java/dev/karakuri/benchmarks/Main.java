package dev.karakuri.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs cases in interleaved rounds, since a machine's speed drifts, and prints each side's best as a TSV. */
public final class Main {
    private Main() {}

    /** Takes {@code [--quick] AREA...}. A case's full name may stand for an area. */
    public static void main(String[] args) throws Exception {
        List<String> names = new ArrayList<>(List.of(args));
        Bench bench = new Bench(names.remove("--quick"));
        Map<String, Areas.Area> areas = Areas.all();
        if (names.isEmpty() || !names.stream().map(Main::areaOf).allMatch(areas::containsKey)) {
            System.err.println("usage: benchmarks/run [--quick] AREA...\nareas: " + String.join(" ", areas.keySet()));
            System.exit(2);
        }
        System.out.println("case\tours\tpeer\tunit\tspeedup");
        for (String name : names) {
            Areas.Area area = areas.get(areaOf(name));
            List<Case> cases = area == null ? List.of() : area.cases(bench);
            List<Case> chosen = cases.stream()
                    .filter(one -> !name.contains(".") || one.name().equals(name))
                    .toList();
            if (chosen.isEmpty()) {
                System.err.println("no case is named " + name);
                System.exit(2);
            }
            for (Case one : chosen) {
                run(one, bench.quick() ? 2 : 3);
            }
        }
    }

    private static String areaOf(String name) {
        int dot = name.indexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    private static void run(Case one, int rounds) throws Exception {
        double ours = Double.POSITIVE_INFINITY;
        double peer = Double.POSITIVE_INFINITY;
        for (int round = 1; round <= rounds; round++) {
            System.err.println(one.name() + ": round " + round + " of " + rounds);
            Timing us = one.ours().call();
            Timing them = one.peer().call();
            boolean noAnswer = Double.isNaN(us.answer()) && Double.isNaN(them.answer());
            if (!noAnswer && !(Math.abs(us.answer() - them.answer()) <= one.tolerance() * Math.abs(them.answer()))) {
                System.err.println(one.name() + ": our answer is " + us.answer() + ", the peer's " + them.answer());
                System.exit(1);
            }
            ours = Math.min(ours, us.time());
            peer = Math.min(peer, them.time());
        }
        System.out.println(
                String.join("\t", one.name(), digits(ours, 4), digits(peer, 4), one.unit(), digits(peer / ours, 3)));
    }

    private static String digits(double value, int count) {
        return BigDecimal.valueOf(value).round(new MathContext(count)).toPlainString();
    }
}
