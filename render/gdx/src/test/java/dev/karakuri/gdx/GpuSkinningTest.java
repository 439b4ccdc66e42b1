package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.MathUtils;
import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SkinnedMesh.Deformation;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The GPU must give the CPU's picture. */
class GpuSkinningTest {
    private static final int SIDE = 160;
    private static final int AROUND = 12;
    private static final int RINGS = 24;

    private static Offscreen gl;
    private static OffscreenTarget target;
    private static CharacterRenderer renderer;

    @BeforeAll
    static void open() throws IOException {
        gl = Offscreen.open();
        target = gl.newTarget(SIDE, SIDE, 1);
        renderer = new CharacterRenderer();
    }

    @AfterAll
    static void close() {
        renderer.dispose();
        target.close();
        gl.close();
    }

    /** A chequered limb between its last two bones, with a bulge and a slide of its texture among many idle morphs. */
    static Loaded<CharacterModel> limb(Deformation deformation, int bones) {
        CharacterModel.Builder model = CharacterModel.builder();
        for (int bone = 0; bone < bones; bone++) {
            model.bone(Bone.builder("b" + bone)
                    .parent(bone == bones - 1 ? bone - 1 : -1)
                    .position(0, bone == bones - 1 ? 6 : 0, 0)
                    .build());
        }
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        Morph.Builder bulge = Morph.builder("bulge", Morph.Kind.VERTEX);
        Morph.Builder slide = Morph.builder("slide", Morph.Kind.UV);
        for (int vertex = 0; vertex < AROUND * RINGS; vertex++) {
            int ring = vertex / AROUND;
            float x = (float) Math.cos(2 * Math.PI * vertex / AROUND);
            float z = (float) Math.sin(2 * Math.PI * vertex / AROUND);
            float upper = MathUtils.clamp((ring - 5) / 14f, 0f, 1f);
            mesh.vertex(2 * x, ring / 2f, 2 * z, x, 0, z, 2 * x, ring / 4f);
            switch (deformation) {
                case LINEAR -> mesh.weights(bones - 2, bones - 1, -1, 0, 0.8f * (1 - upper), 0.8f * upper, 0.1f, 0.1f);
                case SPHERICAL ->
                    mesh.sphericalWeights(
                            bones - 2,
                            bones - 1,
                            1 - upper,
                            new Vector3f(0, ring / 2f, 0),
                            new Vector3f(0, 2, 0),
                            new Vector3f(0, 10, 0));
                case DUAL_QUATERNION ->
                    mesh.dualQuaternionWeights(bones - 2, bones - 1, -1, -1, 1 - upper, upper, 0, 0);
            }
            if (ring % 8 < 4) {
                bulge.vertex(vertex, x, 0, z);
                slide.uv(vertex, 0.4f, 0);
            }
            if (ring > 0) {
                int next = ring * AROUND + (vertex + 1) % AROUND;
                mesh.triangle(vertex, next, vertex - AROUND).triangle(next, next - AROUND, vertex - AROUND);
            }
        }
        for (int idle = 0; idle < 61; idle++) {
            model.morph(Morph.builder("idle" + idle, Morph.Kind.VERTEX)
                    .vertex(idle, 9, 9, 9)
                    .build());
        }
        model.morph(bulge.build()).morph(slide.build()).mesh(mesh.build());
        model.material(ToonMaterial.builder("skin", 2 * AROUND * (RINGS - 1))
                .texture("chequer")
                .twoSided(true)
                .edge(true)
                .stockToon(3)
                .build());
        return Loaded.of(
                model.build(),
                Map.of("chequer", ArgbImage.wrap(2, 2, new int[] {-1, 0xFF0000FF, 0xFFFF0000, -1})),
                List.of());
    }

    private static int[] draw(Puppet puppet, Camera camera, Skinning skinning) {
        target.clear(0);
        renderer.setSkinning(skinning).render(camera, new Lighting(), puppet);
        assertThat(Gdx.gl.glGetError()).isZero();
        return target.read();
    }

    private static void assertAlike(Puppet puppet, String what) {
        Camera camera = Pictures.framing(puppet, SIDE, SIDE);
        assertThat(Pictures.shareDiffering(draw(puppet, camera, Skinning.CPU), draw(puppet, camera, Skinning.GPU)))
                .as(what)
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @EnumSource
    void everyDeformationWithMorphsAndAThousandBones(Deformation deformation) {
        Loaded<CharacterModel> model = limb(deformation, 1000);
        renderer.add(model);
        Puppet puppet = Puppet.of(model.asset());
        Random random = new Random(3);
        for (int pose = 0; pose < 8; pose++) {
            for (int bone = 998; bone < 1000; bone++) {
                float reach = bone == 998 ? 3 : 1.2f;
                puppet.bone(bone)
                        .setLocalRotation(new Quaternionf()
                                .rotateXYZ(
                                        reach * random.nextFloat(-1, 1),
                                        reach * random.nextFloat(-1, 1),
                                        reach * random.nextFloat(-1, 1)));
            }
            puppet.morph("bulge").setWeight(pose % 2 * 0.7f);
            puppet.morph("slide").setWeight(pose % 3 * 0.5f);
            assertAlike(puppet, "pose " + pose);
        }
    }

    @Test
    void realModelsInMidDance() throws IOException {
        List<Map<String, String>> cases = Corpus.table("mmd/pictures/cameras.tsv");
        assertThat(cases).isNotEmpty();
        for (Map<String, String> row : cases) {
            Loaded<CharacterModel> model = Mmd.loadModel(Corpus.path("mmd/" + row.get("model")));
            renderer.add(model);
            assertAlike(ReferencePicturesTest.posed(model.asset(), row), row.get("picture"));
            renderer.remove(model.asset());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "models/knight.glb",
                "models/soldier.glb",
                "models/robot.glb",
                "models/godette.vrm",
                "khronos/AnimatedMorphCube.glb"
            })
    void realGltfModelsInMidClip(String file) throws IOException {
        Loaded<CharacterModel> model = AssetOpener.standard().load(Corpus.path("gltf/" + file), CharacterModel.class);
        renderer.add(model);
        Puppet puppet = Puppet.of(model.asset());
        Motion motion = model.asset().clips().stream().findFirst().orElseGet(Cat::dance);
        puppet.play(motion);
        puppet.seek(0.4 * motion.duration());
        for (int morph = 0; morph < model.asset().morphs().size(); morph += 3) {
            puppet.morph(morph).setWeight(0.5f);
        }
        assertAlike(puppet, file);
        renderer.remove(model.asset());
    }

    @ParameterizedTest
    @CsvSource({
        "'llvmpipe (LLVM 15.0.6, 256 bits)',CPU",
        "'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))',CPU",
        "NVIDIA GeForce RTX 3060/PCIe/SSE2,GPU",
        "Adreno (TM) 640,GPU"
    })
    void theDriversNameChooses(String driver, Skinning expected) {
        try (GlSpy spy = new GlSpy(Map.of(GL20.GL_RENDERER, driver))) {
            CharacterRenderer chooser = new CharacterRenderer();
            assertThat(chooser.skinning()).isEqualTo(expected);
            assertThat(spy.count("glDraw")).isZero();
            chooser.dispose();
        }
    }
}
