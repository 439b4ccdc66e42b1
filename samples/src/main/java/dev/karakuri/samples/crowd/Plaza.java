package dev.karakuri.samples.crowd;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.SphereShapeBuilder;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The game's own level and lights. Nothing here is Karakuri's. */
final class Plaza implements Disposable {
    static final Color HAZE = new Color(0.2f, 0.17f, 0.33f, 1);

    /** The stage in the middle: half of its side, and its height, in metres. */
    static final float STAGE = 1.6f;

    static final float STAGE_HEIGHT = 0.5f;

    private static final int ATTRIBUTES = Usage.Position | Usage.Normal | Usage.ColorPacked;
    private static final int TILES = 46;
    private static final float TILE = 2;
    private static final int PILLARS = 20;
    private static final float COLONNADE = 23;
    private static final Color FLAME = new Color(1, 0.55f, 0.2f, 1);

    final Environment environment = new Environment();
    final ModelInstance floor;

    /** All that casts a shadow. */
    final ModelInstance buildings;

    Plaza() {
        environment.set(ColorAttribute.createAmbientLight(0.44f, 0.43f, 0.56f, 1), ColorAttribute.createFog(HAZE));
        environment.add(new DirectionalLight().set(0.8f, 0.64f, 0.48f, 0.55f, -0.55f, -0.6f));
        floor = new ModelInstance(paving());
        buildings = new ModelInstance(stonework());
    }

    private static Model paving() {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        MeshPartBuilder tiles = builder.part("tiles", GL20.GL_TRIANGLES, ATTRIBUTES, new Material());
        Random random = new Random(1);
        for (int tile = 0; tile < TILES * TILES; tile++) {
            int column = tile % TILES;
            int row = tile / TILES;
            float x = TILE * (column - TILES / 2f);
            float z = TILE * (row - TILES / 2f);
            float shade = 0.52f + 0.06f * ((column + row) % 2) + 0.05f * random.nextFloat();
            tiles.setColor(shade, 0.97f * shade, 0.92f * shade, 1);
            tiles.rect(x, 0, z, x, 0, z + TILE, x + TILE, 0, z + TILE, x + TILE, 0, z, 0, 1, 0);
        }
        return builder.end();
    }

    private Model stonework() {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        MeshPartBuilder stone = builder.part("stone", GL20.GL_TRIANGLES, ATTRIBUTES, new Material());
        stone.setColor(0.82f, 0.76f, 0.7f, 1);
        BoxShapeBuilder.build(stone, 0, STAGE_HEIGHT / 2, 0, 2 * STAGE, STAGE_HEIGHT, 2 * STAGE);
        List<Vector3> flames = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            Vector3 flame = new Vector3(STAGE + 0.3f, 1.55f, STAGE + 0.3f).rotate(Vector3.Y, 90f * corner);
            BoxShapeBuilder.build(stone, flame.x, 0.7f, flame.z, 0.16f, 1.4f, 0.16f);
            environment.add(new PointLight().set(FLAME, flame, 1.6f));
            flames.add(flame);
        }
        for (int pillar = 0; pillar < PILLARS; pillar++) {
            stone.setVertexTransform(
                    new Matrix4().rotate(Vector3.Y, 360f * pillar / PILLARS).translate(0, 0, COLONNADE));
            BoxShapeBuilder.build(stone, 0, 0.25f, 0, 1.5f, 0.5f, 1.5f);
            BoxShapeBuilder.build(stone, 0, 3, 0, 0.9f, 6, 0.9f);
            BoxShapeBuilder.build(stone, 0, 6.3f, 0, MathUtils.PI2 * COLONNADE / PILLARS + 0.25f, 0.6f, 1.3f);
        }
        MeshPartBuilder fire =
                builder.part("fire", GL20.GL_TRIANGLES, ATTRIBUTES, new Material(ColorAttribute.createEmissive(FLAME)));
        for (Vector3 flame : flames) {
            fire.setVertexTransform(new Matrix4().setToTranslation(flame));
            SphereShapeBuilder.build(fire, 0.3f, 0.34f, 0.3f, 12, 8);
        }
        return builder.end();
    }

    @Override
    public void dispose() {
        floor.model.dispose();
        buildings.model.dispose();
    }
}
