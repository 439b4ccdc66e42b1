package dev.karakuri.webviewer;

import dev.karakuri.content.Cat;
import dev.karakuri.mmd.VmdCameraKey;
import dev.karakuri.mmd.VmdDocument;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A small file of each kind. */
final class TestFiles {
    static final byte[] MODEL = Cat.modelDocument().toBytes();
    static final byte[] WALK = Cat.walkDocument().toBytes();
    static final byte[] EFFECT = json("{'format': 'karakuri-effect', 'version': 1, 'emitters': [{'rate': 30}]}");

    private TestFiles() {}

    static byte[] json(String singleQuoted) {
        return singleQuoted.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    /** A red floor as a {@code .x} file, whose unit is 0.8 m. */
    static byte[] floor(double halfWidth, double halfDepth) {
        return json(("xof 0302txt 0064\nMesh{4;-X;0;-Z;,-X;0;Z;,X;0;Z;,X;0;-Z;;1;4;0,1,2,3;;"
                        + "MeshMaterialList{1;1;0;;Material{0.8;0.3;0.2;1;;5;0;0;0;;0.3;0.1;0.1;;}}}")
                .replace("X", "" + halfWidth)
                .replace("Z", "" + halfDepth));
    }

    /** Four seconds, in which the camera swings round and comes near. */
    static byte[] camera() {
        VmdDocument motion = new VmdDocument();
        for (int i = 0; i < 2; i++) {
            VmdCameraKey key = new VmdCameraKey(120 * i);
            key.distance = -45 + 25 * i;
            key.target.set(0, 9, 0);
            key.angles.set(-0.3f, i, 0);
            motion.cameraKeys.add(key);
        }
        return motion.toBytes();
    }

    /** Eyes turned and shut, held for so many frames. */
    static byte[] face(int frames) {
        VmdDocument motion = new VmdDocument();
        motion.addBoneKey("両目", 0, new Vector3f(), new Quaternionf().rotateY(0.1f));
        motion.addMorphKey("まばたき", 0, 1);
        motion.addMorphKey("まばたき", frames, 1);
        return motion.toBytes();
    }

    /** A {@code .gltf} file of an unlit, upright square with a WebP texture, and its side files. */
    static Map<String, byte[]> square(byte[] webp) {
        ByteBuffer vertices = ByteBuffer.allocate(80).order(ByteOrder.LITTLE_ENDIAN);
        vertices.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0});
        return Map.of("data/square.bin", vertices.array(), "square.webp", webp, "square.gltf", json("""
                {'asset': {'version': '2.0'}, 'extensionsUsed': ['EXT_texture_webp', 'KHR_materials_unlit'],
                 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],
                 'meshes': [{'primitives': [{'mode': 5, 'material': 0, 'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}}]}],
                 'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}},
                                'extensions': {'KHR_materials_unlit': {}}}],
                 'textures': [{'extensions': {'EXT_texture_webp': {'source': 0}}}], 'images': [{'uri': 'square.webp'}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                               {'bufferView': 0, 'byteOffset': 48, 'componentType': 5126, 'count': 4, 'type': 'VEC2'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 80}],
                 'buffers': [{'uri': 'data/square.bin', 'byteLength': 80}]}"""));
    }

    static byte[] silence(int seconds) throws IOException {
        byte[] samples = new byte[8000 * seconds];
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples), new AudioFormat(8000, 8, 1, true, false), samples.length),
                AudioFileFormat.Type.WAVE,
                wav);
        return wav.toByteArray();
    }
}
