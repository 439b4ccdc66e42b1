package dev.karakuri.mmd.internal.sections;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ten ramps that come with MikuMikuDance, which models name without shipping them. */
public final class StockToons {
    public static final int COUNT = 10;

    private static final Pattern NAME = Pattern.compile("(?i)(?:.*[\\\\/])?toon(0[1-9]|10)\\.bmp");

    private StockToons() {}

    /** The file name of ramp 1 to 10. */
    public static String path(int number) {
        return (number < 10 ? "toon0" : "toon") + number + ".bmp";
    }

    /** 1 to 10 if the path ends in the name of a stock ramp, else 0. */
    public static int numberOf(String path) {
        Matcher name = NAME.matcher(path.strip());
        return name.matches() ? Integer.parseInt(name.group(1)) : 0;
    }
}
