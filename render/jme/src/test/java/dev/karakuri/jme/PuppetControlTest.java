package dev.karakuri.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.AssetManager;
import com.jme3.collision.CollisionResults;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.math.FastMath;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.MaterialChange;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.AlphaMode;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.animation.graph.Animator;
import dev.karakuri.animation.graph.AnimatorGraph;
import dev.karakuri.animation.graph.BoolParameter;
import dev.karakuri.animation.graph.Clip;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.testkit.Allocations;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PuppetControlTest {
    private static final Loaded<CharacterModel> CAT = Cat.model();

    private final AssetManager assets = Graphs.assets();
    private final PuppetControl control = new PuppetControl(assets, CAT);
    private final Node cat = Graphs.with(control);
    private final Node parent = new Node();

    PuppetControlTest() {
        parent.move(3, 1, -2).rotate(0, 1, 0).scale(2);
        parent.attachChild(cat);
    }

    private static float distance(Vector3f ours, org.joml.Vector3f theirs) {
        return ours.distance(new Vector3f(theirs.x, theirs.y, theirs.z));
    }

    @Test
    void verticesAndAttachmentsLieWhereThePuppetHasThemInTheWorld() {
        Node hand = control.attachmentNode("wrist_R");
        cat.move(1, 0, 0).rotate(0.2f, 0.5f, 0);
        control.puppet().play(Cat.dance());
        Graphs.update(parent, 1.3f);

        Geometry body = Graphs.geometries(cat).get(0);
        DeformedMesh skin = control.puppet().skin();
        org.joml.Matrix4f toWorld = control.puppet().root().modelToWorld(new org.joml.Matrix4f());
        for (int i = 0; i < skin.vertexCount(); i += 97) {
            org.joml.Vector3f expected = new org.joml.Vector3f(
                    Arrays.copyOfRange(skin.vertices(), i * skin.stride(), (i + 1) * skin.stride()));
            assertThat(distance(body.localToWorld(Graphs.vertex(body, i), null), toWorld.transformPosition(expected)))
                    .isLessThan(1e-4f);
        }
        org.joml.Vector3f tip = control.puppet()
                .bone("wrist_R")
                .transform(new org.joml.Matrix4f())
                .transformPosition(new org.joml.Vector3f(1, 2, 3));
        assertThat(distance(hand.localToWorld(new Vector3f(1, 2, 3), null), tip))
                .isLessThan(1e-3f);
        assertThat(control.attachmentNode("wrist_R")).isSameAs(hand);
    }

    @Test
    void theRootTakesTheNodeAlong() {
        Graphs.update(parent, 0);
        control.puppet().root().setPosition(5, 0, 7).setYaw(FastMath.HALF_PI).setScale(3);
        Graphs.update(parent, 0.1f);
        assertThat(cat.localToWorld(Vector3f.UNIT_Z, null).distance(new Vector3f(8, 0, 7)))
                .isLessThan(1e-4f);

        control.puppet().setGround((x, z) -> 4);
        Graphs.update(parent, 1);
        assertThat(cat.getWorldTranslation().y).isCloseTo(4, within(1e-4f));
    }

    @Test
    void aCloneSharesTheModelAndMovesByItself() {
        Node hand = control.attachmentNode("wrist_R");
        Node twin = cat.clone(false);
        Geometry original = Graphs.geometries(cat).get(0);
        Geometry copy = Graphs.geometries(twin).get(0);
        Vector3f atRest = Graphs.vertex(original, 0);
        twin.getControl(PuppetControl.class).puppet().play(Cat.dance());
        Graphs.update(twin, 1);

        assertThat(Graphs.geometries(twin)).hasSameSizeAs(Graphs.geometries(cat));
        assertThat(copy.getMesh().getBuffer(VertexBuffer.Type.Index))
                .isSameAs(original.getMesh().getBuffer(VertexBuffer.Type.Index));
        assertThat(Graphs.vertex(original, 0)).isEqualTo(atRest);
        assertThat(Graphs.vertex(copy, 0)).isNotEqualTo(atRest);
        assertThat(twin.getControl(PuppetControl.class)
                        .attachmentNode("wrist_R")
                        .getLocalTranslation())
                .isNotEqualTo(hand.getLocalTranslation());
    }

    @Test
    void aRayMeetsTheFrontOfThePresentPose() {
        cat.removeFromParent();
        Graphs.update(cat, 0);
        Ray ray = new Ray(new Vector3f(0, 0.5f, 5), new Vector3f(0, 0, -1));
        CollisionResults hits = new CollisionResults();
        cat.collideWith(ray, hits);
        assertThat(hits.getClosestCollision().getContactNormal().z).isGreaterThan(0.5f);

        control.puppet().bone(0).setLocalOffset(0, 100, 0);
        Graphs.update(cat, 0);
        assertThat(cat.collideWith(ray, new CollisionResults())).isZero();
    }

    @Test
    void eachShadingGetsItsStockMaterialAndMorphsChangeIt() {
        Map<Shading, String> names =
                Map.of(Shading.PBR, "PBRLighting", Shading.UNLIT, "Unshaded", Shading.MTOON, "Lighting");
        names.forEach((shading, name) -> {
            SurfaceMaterial.Builder surface = SurfaceMaterial.builder(
                            "all", CAT.asset().mesh().triangleCount(), shading)
                    .alphaMode(AlphaMode.BLEND);
            for (SurfaceMaterial.Slot slot : SurfaceMaterial.Slot.values()) {
                surface.texture(slot, SurfaceTexture.builder("any").build());
            }
            CharacterModel.Builder model = CharacterModel.builder()
                    .mesh(CAT.asset().mesh())
                    .surface(surface.build())
                    .morph(Morph.builder("fade", Morph.Kind.MATERIAL)
                            .material(MaterialChange.adding(0)
                                    .baseColor(0, 0, 0, -1)
                                    .build())
                            .build());
            CAT.asset()
                    .bones()
                    .forEach(bone -> model.bone(Bone.builder(bone.name()).build()));
            PuppetControl faded = new PuppetControl(
                    assets, Loaded.of(model.build(), Map.of("any", ArgbImage.wrap(1, 1, new int[1])), List.of()));
            Node node = Graphs.with(faded);
            Geometry geometry = Graphs.geometries(node).get(0);
            assertThat(geometry.getMaterial().getMaterialDef().getAssetName()).endsWith("/" + name + ".j3md");
            assertThat(geometry.getQueueBucket()).isEqualTo(RenderQueue.Bucket.Transparent);

            Node twin = node.clone(false);
            faded.puppet().morph("fade").setWeight(1);
            Graphs.update(node, 0);
            assertThat(geometry.getCullHint()).isEqualTo(Spatial.CullHint.Always);
            assertThat(Graphs.geometries(twin).get(0).getMaterial().contentEquals(geometry.getMaterial()))
                    .isFalse();
        });
    }

    @Test
    void aWarmUpdateAllocatesNothing() {
        control.puppet().play(Cat.dance()).setLooping(true);
        assertThat(Allocations.whenWarm(5, () -> Graphs.update(parent, 0.02f))).isZero();
    }

    @Test
    void itLeavesItsNodeCleanAndRefusesWhatItCannotDo() {
        assertThatThrownBy(() -> BinaryExporter.getInstance().save(cat, new ByteArrayOutputStream()))
                .hasMessageContaining("j3o");
        cat.removeControl(control);
        assertThat(cat.getChildren()).isEmpty();
        assertThatThrownBy(() -> new Geometry("box").addControl(control)).hasMessageContaining("need a Node");
    }

    @Test
    void aTurnOfTheNodeAndAMoveOfTheRootInOneFrameBothCount() {
        cat.removeFromParent();
        cat.rotate(0, FastMath.HALF_PI, 0);
        control.puppet().root().setPosition(5, 0, 7);
        Graphs.update(cat, 0.1f);
        assertThat(cat.localToWorld(Vector3f.UNIT_Z, null).distance(new Vector3f(6, 0, 7)))
                .isLessThan(1e-4f);

        control.puppet().setGround((x, z) -> x);
        Graphs.update(cat, 1);
        cat.move(1, 0, 0);
        Graphs.update(cat, 0.1f);
        assertThat(cat.getWorldTranslation().y).isCloseTo(6, within(1e-4f));
    }

    @Test
    void anAnimatorDecidesAndWalksAtTheGamesOwnRate() {
        Clip idle = Clip.loop(Cat.idle());
        Clip walk = Clip.loop(Cat.walk()).withVelocity(0, 1);
        BoolParameter going = BoolParameter.named("going");
        AnimatorGraph graph = AnimatorGraph.builder(CAT.asset(), idle)
                .add(idle.to(walk).when(going))
                .build();
        Animator animator = graph.animate(control.puppet());
        control.setAnimator(animator);
        cat.removeFromParent();
        animator.set(going, true);
        Graphs.update(cat, 1);
        float start = cat.getWorldTranslation().z;
        Graphs.update(cat, 1);
        assertThat(animator.state()).isSameAs(walk);
        assertThat(control.puppet().time()).isEqualTo(2);
        assertThat(cat.getWorldTranslation().z - start).isCloseTo(1, within(1e-3f));

        Node twin = cat.clone(false);
        Graphs.update(twin, 1);
        assertThat(control.puppet().time()).isEqualTo(2);
        assertThatThrownBy(() -> twin.getControl(PuppetControl.class).setAnimator(animator))
                .hasMessageContaining("of another puppet");
    }

    @Test
    void theBoundsThatTheEngineCullsByFollowThePose() {
        cat.removeFromParent();
        control.puppet().play(Cat.dance());
        control.puppet().bone(0).setLocalOffset(100, 0, 0);
        Graphs.update(cat, 1);
        Geometry body = Graphs.geometries(cat).get(0);
        for (int i = 0; i < control.puppet().skin().vertexCount(); i += 97) {
            assertThat(cat.getWorldBound().distanceToEdge(Graphs.vertex(body, i)))
                    .isLessThan(1e-4f);
        }
        assertThat(cat.getWorldBound().contains(new Vector3f(0, 0.5f, 0))).isFalse();
    }
}
