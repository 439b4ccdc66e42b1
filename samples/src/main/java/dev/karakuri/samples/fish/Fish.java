package dev.karakuri.samples.fish;

import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;

/** A fish that bobs where the map puts it. */
final class Fish {
    final Sprite sprite;
    final Vector2 home;

    private final TextureRegion[] frames;

    Fish(Vector2 home, TextureRegion[] frames) {
        this.home = home;
        this.frames = frames;
        sprite = new Sprite(frames[0]);
        sprite.setOriginCenter();
        sprite.setScale(-0.34f, 0.34f);
    }

    void update(float time) {
        float own = time + home.x / 100;
        sprite.setRegion(frames[(int) (1.2f * own * frames.length) % frames.length]);
        sprite.setRotation(-15 + 10 * MathUtils.sin(1.7f * own));
        sprite.setOriginBasedPosition(home.x, home.y + 3 * MathUtils.sin(2.5f * own));
    }
}
