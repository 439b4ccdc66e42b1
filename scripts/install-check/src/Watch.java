import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.physics.BulletPhysics;
import java.util.Arrays;

/** Runs the README's example in a window, and fails unless a ginger cat shows and moves. */
public class Watch extends Dance {
    private byte[] first;

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        config.disableAudio(true);
        new Lwjgl3Application(new Watch(), config);
    }

    @Override
    public void render() {
        super.render();
        byte[] rgba = ScreenUtils.getFrameBufferPixels(false);
        if (first == null) {
            first = rgba;
            puppet.setPhysics(BulletPhysics.engine());
        } else if (puppet.time() > 1) {
            int ginger = 0;
            for (int at = 0; at < rgba.length; at += 4) {
                ginger += (rgba[at] & 255) > 200 && (rgba[at + 2] & 255) < 120 ? 1 : 0;
            }
            if (ginger < 1000 || Arrays.equals(first, rgba)) {
                throw new IllegalStateException("no dancing cat: " + ginger + " ginger pixels");
            }
            Gdx.app.exit();
        }
    }
}
