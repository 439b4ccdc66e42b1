package dev.karakuri.android.games;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import dev.karakuri.collision.CollisionWorld;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import dev.karakuri.gdx.SpriteMasks;
import dev.karakuri.gdxcollision.TiledCollision;

/** A 2D game that wants only collision, though it has every jar on its class path. */
public final class CollisionGame {
    private CollisionGame() {}

    public static boolean touchesTheLevel(TiledMap level, SpriteMasks masks, TextureRegion hero) {
        CollisionWorld world = new CollisionWorld();
        world.add(TiledCollision.of(level).grid());
        world.add(masks.place(hero, 0, 0, SpriteMasks.newPlacement()));
        world.add(Placement.of(Mask.circle(16)));
        world.step();
        return world.began().size() > 0;
    }
}
