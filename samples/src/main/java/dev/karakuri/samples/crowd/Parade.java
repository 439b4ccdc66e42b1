package dev.karakuri.samples.crowd;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.gdx.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** One dancer on the stage, and the rest walking round it in rings. */
final class Parade {
    private static final float HEIGHT = 1.25f;
    private static final float FIRST_RING = 4.2f;
    private static final float RING_GAP = 1.7f;
    private static final float ROOM = 1.45f;
    private static final float SPEED = 0.55f;

    /** Metres a second at which a shock wave spreads, and how deep its front is. */
    private static final float WAVE_SPEED = 9;

    private static final float WAVE_DEPTH = 3;

    private static final List<Color> TINTS = Stream.of(
                    "FFFFFF", "FFFFFF", "FFE0C8", "C8D8FF", "9AA8C8", "D8FFD8", "FFC8E0")
            .map(Color::valueOf)
            .toList();

    private record Walker(Figure figure, float radius, float start, int way) {}

    final List<Figure> figures = new ArrayList<>();
    private final List<Walker> walkers = new ArrayList<>();
    private float seconds;
    private float wave = Float.POSITIVE_INFINITY;

    Parade(List<Troupe> troupes, int count) {
        Random random = new Random(7);
        List<Float> scales = troupes.stream().map(Parade::scale).toList();
        Figure dancer = add(troupes.get(0), troupes.get(0).dance(), 1.3f * scales.get(0), 0);
        dancer.puppet().root().setPosition(0, Plaza.STAGE_HEIGHT, 0);
        for (int ring = 0; figures.size() < count; ring++) {
            float radius = FIRST_RING + RING_GAP * ring;
            int places = Math.min(count - figures.size(), (int) (MathUtils.PI2 * radius / ROOM));
            for (int place = 0; place < places; place++) {
                int kind = random.nextInt(troupes.size());
                Figure figure = add(
                        troupes.get(kind),
                        troupes.get(kind).walk(),
                        scales.get(kind) * random.nextFloat(0.85f, 1.1f),
                        random.nextFloat());
                figure.setTint(TINTS.get(random.nextInt(TINTS.size())));
                walkers.add(new Walker(figure, radius, MathUtils.PI2 * place / places, ring % 2 == 0 ? 1 : -1));
            }
        }
    }

    private static float scale(Troupe troupe) {
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        Puppet.of(troupe.model().asset()).skin().bounds(min, max);
        return HEIGHT / Math.max(0.01f, max.y - min.y);
    }

    private Figure add(Troupe troupe, Motion motion, float scale, float head) {
        Puppet puppet = Puppet.of(troupe.model().asset());
        puppet.root().setScale(scale);
        // With root motion a walk that travels leaves its body over the root, which this class places itself.
        puppet.play(motion).setLooping(true).setRootMotion(!figures.isEmpty());
        puppet.update(head * motion.duration());
        Figure figure = new Figure(puppet);
        figures.add(figure);
        return figure;
    }

    /** Sends a ring of hit flashes out from the stage. */
    void shock() {
        wave = 0;
    }

    /** Turns every fifth walker into a ghost, or back. */
    void toggleGhosts() {
        for (int i = 0; i < walkers.size(); i += 5) {
            Figure figure = walkers.get(i).figure;
            figure.setOpacity(figure.opacity() < 1 ? 1 : 0.4f);
        }
    }

    void update(float step) {
        seconds += step;
        wave += WAVE_SPEED * step;
        for (int i = 0; i < figures.size(); i++) {
            figures.get(i).puppet().update(step);
        }
        for (int i = 0; i < walkers.size(); i++) {
            Walker walker = walkers.get(i);
            float angle = walker.start + walker.way * SPEED * seconds / walker.radius;
            walker.figure
                    .puppet()
                    .root()
                    .setPosition(walker.radius * Math.sin(angle), 0, walker.radius * Math.cos(angle))
                    .setYaw(angle + walker.way * MathUtils.HALF_PI);
            float behindFront = (wave - walker.radius) / WAVE_DEPTH;
            walker.figure.setFlash(Color.WHITE, behindFront >= 0 && behindFront < 1 ? 1 - behindFront : 0);
        }
    }
}
