package dev.karakuri.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import dev.karakuri.content.BuiltinPlants;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.PlantModel;
import dev.karakuri.scene.Vegetation;
import dev.karakuri.testkit.Allocations;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class VegetationControlTest {
    private final ScatterField field = ScatterField.of(
            Scatter.builder().seed(1).radii(Radii.uniform(1, 2)).coverage(0.3).build());
    private final Camera camera = Graphs.camera(new Vector3f(500, 5, 0), new Vector3f(500, 5, -1));
    private final PlantModel rock = PlantModel.of(BuiltinPlants.named("rock"));

    private Node show(Vegetation vegetation) {
        Node node = Graphs.with(new VegetationControl(Graphs.assets(), vegetation, camera));
        node.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        Graphs.update(node, 0);
        return node;
    }

    private static List<Vector3f> places(Node node) {
        Mesh mesh = Graphs.geometries(node).get(0).getMesh();
        FloatBuffer data = mesh.getFloatBuffer(VertexBuffer.Type.InstanceData);
        List<Vector3f> places = new ArrayList<>();
        for (int i = 0; i < mesh.getInstanceCount(); i++) {
            places.add(new Vector3f(data.get(16 * i + 12), data.get(16 * i + 13), data.get(16 * i + 14)));
        }
        return places;
    }

    @Test
    void eachDiscInViewIsAnInstanceUntilItIsHidden() {
        Vegetation rocks =
                Vegetation.builder((x, z) -> 3).layer(field, 100, rock).build();
        Node node = show(rocks);
        List<Vector3f> shown = places(node);
        Discs ahead = field.window(496, -25, 504, -10, new Discs());
        assertThat(ahead.size()).isPositive();
        for (int i = 0; i < ahead.size(); i++) {
            Vector3f foot = new Vector3f((float) ahead.x(i), 3, (float) ahead.y(i));
            assertThat(shown).anyMatch(place -> place.distance(foot) < 1e-3f);
            assertThat(node.getWorldBound().contains(foot)).isTrue();
        }
        assertThat(Graphs.geometries(node).get(0).getShadowMode()).isEqualTo(RenderQueue.ShadowMode.CastAndReceive);

        rocks.hide(0, ahead.id(0));
        Node twin = node.clone(false);
        Graphs.update(twin, 0);
        assertThat(places(twin)).hasSize(shown.size() - 1);
        assertThat(places(node)).isEqualTo(shown);
        assertThat(Allocations.whenWarm(5, () -> Graphs.update(node, 0)))
                .isLessThanOrEqualTo(Graphs.costOfCounting(node, 5));
    }

    @Test
    void aShadowlessLayerOnlyReceives() {
        Node node = show(
                Vegetation.builder((x, z) -> 3).shadowlessLayer(field, 40, rock).build());
        assertThat(Graphs.geometries(node).get(0).getShadowMode()).isEqualTo(RenderQueue.ShadowMode.Receive);
    }
}
