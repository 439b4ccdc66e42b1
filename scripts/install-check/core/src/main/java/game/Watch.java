package game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.physics.BulletPhysics;
import java.util.Arrays;

/** Runs the README's example under a line of libGDX's own text, and fails unless a ginger cat shows and moves. */
public class Watch extends Dance {
    private SpriteBatch batch;
    private BitmapFont font;
    private byte[] first;
    private boolean passed;

    @Override
    public void create() {
        super.create();
        AwkwardAssets.check();
        puppet.setPhysics(BulletPhysics.engine());
        batch = new SpriteBatch();
        font = new BitmapFont();
    }

    @Override
    public void render() {
        super.render();
        batch.begin();
        font.draw(batch, "Karakuri", 10, 30);
        batch.end();
        if (first == null) {
            first = ScreenUtils.getFrameBufferPixels(false);
        } else if (puppet.time() > 1 && !passed) {
            checkPicture(ScreenUtils.getFrameBufferPixels(false));
            passed = true;
            Gdx.app.log("Watch", "the cat dances");
            Gdx.app.exit();
        }
    }

    private void checkPicture(byte[] rgba) {
        int ginger = 0;
        int black = 0;
        for (int at = 0; at < rgba.length; at += 4) {
            ginger += (rgba[at] & 255) > 200 && (rgba[at + 2] & 255) < 120 ? 1 : 0;
            black += (rgba[at] | rgba[at + 1] | rgba[at + 2]) == 0 ? 1 : 0;
        }
        if (ginger < 1000 || black < rgba.length / 8 || Arrays.equals(first, rgba)) {
            throw new IllegalStateException("no dancing cat: " + ginger + " ginger pixels and " + black + " black");
        }
    }
}
