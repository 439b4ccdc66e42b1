package dev.karakuri.gdx.internal.post;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.TextureTarget;
import dev.karakuri.gdx.internal.gl.VertexInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Spreads the brightest light: it is halved down a pyramid, and blurred back up with each level mixed in. */
final class BloomPyramid implements Disposable {
    /** The levels have about these heights whatever the picture's, so that the glow is as wide at any size. */
    private static final int MOST_ROWS = 360;

    private static final int FEWEST_ROWS = 6;

    /** How much of each level comes from the wider ones. */
    private static final float SPREAD = 0.62f;

    private final Program bright = Program.load("screen.vert", "bloom.frag", List.of("BRIGHT"), Map.of());
    private final Program blur = Program.load("screen.vert", "bloom.frag", List.of(), Map.of());
    private final List<TextureTarget> levels = new ArrayList<>();
    private int width;
    private int height;

    /** Returns the glow, in linear light. It needs premultiplied blending, and uses texture unit 0. */
    TextureTarget spread(TextureTarget scene, PostSettings settings, VertexInput triangle) {
        fit(scene);
        GL30 gl = Gl.require();
        gl.glDisable(GL20.GL_BLEND);
        bright.use().set("u_threshold", settings.threshold, settings.exposure);
        step(bright, scene, levels.get(0), 1, triangle);
        blur.use();
        for (int level = 1; level < levels.size(); level++) {
            step(blur, levels.get(level - 1), levels.get(level), 1, triangle);
        }
        gl.glEnable(GL20.GL_BLEND);
        for (int level = levels.size() - 1; level > 0; level--) {
            TextureTarget finer = levels.get(level - 1);
            step(blur, levels.get(level), finer, finer.height > MOST_ROWS ? 1 : SPREAD, triangle);
        }
        return levels.get(0);
    }

    private static void step(
            Program program, TextureTarget from, TextureTarget to, float weight, VertexInput triangle) {
        to.enter();
        from.bind(0);
        program.set("u_reach", 0.9f / from.width, 0.9f / from.height);
        program.set("u_weight", weight);
        triangle.draw(GL20.GL_TRIANGLES, 0, 3);
    }

    private void fit(TextureTarget scene) {
        if (scene.width == width && scene.height == height) {
            return;
        }
        levels.forEach(TextureTarget::dispose);
        levels.clear();
        width = scene.width;
        height = scene.height;
        for (int shift = 1; shift == 1 || height >> shift >= FEWEST_ROWS; shift++) {
            levels.add(new TextureTarget(Math.max(1, width >> shift), Math.max(1, height >> shift), scene.format));
        }
    }

    @Override
    public void dispose() {
        bright.dispose();
        blur.dispose();
        levels.forEach(TextureTarget::dispose);
    }
}
