package dev.karakuri.benchmarks.drawing;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.g3d.shaders.DefaultShader;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.benchmarks.characters.Knight;
import dev.karakuri.benchmarks.particles.StubGl;
import dev.karakuri.gdx.CharacterRenderer;
import dev.karakuri.gdx.Figure;
import dev.karakuri.gdx.Lighting;
import dev.karakuri.gdx.Skinning;
import dev.karakuri.gltf.Gltf;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * The CPU's work for a frame of 500 running knights, of which half are behind the camera, with GL stubbed. Both sides pose
 * them all and cull. libGDX gets the knight as one skinned mesh with one material; we draw each of its parts.
 */
@State(Scope.Thread)
public class KnightsBenchmark {
    private static final int COUNT = 500;
    private static final int COLUMNS = 10;
    private static final float SPACING = 3;
    private static final float RADIUS = 2;

    private final PerspectiveCamera camera;
    private final CharacterRenderer renderer;
    private final Lighting lighting = new Lighting();
    private final List<Figure> figures = new ArrayList<>();
    private final ModelBatch batch;
    private final Environment environment = new Environment();
    private final List<AnimationController> controllers = new ArrayList<>();
    private final Vector3 place = new Vector3();

    /** Builds both crowds. */
    public KnightsBenchmark() {
        Texture texture = StubGl.installGl30();
        camera = new PerspectiveCamera(60, 1280, 720);
        camera.position.set(0, 3, 0);
        camera.far = 200;
        camera.update();
        Knight knight = new Knight();
        Loaded<CharacterModel> ours = load(knight);
        renderer = new CharacterRenderer().add(ours).setSkinning(Skinning.GPU);

        Model theirs = knight.inGdx();
        NodePart skin = theirs.nodes.first().parts.first();
        skin.meshPart.set("knight", skinnedMesh(), 0, 3, GL20.GL_TRIANGLES);
        skin.material.set(TextureAttribute.createDiffuse(texture));
        DefaultShader.Config config = new DefaultShader.Config();
        config.numBones = skin.invBoneBindTransforms.size;
        config.numDirectionalLights = 1;
        config.numPointLights = 0;
        batch = new ModelBatch(new DefaultShaderProvider(config));
        environment.set(ColorAttribute.createAmbientLight(0.4f, 0.4f, 0.4f, 1));
        environment.add(new DirectionalLight().set(0.6f, 0.6f, 0.6f, -0.5f, -1, -0.5f));

        for (int i = 0; i < COUNT; i++) {
            int row = i / (2 * COLUMNS);
            place.set(
                    SPACING * (i % COLUMNS - COLUMNS / 2f), 0, (i / COLUMNS % 2 == 0 ? -1 : 1) * (20 + SPACING * row));
            Puppet puppet = Puppet.of(ours.asset());
            puppet.root().setPosition(place.x, place.y, place.z);
            puppet.play(ours.asset().clip(Knight.RUN)).setLooping(true);
            puppet.update(i / 97f);
            figures.add(new Figure(puppet));
            AnimationController controller = new AnimationController(new ModelInstance(theirs, place));
            controller.setAnimation(Knight.RUN, -1);
            controller.update(i / 97f);
            controllers.add(controller);
        }
    }

    private static Loaded<CharacterModel> load(Knight knight) {
        try {
            return Gltf.loadModel(knight.file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With GL stubbed, only its attributes count. */
    private static Mesh skinnedMesh() {
        Mesh mesh = new Mesh(
                true,
                3,
                3,
                VertexAttribute.Position(),
                VertexAttribute.Normal(),
                VertexAttribute.TexCoords(0),
                VertexAttribute.BoneWeight(0),
                VertexAttribute.BoneWeight(1),
                VertexAttribute.BoneWeight(2),
                VertexAttribute.BoneWeight(3));
        return mesh.setVertices(new float[3 * mesh.getVertexSize() / Float.BYTES])
                .setIndices(new short[] {0, 1, 2});
    }

    /** Returns the number drawn. */
    @Benchmark
    public int frame() {
        for (int i = 0; i < COUNT; i++) {
            figures.get(i).puppet().update(Knight.FRAME);
        }
        renderer.render(camera, lighting, figures);
        return renderer.figuresDrawn();
    }

    /** Returns the number drawn. */
    @Benchmark
    public int frameInGdx() {
        int drawn = 0;
        batch.begin(camera);
        for (int i = 0; i < COUNT; i++) {
            AnimationController controller = controllers.get(i);
            controller.update(Knight.FRAME);
            if (camera.frustum.sphereInFrustum(controller.target.transform.getTranslation(place), RADIUS)) {
                batch.render(controller.target, environment);
                drawn++;
            }
        }
        batch.end();
        return drawn;
    }
}
