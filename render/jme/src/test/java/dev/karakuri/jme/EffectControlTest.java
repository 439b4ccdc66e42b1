package dev.karakuri.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.material.RenderState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Quantity;
import dev.karakuri.testkit.Allocations;
import org.junit.jupiter.api.Test;

class EffectControlTest {
    private final AssetManager assets = Graphs.assets();
    private final ViewPort view = new ViewPort("view", Graphs.camera(new Vector3f(10, 0, 0), Vector3f.ZERO));

    private void frame(Spatial node, float seconds) {
        Graphs.update(node, seconds);
        node.runControlRender(null, view);
    }

    @Test
    void aBillboardStandsAtItsNodeAndFacesTheView() {
        Effect dot = Effect.of(EffectEmitter.builder("dot")
                .burst(0, 1)
                .speed(Quantity.of(0))
                .size(Quantity.of(1))
                .build());
        Node node = Graphs.with(new EffectControl(assets, Loaded.of(dot), 1));
        node.move(1, 2, 3).scale(2);
        frame(node, 0.1f);

        Geometry quad = Graphs.geometries(node).get(0);
        assertThat(quad.getTriangleCount()).isEqualTo(2);
        assertThat(Graphs.vertex(quad, 0).distance(new Vector3f(1, 1, 4)))
                .as("bottom left")
                .isLessThan(1e-4f);
        assertThat(Graphs.vertex(quad, 3).distance(new Vector3f(1, 3, 2)))
                .as("top right")
                .isLessThan(1e-4f);
    }

    @Test
    void everyBuiltInEffectStaysWithinItsBounds() {
        for (String name : BuiltinEffects.names()) {
            Node node = Graphs.with(new EffectControl(assets, BuiltinEffects.named(name), 1));
            int vertices = 0;
            for (int step = 0; step < 4; step++) {
                frame(node, 0.04f);
                for (Geometry geometry : Graphs.geometries(node)) {
                    for (int i = 0; i < geometry.getVertexCount(); i++, vertices++) {
                        assertThat(node.getWorldBound().distanceToEdge(Graphs.vertex(geometry, i)))
                                .as(name)
                                .isLessThan(0.01f);
                    }
                }
            }
            assertThat(vertices).as(name).isPositive();
        }
    }

    @Test
    void clonesDifferAndLeaveWhenTheyAreFinished() {
        Node spark = Graphs.with(new EffectControl(assets, BuiltinEffects.hitSpark(), 1).setDetachWhenFinished(true));
        Node root = new Node();
        root.attachChild(spark.clone());
        root.attachChild(spark.clone());
        assertThat(root.getChildren())
                .extracting(clone ->
                        clone.getControl(EffectControl.class).instance().seed())
                .doesNotHaveDuplicates();
        Graphs.update(root, 0.05f);
        root.getChild(0).runControlRender(null, view);
        assertThat(root.getChild(0).getTriangleCount()).isPositive();
        assertThat(root.getChild(1).getTriangleCount()).isZero();
        Graphs.update(root, 5);
        assertThat(root.getChildren()).isEmpty();
    }

    @Test
    void aWarmFrameAllocatesNothingOfItsOwn() {
        Node fire = Graphs.with(new EffectControl(assets, BuiltinEffects.fire(), 1));
        assertThat(Allocations.whenWarm(20, () -> frame(fire, 0.02f)))
                .isLessThanOrEqualTo(Graphs.costOfCounting(fire, 20));
    }

    @Test
    void addedLightAsksForABlendThatANewRendererDoesNotThinkItHas() {
        Effect glow = Effect.of(
                EffectEmitter.builder("glow").burst(0, 1).blend(Blend.ADDITIVE).build());
        RenderState state = Graphs.geometries(Graphs.with(new EffectControl(Graphs.assets(), Loaded.of(glow), 1)))
                .get(0)
                .getMaterial()
                .getAdditionalRenderState();
        assertThat(state.getBlendMode()).isEqualTo(RenderState.BlendMode.AlphaAdditive);
    }
}
