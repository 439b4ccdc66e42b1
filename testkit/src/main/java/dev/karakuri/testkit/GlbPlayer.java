package dev.karakuri.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfAnimations;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.animation.Animation;
import de.javagl.jgltf.model.io.GltfModelReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A GLB file as another library, JglTF, reads and plays it. A module that uses this adds JglTF to its tests. */
public final class GlbPlayer {
    private final JsonNode json;
    private final GltfModel model;
    private final List<NodeModel> nodes;
    private final Map<Integer, List<Animation>> animations = new HashMap<>();

    /** Reads a file. */
    public GlbPlayer(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        int jsonLength = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        json = new ObjectMapper().readTree(bytes, 20, jsonLength);
        model = new GltfModelReader().readWithoutReferences(new ByteArrayInputStream(bytes));
        nodes = model.getNodeModels();
    }

    /** The part of its JSON at a pointer such as {@code /meshes/0/name}. */
    public JsonNode at(String pointer) {
        return json.at(pointer);
    }

    /** All that JglTF made of it. */
    public GltfModel model() {
        return model;
    }

    /** Poses the nodes as an animation has them at a time. */
    public GlbPlayer seek(int animation, double seconds) {
        List<Animation> channels = animations.computeIfAbsent(
                animation,
                index -> GltfAnimations.createModelAnimations(
                        List.of(model.getAnimationModels().get(index))));
        try {
            // JglTF's only public way to a time is a thread that follows the wall clock.
            Method update = Animation.class.getDeclaredMethod("update", float.class);
            update.setAccessible(true);
            for (Animation channel : channels) {
                update.invoke(channel, (float) seconds);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return this;
    }

    /** A node's transform in the world now, as a matrix in column order. */
    public float[] world(int node) {
        return nodes.get(node).computeGlobalTransform(null);
    }

    /** The time of an animation's last key. */
    public double duration(int animation) {
        return model.getAnimationModels().get(animation).getChannels().stream()
                .mapToDouble(
                        channel -> channel.getSampler().getInput().getMax()[0].doubleValue())
                .max()
                .orElseThrow();
    }

    /** Every component of an accessor of floats, with sparse values in place. */
    public static float[] floats(AccessorModel accessor) {
        AccessorFloatData data = AccessorDatas.createFloat(accessor);
        float[] values = new float[data.getTotalNumComponents()];
        for (int i = 0; i < values.length; i++) {
            values[i] = data.get(i);
        }
        return values;
    }
}
