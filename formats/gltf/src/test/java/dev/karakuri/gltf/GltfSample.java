package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Writes small glTF files. Accessors count from 0 in the order added, and JSON is given with single quotes. */
final class GltfSample {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;

    /** A mesh of accessor 0, for {@link #triangle}. */
    static final String MESH = "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]";

    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    /** Accessor 0 is a triangle at the origin, X and Y, which faces +Z; accessor 1 is its normals. */
    static GltfSample triangle() {
        return new GltfSample().floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0).floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1);
    }

    static byte[] bytes(int type, double... values) {
        int size = type >= UNSIGNED_INT ? 4 : type >= SHORT ? 2 : 1;
        ByteBuffer bytes = ByteBuffer.allocate(size * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (double value : values) {
            int bits = type == FLOAT ? Float.floatToRawIntBits((float) value) : (int) value;
            for (int part = 0; part < size; part++) {
                bytes.put((byte) (bits >> (8 * part)));
            }
        }
        return bytes.array();
    }

    static byte[] png(int argb) {
        return Images.encodePng(ArgbImage.wrap(1, 1, new int[] {argb}));
    }

    static String dataUri(byte[] bytes) {
        return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
    }

    static AssetSource source(Map<String, byte[]> files) {
        return name -> files.containsKey(name) ? new ByteArrayInputStream(files.get(name)) : null;
    }

    static GltfDocument document(byte[] file) throws AssetException {
        return GltfDocument.load(source(Map.of("a.glb", file)), "a.glb");
    }

    static Loaded<CharacterModel> load(byte[] file) throws AssetException {
        return Gltf.loadModel(document(file));
    }

    static List<String> codes(Loaded<?> loaded) {
        return loaded.warnings().stream().map(Problem::code).toList();
    }

    GltfSample floats(String type, double... values) {
        return numbers(FLOAT, type, "", values);
    }

    GltfSample normalized(int component, String type, double... values) {
        return numbers(component, type, ", 'normalized': true", values);
    }

    GltfSample whole(int component, String type, double... values) {
        return numbers(component, type, "", values);
    }

    /** Adds a view, with {@code more} members, and no accessor. */
    GltfSample view(byte[] bytes, String more) {
        views.add("{'buffer': 0, 'byteOffset': " + buffer.size() + ", 'byteLength': " + bytes.length + more + "}");
        buffer.writeBytes(Arrays.copyOf(bytes, (bytes.length + 3) / 4 * 4));
        return this;
    }

    GltfSample accessor(String members) {
        accessors.add("{" + members + "}");
        return this;
    }

    byte[] buffer() {
        return buffer.toByteArray();
    }

    /** A .gltf file whose buffer is at {@code uri}. */
    byte[] gltf(String uri, String members) {
        String data = views.isEmpty()
                ? ""
                : "'buffers': [{" + (uri.isEmpty() ? "" : "'uri': '" + uri + "', ") + "'byteLength': " + buffer.size()
                        + "}], 'bufferViews': " + views + ", ";
        String json = "{'asset': {'version': '2.0'}, " + data
                + (accessors.isEmpty() ? "" : "'accessors': " + accessors + ", ") + members + "}";
        return json.replaceAll("\\s*\n\\s*", "").replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    byte[] glb(String members) {
        byte[] json = gltf("", members);
        int length = (json.length + 3) / 4 * 4;
        ByteBuffer file = ByteBuffer.allocate(28 + length + buffer.size()).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546C67)
                .putInt(2)
                .putInt(file.capacity())
                .putInt(length)
                .putInt(0x4E4F534A)
                .put(json);
        file.put(" ".repeat(length - json.length).getBytes(StandardCharsets.US_ASCII));
        return file.putInt(buffer.size()).putInt(0x004E4942).put(buffer()).array();
    }

    Loaded<CharacterModel> load(String members) throws AssetException {
        return load(glb(members));
    }

    /** The model, which must load without a warning. */
    CharacterModel model(String members) throws AssetException {
        Loaded<CharacterModel> loaded = load(members);
        assertThat(loaded.warnings()).isEmpty();
        return loaded.asset();
    }

    private GltfSample numbers(int component, String type, String more, double... values) {
        int width = type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : type.charAt(3) - '0';
        return view(bytes(component, values), "")
                .accessor("'bufferView': " + (views.size() - 1) + ", 'componentType': " + component + ", 'type': '"
                        + type + "', 'count': " + values.length / width + more);
    }
}
