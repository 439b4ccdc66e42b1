package dev.karakuri.samples.fish;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.gdx.CharacterRenderer;
import dev.karakuri.gdx.Lighting;

/** The 3D cat, drawn into a sprite sheet: the steps of its walk to the right, and then a standing pose. */
final class BakedCat implements Disposable {
    /** A cell's side in pixels. The game draws it smaller, which smooths its edges. */
    static final int CELL = 256;
    /** How far up a cell the ground is, as a share of its side. */
    static final float GROUND = 0.16f;

    /** Seen from this far round from its face, in degrees, it heads right and still shows both eyes. */
    private static final float ORBIT = -62;

    private static final int STEPS = 7;
    private static final float CELL_METRES = 1.5f;

    private final FrameBuffer sheet = new FrameBuffer(Pixmap.Format.RGBA8888, (STEPS + 1) * CELL, CELL, true);
    private final TextureRegion[] cells = TextureRegion.split(sheet.getColorBufferTexture(), CELL, CELL)[0];

    BakedCat() {
        Loaded<CharacterModel> model = Cat.model();
        Motion walk = Cat.walk();
        CharacterRenderer renderer = new CharacterRenderer().add(model).setEdgeScale(5);
        sheet.begin();
        ScreenUtils.clear(Color.CLEAR, true);
        try (Puppet cat = Puppet.of(model.asset())) {

            cat.play(Cat.idle());
            bake(renderer, cat, STEPS);
            cat.play(walk).setLooping(true).setRootMotion(true);
            for (int step = 0; step < STEPS; step++) {
                bake(renderer, cat, step);
                cat.fastForward(walk.duration() / STEPS);
            }
        }
        sheet.end();
        renderer.dispose();
    }

    private void bake(CharacterRenderer renderer, Puppet cat, int column) {
        OrthographicCamera camera = new OrthographicCamera(CELL_METRES, CELL_METRES);
        camera.direction.set(0, 0, -1).rotate(Vector3.Y, ORBIT);
        camera.position
                .set((float) cat.root().position().x(), (0.5f - GROUND) * CELL_METRES, (float)
                        cat.root().position().z())
                .mulAdd(camera.direction, -5);
        camera.update();
        Vector3 light = new Vector3(0.5f, -1, -0.8f).rotate(Vector3.Y, ORBIT);
        Gdx.gl.glViewport(column * CELL, 0, CELL, CELL);
        renderer.render(camera, new Lighting().setDirection(light.x, light.y, light.z), cat);
        // A frame buffer's rows run upwards.
        cells[column].flip(false, true);
    }

    TextureRegion standing() {
        return cells[STEPS];
    }

    TextureRegion walking(float cycles) {
        return cells[(int) (cycles * STEPS) % STEPS];
    }

    /** The widest step. */
    TextureRegion leaping() {
        return cells[0];
    }

    @Override
    public void dispose() {
        sheet.dispose();
    }
}
