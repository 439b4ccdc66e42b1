package dev.karakuri.webviewer;

import static dev.karakuri.webviewer.TestSite.changed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.webviewer.Visitor.Point;
import dev.karakuri.webviewer.site.SiteServer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game samples on an emulated phone. Each moves by itself, so a finger has to move the whole view. */
class GamesTest {
    private static final int MOST_LOOKS = 30;

    private interface Play {
        void run(Visitor visitor) throws Exception;
    }

    @TempDir
    Path folder;

    @Test
    void theStickAndTheJumpButtonTakeTheCatAlongTheLevel() throws Exception {
        play("cat-and-fish", visitor -> {
            ArgbImage start = visitor.canvas();
            visitor.awaitFrames(5);
            double idle = changed(start, visitor.canvas());
            Point right = visitor.middleOf("#stick").plus(55, 0);
            Point jump = visitor.middleOf("#buttons :last-child");
            double moved = 0;
            for (int look = 0; look < MOST_LOOKS && moved < idle + 0.1; look++) {
                visitor.touch("touchStart", right, jump);
                visitor.awaitFrames(12);
                visitor.touch("touchEnd");
                moved = changed(start, visitor.canvas());
            }
            assertThat(moved).isGreaterThanOrEqualTo(idle + 0.1);

            visitor.resize(360, 640, true);
            visitor.awaitFrames(2);
            assertThat(visitor.texts("#status")).singleElement().asString().startsWith("Fish: ");
            assertThat(visitor.texts(".help")).singleElement().asString().contains("stick");
            assertThat(visitor.middleOf("#stick").y())
                    .isGreaterThan(2 * visitor.middleOf("#canvas").y() + 64);
            visitor.resize(480, 270, false);
            assertThat(visitor.texts("#tip, #buttons, kbd")).startsWith("Arrows", "Space");
        });
    }

    @Test
    void aFingerLooksAroundTheForest() throws Exception {
        play("forest-walk", visitor -> {
            ArgbImage start = visitor.canvas();
            ArgbImage later = visitor.canvas();
            Point from = new Point(100, 60);
            visitor.touch("touchStart", from);
            visitor.touch("touchMove", from.plus(200, 0));
            visitor.awaitFrames(2);
            visitor.touch("touchEnd");
            assertThat(changed(later, visitor.canvas())).isGreaterThan(changed(start, later) + 0.1);
        });
    }

    private void play(String game, Play play) throws Exception {
        try (SiteServer server = new SiteServer(TestSite.folder(), 0);
                Chromium browser = new Chromium(folder)) {
            Visitor visitor = new Visitor(browser, server.address());
            visitor.visit(game + ".html", 480, 270, true);
            assertThat(browser.errors).isEmpty();
            visitor.keepPicture(game);
            play.run(visitor);
            assertThat(browser.errors).isEmpty();
        }
    }
}
