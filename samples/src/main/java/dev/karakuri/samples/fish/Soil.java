package dev.karakuri.samples.fish;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.collision.BodyList;
import dev.karakuri.collision.CollisionWorld;
import dev.karakuri.collision.DestructibleGround;
import dev.karakuri.collision.Hit;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.MutableMask;
import dev.karakuri.collision.Placement;
import dev.karakuri.gdxcollision.GroundTexture;
import dev.karakuri.gdxcollision.TiledCollision;
import java.util.ArrayList;
import java.util.List;

/** The ground that bombs dig away. What they cut loose falls, and becomes ground again where it lands. */
final class Soil implements Disposable {
    /** Loose pieces of fewer pixels turn to dust. */
    private static final int LEAST_CLOD = 60;

    private static final int RIM = 2;
    private static final int TURF = 8;

    /** No grass grows under soil that is this far above. */
    private static final int SHADE = 110;

    private static final Color DARK = Color.valueOf("7A4A2C");
    private static final Color LIGHT = Color.valueOf("B57B48");
    private static final Color PEBBLE = Color.valueOf("D2AC7C");
    private static final Color GRASS = Color.valueOf("7AC450");

    final MutableMask mask;
    final Placement placement;
    final List<Clod> clods = new ArrayList<>();

    private final CollisionWorld world;
    private final DestructibleGround ground;
    private final MutableMask turf;
    private final GroundTexture picture;
    private final Facets pebbles = new Facets(1, 16, 256);
    private final Color colour = new Color();
    private final Hit hit = new Hit();

    /** A piece on its way down. Its placement is in the world, with Y up. */
    static final class Clod {
        final Placement placement;
        final Mask turf;
        final Texture texture;
        final long body;
        float speed;

        Clod(Placement placement, Mask turf, Texture texture, long body) {
            this.turf = turf;
            this.placement = placement;
            this.texture = texture;
            this.body = body;
        }
    }

    /** Fills the shapes of a layer of objects, and holds on wherever its underside lies in what the world has so far. */
    Soil(CollisionWorld world, Iterable<MapObject> shapes, TiledCollision tiles) {
        this.world = world;
        mask = new MutableMask(Level.WIDTH, Level.HEIGHT);
        placement = Placement.of(mask).setFlip(false, true);
        shapes.forEach(shape -> build(tiles.place(shape)));
        turf = Mask.of(
                        Level.WIDTH,
                        Level.HEIGHT,
                        (x, y) -> mask.isSolid(x, y)
                                && !mask.isSolid(x, y - TURF - x / 3 % 3)
                                && !mask.isSolid(x, y - SHADE))
                .mutableCopy();
        BodyList found = new BodyList();
        ground = new DestructibleGround(
                mask,
                Mask.of(
                        Level.WIDTH,
                        Level.HEIGHT,
                        (x, y) -> mask.isSolid(x, y)
                                && !mask.isSolid(x, y + 1)
                                && world.queryPoint(x + 0.5, Level.HEIGHT - y - 0.5, Level.SOLID, found)
                                                .size()
                                        > 0));
        picture = new GroundTexture(mask, RIM, this::colour);
        world.setStatic(world.add(placement), true);
    }

    /** Takes a circle in the world. */
    void dig(double x, double y, double radius) {
        for (Placement piece : ground.digCircle(placement.localX(x, y), placement.localY(x, y), radius)) {
            if (piece.mask().count() >= LEAST_CLOD) {
                Texture texture = picture.cutOut(piece);
                Mask grass = piece.mask().overlapMask(turf, (int) -piece.x(), (int) -piece.y());
                piece.setFlip(false, true)
                        .setPosition(
                                piece.x(),
                                Level.HEIGHT - piece.y() - piece.mask().height());
                long body = world.add(piece);
                world.setLayers(body, Level.RUBBLE, Level.SOLID);
                clods.add(new Clod(piece, grass, texture, body));
            }
        }
    }

    void update(float seconds) {
        for (int i = clods.size() - 1; i >= 0; i--) {
            Clod clod = clods.get(i);
            clod.speed += Level.GRAVITY * seconds;
            boolean lands = world.sweep(clod.body, 0, -clod.speed * seconds, hit);
            clod.placement.setPosition(clod.placement.x(), clod.placement.y() - hit.fraction() * clod.speed * seconds);
            world.setPlacement(clod.body, clod.placement);
            if (lands) {
                build(clod.placement);
                turf.erase(clod.placement.mask(), (int) clod.placement.x(), top(clod.placement));
                turf.draw(clod.turf, (int) clod.placement.x(), top(clod.placement));
                world.remove(clod.body);
                clods.remove(i).texture.dispose();
            }
        }
    }

    void draw(Batch batch) {
        picture.update();
        batch.draw(picture.texture(), 0, 0);
        clods.forEach(clod -> batch.draw(clod.texture, (float) clod.placement.x(), (float) clod.placement.y()));
    }

    private void build(Placement shape) {
        mask.draw(shape.mask(), (int) shape.x(), top(shape));
    }

    /** The row of the mask at which a shape in the world starts. */
    private static int top(Placement shape) {
        return Level.HEIGHT - (int) Math.rint(shape.y()) - shape.mask().height();
    }

    private int colour(int x, int y) {
        pebbles.find(x, 1.4f * y);
        colour.set(DARK).lerp(LIGHT, 0.55f + 0.25f * MathUtils.sin(y / 9f + 1.5f * MathUtils.sin(x / 47f)));
        if (pebbles.shade > 0.8f && pebbles.fromEdge > 5) {
            colour.lerp(PEBBLE, 0.7f);
        }
        if (turf.isSolid(x, y)) {
            colour.set(GRASS);
        }
        if (mask.isSolid(x, y)
                && !(mask.isSolid(x - RIM, y)
                        && mask.isSolid(x + RIM, y)
                        && mask.isSolid(x, y - RIM)
                        && mask.isSolid(x, y + RIM))) {
            colour.mul(0.55f, 0.6f, 0.6f, 1);
        }
        return Color.rgba8888(colour);
    }

    @Override
    public void dispose() {
        picture.dispose();
        clods.forEach(clod -> clod.texture.dispose());
    }
}
