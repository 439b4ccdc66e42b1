package dev.karakuri.web;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.PmxVertex;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The files that {@link ReaderProbe} reads, in a zip with Japanese names. */
final class ProbeFiles {
    /** A skinned triangle without normals, a clip whose times are in a data URI, and a texture. */
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, "extras": [NaN, null],
             "buffers": [{"uri": "a%20b.bin"}, {"uri": "data:;base64,AAAAAAAAAD8AAIA/"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 1, "byteLength": 12}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
                           {"bufferView": 1, "componentType": 5126, "type": "SCALAR", "count": 3},
                           {"bufferView": 1, "componentType": 5121, "type": "VEC4", "count": 3}],
             "images": [{"uri": "%E7%B5%B5/a.tga"}], "textures": [{"source": 0}],
             "materials": [{"alphaMode": "MASK", "emissiveTexture": {"index": 0}}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 2},
                                         "targets": [{"POSITION": 0}], "material": 0}]}],
             "skins": [{"joints": [1]}],
             "nodes": [{"mesh": 0, "skin": 0}, {"matrix": [0, 2, 0, 0, 2, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1]}],
             "animations": [{"samplers": [{"input": 1, "output": 0}],
                             "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}]}
            """;

    private ProbeFiles() {}

    static byte[] zip() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        files.put("絵/表.png", Images.encodePng(ArgbImage.wrap(1, 1, new int[1])));
        files.put(
                "絵/a.bmp",
                noise(54)
                        .put(0, ascii("BM"))
                        .putInt(10, 54)
                        .putInt(14, 40)
                        .putInt(18, 5)
                        .putInt(22, 3)
                        .put(28, (byte) 32)
                        .array());
        files.put(
                "絵/a.tga",
                noise(18)
                        .put(2, (byte) 2)
                        .put(12, (byte) 5)
                        .put(14, (byte) 3)
                        .put(16, (byte) 32)
                        .array());
        files.put("絵/dxt5.dds", dds("DXT5").array());
        files.put("絵/bc7.dds", dds("DX10").putInt(128, 98).array());
        files.put("火.json", ascii("{\"format\": \"karakuri-effect\", \"version\": 1, \"emitters\": [{\"rate\": 30}]}"));
        files.put(
                "火.pex",
                ascii(
                        "<particleEmitterConfig><maxParticles value='20'/><particleLifeSpan value='1'/><duration value='-1'/></particleEmitterConfig>"));
        files.put("旗.pmx", model());
        VmdDocument motion = new VmdDocument();
        motion.addBoneKey("左足ＩＫ", 30, new Vector3f(1, 2, 3), new Quaternionf());
        files.put("踊り.vmd", motion.toBytes());
        files.put("人.gltf", ascii(GLTF));
        files.put("a b.bin", triangle());
        return Zips.of(CodePages.CP932, files);
    }

    private static byte[] triangle() {
        return ByteBuffer.allocate(36)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(12, 1)
                .putFloat(28, 1)
                .array();
    }

    private static byte[] model() {
        PmxDocument model = new PmxDocument();
        model.addBone("左足ＩＫ", -1, 0, 0, 0);
        PmxVertex vertex = new PmxVertex();
        for (int i = 0; i < 3; i++) {
            vertex.position.set(i, i % 2, 0);
            model.mesh.addVertex(vertex);
        }
        model.mesh.addTriangle(0, 1, 2);
        model.addMaterial("布").texture = model.addTexture("絵\\A.TGA");
        return model.toBytes();
    }

    private static ByteBuffer dds(String code) {
        return noise(128)
                .put(0, ascii("DDS |"))
                .putInt(12, 18)
                .putInt(16, 21)
                .putInt(80, 4)
                .put(84, ascii(code));
    }

    /** Zeros for a header, and then seeded noise for pixels. */
    private static ByteBuffer noise(int headerBytes) {
        byte[] bytes = new byte[700];
        new Random(1).nextBytes(bytes);
        Arrays.fill(bytes, 0, headerBytes, (byte) 0);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
