package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.Puppet;
import dev.karakuri.scene.Landscape;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Chooses the sphere that a scene's shadow map covers: tight around the characters, wider where things stand around. */
public final class ShadowFit {
    private static final float AMONG_THINGS = 8;
    private static final float WITHOUT_CHARACTERS = 30;
    private static final float BEFORE_CASCADES = 4;
    /** The radius changes by this factor or not at all, since each change makes the shadows' edges crawl. */
    private static final double STEP = 1.5;

    private final List<Puppet> subjects = new ArrayList<>();
    private final Landscape landscape;
    private final boolean amongThings;
    private final float leastRadius;
    private final float withoutCharacters;
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();
    private final Vector3f oneMin = new Vector3f();
    private final Vector3f oneMax = new Vector3f();

    /** With {@code cascaded}, other maps take the things around, and this one stays tight. */
    public ShadowFit(ScenePlayer player, boolean cascaded) {
        List<Performer> performers = player.scene().performers();
        for (int i = 0; i < performers.size(); i++) {
            if (!performers.get(i).motions().isEmpty()) {
                subjects.add(player.puppets().get(i));
            }
        }
        if (subjects.isEmpty()) {
            subjects.addAll(player.puppets());
        }
        SceneryParts scenery = SceneryParts.of(player.scene().scenery());
        boolean things = !scenery.layers().isEmpty() || !scenery.props().isEmpty();
        amongThings = !cascaded && (things || subjects.size() < performers.size());
        withoutCharacters = cascaded ? BEFORE_CASCADES : WITHOUT_CHARACTERS;
        landscape = player.landscape();
        float least = amongThings ? AMONG_THINGS : 0.01f;
        for (int i = 0; i < performers.size(); i++) {
            if (subjects.contains(player.puppets().get(i))) {
                // Room for any pose, so that the radius holds still through a dance.
                Puppet.of(performers.get(i).model().asset()).skin().bounds(min, max);
                least = Math.max(
                        least, 0.8f * min.distance(max) * performers.get(i).scale());
            }
        }
        leastRadius = least;
    }

    /**
     * Returns the radius, and sets {@code centre}: on the characters, or without any on the ground ahead.
     *
     * @param spareSkinning whether to go by the bones' loose bounds where they call for no larger a sphere than the least
     */
    public float fit(Camera camera, boolean spareSkinning, Vector3 centre) {
        if (subjects.isEmpty()) {
            centre.set(camera.position).mulAdd(camera.direction, 0.7f * withoutCharacters);
            centre.y = (float) landscape.height(centre.x, centre.z);
            return withoutCharacters;
        }
        if (spareSkinning && around(camera, true, centre) == leastRadius) {
            return leastRadius;
        }
        return around(camera, false, centre);
    }

    private float around(Camera camera, boolean loosely, Vector3 centre) {
        min.set(Float.POSITIVE_INFINITY);
        max.set(Float.NEGATIVE_INFINITY);
        for (int i = 0; i < subjects.size(); i++) {
            if (loosely) {
                subjects.get(i).palette().bounds(oneMin, oneMax);
            } else {
                subjects.get(i).skin().bounds(oneMin, oneMax);
            }
            min.min(oneMin);
            max.max(oneMax);
        }
        centre.set(min.x + max.x, min.y + max.y, min.z + max.z).scl(0.5f);
        double needed = Math.max(0.55 * min.distance(max), amongThings ? centre.dst(camera.position) : 0);
        double steps = Math.ceil(Math.log(Math.max(1, needed / leastRadius)) / Math.log(STEP));
        return leastRadius * (float) Math.pow(STEP, steps);
    }
}
