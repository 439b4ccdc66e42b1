package dev.karakuri.webviewer;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.testkit.Needs;
import dev.karakuri.webviewer.site.SiteBuilder;
import java.io.IOException;
import java.nio.file.Path;

/** The site, built once for all tests, and the measure by which they compare its pictures. */
final class TestSite {
    /** Two pixels differ if any channel does by more than this. */
    private static final int VISIBLE_DIFFERENCE = 24;

    private static Path folder;

    private TestSite() {}

    /** {@code -Dsite=FOLDER} takes one that is built already. */
    static synchronized Path folder() throws IOException {
        Needs.program("chromium");
        if (folder == null) {
            String given = System.getProperty("site");
            Path site = Path.of(given == null ? "target/test-site" : given);
            if (given == null) {
                SiteBuilder.build(site);
            }
            folder = site;
        }
        return folder;
    }

    /** The share of pixels that visibly differ, in two pictures of one size. */
    static double changed(ArgbImage first, ArgbImage second) {
        int count = 0;
        for (int i = 0; i < first.pixels().length; i++) {
            int most = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                most = Math.max(
                        most, Math.abs((first.pixels()[i] >> shift & 255) - (second.pixels()[i] >> shift & 255)));
            }
            count += most > VISIBLE_DIFFERENCE ? 1 : 0;
        }
        return count / (double) first.pixels().length;
    }
}
