package dev.karakuri.samples.fish;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.math.MathUtils;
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
import dev.karakuri.physics.BulletPhysics;

/** The 3D cat, drawn into a sprite sheet: a row for each direction, with the steps of its walk and then a standing pose. */
final class BakedCat implements Disposable {
    /** A cell's side in pixels. The game draws it at half that, which smooths its edges. */
    static final int CELL = 256;
    /** How far up a cell the ground is, as a share of its side. */
    static final float GROUND = 0.16f;

    private static final int DIRECTIONS = 8;
    private static final int STEPS = 7;
    private static final float CELL_METRES = 1.5f;

    private final FrameBuffer sheet =
            new FrameBuffer(Pixmap.Format.RGBA8888, (STEPS + 1) * CELL, DIRECTIONS * CELL, true);
    private final TextureRegion[][] cells = TextureRegion.split(sheet.getColorBufferTexture(), CELL, CELL);

    BakedCat() {
        Loaded<CharacterModel> model = Cat.model();
        Motion walk = Cat.walk();
        CharacterRenderer renderer = new CharacterRenderer().add(model).setEdgeScale(5);
        sheet.begin();
        ScreenUtils.clear(Color.CLEAR, true);
        try (Puppet cat = Puppet.of(model.asset())) {
            cat.setPhysics(BulletPhysics.engine());
            cat.play(Cat.idle());
            bakeColumn(renderer, cat, STEPS);
            cat.play(walk).setLooping(true).setRootMotion(true);
            // Two cycles bring the scarf and the tail into the walk's rhythm.
            cat.fastForward(2 * walk.duration());
            for (int step = 0; step < STEPS; step++) {
                bakeColumn(renderer, cat, step);
                cat.fastForward(walk.duration() / STEPS);
            }
        }
        sheet.end();
        renderer.dispose();
    }

    /** Circles the camera and the light around one pose. */
    private void bakeColumn(CharacterRenderer renderer, Puppet cat, int column) {
        OrthographicCamera camera = new OrthographicCamera(CELL_METRES, CELL_METRES);
        Lighting lighting = new Lighting();
        for (int row = 0; row < DIRECTIONS; row++) {
            // In row 0 the cat heads right, and each row turns it further counter-clockwise.
            float orbit = -90 - 360f * row / DIRECTIONS;
            camera.direction.set(0, 0, -1).rotate(Vector3.X, -22).rotate(Vector3.Y, orbit);
            camera.up.set(0, 1, 0).rotate(Vector3.X, -22).rotate(Vector3.Y, orbit);
            camera.position
                    .set((float) cat.root().position().x(), 0, (float)
                            cat.root().position().z())
                    .mulAdd(camera.up, (0.5f - GROUND) * CELL_METRES)
                    .mulAdd(camera.direction, -5);
            camera.update();
            Vector3 light = new Vector3(0.5f, -1, -0.8f).rotate(Vector3.Y, orbit);
            Gdx.gl.glViewport(column * CELL, row * CELL, CELL, CELL);
            renderer.render(camera, lighting.setDirection(light.x, light.y, light.z), cat);
            // A frame buffer's rows run upwards.
            cells[row][column].flip(false, true);
        }
    }

    TextureRegion standing(float degrees) {
        return row(degrees)[STEPS];
    }

    TextureRegion walking(float degrees, float cycles) {
        return row(degrees)[(int) (cycles * STEPS) % STEPS];
    }

    private TextureRegion[] row(float degrees) {
        return cells[Math.floorMod(MathUtils.round(degrees / 360 * DIRECTIONS), DIRECTIONS)];
    }

    @Override
    public void dispose() {
        sheet.dispose();
    }
}
