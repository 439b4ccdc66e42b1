package dev.karakuri.samples.forest;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.particles.EffectWorld;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.Landscape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lights that hover between the trees, without end. Only the near ones play, and a freed one is remembered by its id. */
final class Wisps {
    record Wisp(long id, Vector3 position, long effect) {}

    private static final float SIGHT = 35;
    private static final float THROWING_RANGE = 10;

    final List<Wisp> near = new ArrayList<>();
    int freed;

    private final Landscape land;
    private final EffectWorld effects;
    private final Sparks sparks;
    private final ScatterField field;
    private final Discs discs = new Discs();
    private final Set<Long> playingOrFreed = new HashSet<>();

    Wisps(Landscape land, EffectWorld effects, Sparks sparks) {
        this.land = land;
        this.effects = effects;
        this.sparks = sparks;
        field = ScatterField.of(Scatter.builder()
                .seed(land.seed())
                .radii(Radii.uniform(1, 1))
                .gap(6)
                .coverage(0.018)
                .under(land.layers().get(0))
                .fixed(2.2, -6, 1, 0)
                .build());
    }

    /** Starts those that have come into sight, and ends those that have left it. */
    void stream(Vector3 eye) {
        field.window(eye.x - SIGHT, eye.z - SIGHT, eye.x + SIGHT, eye.z + SIGHT, discs);
        for (int i = 0; i < discs.size(); i++) {
            if (playingOrFreed.add(discs.id(i))) {
                float y = (float) (land.height(discs.x(i), discs.y(i)) + 1.3 + 0.6 * discs.tint(i));
                Vector3 at = new Vector3((float) discs.x(i), y, (float) discs.y(i));
                near.add(new Wisp(discs.id(i), at, effects.start(sparks.wisp.asset(), discs.id(i), at.x, at.y, at.z)));
            }
        }
        for (int i = near.size() - 1; i >= 0; i--) {
            if (near.get(i).position.dst(eye) > 1.6f * SIGHT) {
                playingOrFreed.remove(end(i).id);
            }
        }
    }

    /** The nearest that is in front and within a throw, or null. */
    @Nullable
    Wisp ahead(Vector3 from, Vector2 facing) {
        Wisp best = null;
        float least = THROWING_RANGE;
        for (Wisp wisp : near) {
            float distance = wisp.position.dst(from);
            if (distance < least && facing.dot(wisp.position.x - from.x, wisp.position.z - from.z) > 0.7f * distance) {
                best = wisp;
                least = distance;
            }
        }
        return best;
    }

    /** Sends those around a point up into the sky, for good. */
    void free(Vector3 point, float radius) {
        for (int i = near.size() - 1; i >= 0; i--) {
            if (near.get(i).position.dst(point) < radius) {
                Wisp wisp = end(i);
                Vector3 at = wisp.position;
                effects.instance(effects.start(sparks.ascent.asset(), wisp.id, at.x, at.y, at.z))
                        .setScale(0.18f);
                freed++;
            }
        }
    }

    private Wisp end(int index) {
        Wisp wisp = near.remove(index);
        effects.instance(wisp.effect).stop();
        return wisp;
    }
}
