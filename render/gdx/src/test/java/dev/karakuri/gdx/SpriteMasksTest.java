package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SpriteMasksTest {
    @Test
    @SuppressWarnings("try")
    void placesSpritesAndRegionsWithTheMaskThatItIsGiven() throws IOException {
        try (Offscreen gl = Offscreen.open()) {
            Texture texture = new Texture(8, 4, Pixmap.Format.RGBA8888);
            SpriteMasks masks = new SpriteMasks().add(texture, Mask.of(8, 4, (x, y) -> x < 2 && y < 1));
            Placement dest = SpriteMasks.newPlacement();
            TextureRegion region = new TextureRegion(texture);
            assertThat(masks.place(new Sprite(texture), dest).bounds(new Box()))
                    .hasToString("Box[0.0, 3.0, 2.0 x 1.0]");
            assertThat(masks.place(region, 10, 20, dest).bounds(new Box())).hasToString("Box[10.0, 23.0, 2.0 x 1.0]");
            assertThat(masks.place(region, 10, 20, 0, 0, 16, 4, 1, 3, 0, dest).bounds(new Box()))
                    .hasToString("Box[10.0, 29.0, 4.0 x 3.0]");
            assertThat(masks.remove(texture)).isTrue();
            assertThat(masks.place(region, 0, 0, dest).mask().count()).isZero();
            assertThatThrownBy(() -> new SpriteMasks(256)).hasMessageContaining("threshold is 256");
            texture.dispose();
        }
    }
}
