package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.AccessorySections;
import dev.karakuri.mmd.internal.sections.AccessorySections.Frame;
import dev.karakuri.mmd.internal.sections.AccessorySections.Material;
import dev.karakuri.mmd.internal.sections.AccessorySections.Mesh;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads DirectX's {@code .x}, as text or binary, compressed or not. It knows the standard templates by name, and passes over all others. */
public final class AccessoryReader {
    private static final Pattern SIGNATURE = Pattern.compile("\\s*+xof \\d{4}txt|xof \\d{4}(bin|[tb]zip)");
    private static final int HEAD_BYTES = 64;

    /** A header has four fields of four letters: the signature, the version, the encoding and the bits of a float. */
    private static final int HEADER_BYTES = 16;

    /** What an element of {@code DeclData} is for, and the words of each of its types. */
    private static final int USAGE_NORMAL = 3;

    private static final int USAGE_UV = 5;
    private static final int[] WORDS_OF_TYPE = {1, 2, 3, 4, 1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 1, 1, 2};

    private final AccessorySections accessory = new AccessorySections();
    private final AccessoryScanner in;
    private final RepairLog repairs;
    private int meshCount;
    private boolean cut;

    /** Reads the data of an object, whose type is given in lower case, through its closing brace. */
    private interface Child {
        void read(String type, String name) throws AssetException;
    }

    private AccessoryReader(AccessoryScanner in, RepairLog repairs) {
        this.in = in;
        this.repairs = repairs;
    }

    public static boolean recognises(byte[] head) {
        return SIGNATURE
                .matcher(Text.decode(Arrays.copyOf(head, Math.min(head.length, HEAD_BYTES))))
                .lookingAt();
    }

    public static AccessorySections read(byte[] bytes, String file, RepairLog repairs) throws AssetException {
        if (bytes.length > MmdLimits.ACCESSORY_BYTES) {
            throw Bytes.tooLarge(file, MmdLimits.ACCESSORY_BYTES);
        }
        String header = new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), StandardCharsets.ISO_8859_1);
        byte[] plain = header.matches("(?s)xof .{5}zip.*") ? MsZip.unpack(bytes, HEADER_BYTES, file) : bytes;
        AccessoryScanner scanner = header.matches("(?s)xof .{4}b.*")
                ? new AccessoryBinaryScanner(
                        plain, header.length(), header.endsWith("64") ? Double.BYTES : Float.BYTES, file)
                : AccessoryTextScanner.of(plain, file);
        return new AccessoryReader(scanner, repairs).read();
    }

    private AccessorySections read() throws AssetException {
        while (in.peek() != 0) {
            // Hand-edited files have a brace too many now and then.
            if (!in.take('}')) {
                child((type, name) -> inFrame(accessory.root, 0, type, name), accessory.root.references::add);
            }
        }
        cut |= in.isCut();
        if (meshCount == 0) {
            throw in.error(cut ? "the file is cut short before its first mesh" : "the file holds no mesh");
        }
        if (cut) {
            repairs.add(
                    Problem.warning("truncated", "the file is cut short at " + in.place() + "; kept all before that"));
        }
        return accessory;
    }

    /** Reads the objects and the references that end an object, and its closing brace. */
    private void children(Child child, Consumer<String> reference) throws AssetException {
        while (!cut && !in.take('}')) {
            cut = in.peek() == 0;
            if (!cut) {
                child(child, reference);
            }
        }
    }

    private void child(Child child, Consumer<String> reference) throws AssetException {
        if (in.take('{')) {
            reference.accept(in.nameUpTo('}'));
        } else {
            String type = in.type().toLowerCase(Locale.ROOT);
            String name = in.nameUpTo('{');
            cut |= in.peek() == 0;
            if (!cut) {
                child.read(type, name);
            }
        }
    }

    private void inFrame(Frame frame, int depth, String type, String name) throws AssetException {
        switch (type) {
            case "frame" -> {
                if (depth == MmdLimits.FRAME_DEPTH) {
                    throw in.error("has frames within frames past the limit of " + MmdLimits.FRAME_DEPTH);
                }
                Frame inner = new Frame();
                frame.frames.add(inner);
                children(
                        (innerType, innerName) -> inFrame(inner, depth + 1, innerType, innerName),
                        inner.references::add);
            }
            case "frametransformmatrix" -> {
                // Its rows are the images of the axes, as JOML's columns are.
                frame.transform.set(in.numbers(16));
                in.skipObject();
            }
            case "mesh" -> frame.meshes.add(mesh(name));
            case "material" -> material(name);
            default -> skip(type);
        }
    }

    private Mesh mesh(String name) throws AssetException {
        if (++meshCount > MmdLimits.PARTS) {
            throw in.error("has more than the limit of " + MmdLimits.PARTS + " meshes");
        }
        Mesh mesh = new Mesh();
        mesh.name = name;
        mesh.positions = in.numbers(3 * in.count("vertices", MmdLimits.VERTICES, 3));
        mesh.faceCount = in.count("faces", MmdLimits.INDICES / 3, 1);
        mesh.faces = faces(mesh.faceCount);
        for (int at = 0; at < mesh.faces.length; at += 1 + mesh.faces[at]) {
            mesh.triangleCount += Math.max(1, mesh.faces[at] - 2);
        }
        if (!name.isEmpty()) {
            accessory.meshes.putIfAbsent(name, mesh);
        }
        children((type, unused) -> inMesh(mesh, type), unused -> {});
        return mesh;
    }

    private void inMesh(Mesh mesh, String type) throws AssetException {
        switch (type) {
            case "meshnormals" -> {
                mesh.normals = in.numbers(3 * in.count("normals", MmdLimits.INDICES, 3));
                mesh.normalFaces = in.peek() == '}' ? new int[0] : faces(in.count("faces", MmdLimits.INDICES / 3, 1));
                in.skipObject();
            }
            case "meshtexturecoords" -> {
                float[] uvs = in.numbers(2 * in.count("texture coordinates", MmdLimits.VERTICES, 2));
                mesh.uvs = mesh.uvs.length == 0 ? uvs : mesh.uvs;
                in.skipObject();
            }
            case "meshmateriallist" -> materialList(mesh);
            case "decldata" -> declaredData(mesh);
            default -> skip(type);
        }
    }

    private int[] faces(int count) throws AssetException {
        int[] faces = new int[count];
        int length = 0;
        for (int face = 0; face < count; face++) {
            int corners = in.count("corners", MmdLimits.VERTICES, 1);
            if (length + 1 + corners > faces.length) {
                faces = Arrays.copyOf(faces, 2 * length + 1 + corners);
            }
            faces[length++] = corners;
            for (int corner = 0; corner < corners; corner++) {
                faces[length++] = in.integer();
            }
        }
        return Arrays.copyOf(faces, length);
    }

    private void materialList(Mesh mesh) throws AssetException {
        in.integer();
        mesh.faceMaterials = in.integers(in.count("faces", MmdLimits.INDICES / 3, 1));
        children(
                (type, name) -> {
                    if (type.equals("material")) {
                        mesh.materials.add(material(name));
                    } else {
                        skip(type);
                    }
                },
                name -> {
                    Material reference = new Material();
                    reference.name = name;
                    reference.isReference = true;
                    mesh.materials.add(reference);
                });
    }

    private Material material(String name) throws AssetException {
        Material material = new Material();
        material.name = name;
        material.faceColor.set(in.numbers(4));
        material.power = in.number();
        material.specular.set(in.numbers(3));
        material.emissive.set(in.numbers(3));
        if (!name.isEmpty()) {
            accessory.materials.putIfAbsent(name, material);
        }
        children(
                (type, unused) -> {
                    if (type.equals("texturefilename") && material.textures.isEmpty()) {
                        // Exporters write a backslash once or twice.
                        material.textures = in.path().replace("\\\\", "\\");
                    }
                    in.skipObject();
                },
                unused -> {});
        return material;
    }

    /** Microsoft's own tools may keep normals and UVs here instead, as the bits of floats in a vertex buffer. */
    private void declaredData(Mesh mesh) throws AssetException {
        int[] elements = in.integers(4 * in.count("vertex elements", MmdLimits.PARTS, 4));
        int[] words = in.integers(in.count("words of vertex data", Integer.MAX_VALUE, 1));
        in.skipObject();
        int stride = 0;
        int normal = -1;
        int uv = -1;
        for (int at = 0; at < elements.length; at += 4) {
            int type = elements[at];
            int usage = elements[at + 3] == 0 ? elements[at + 2] : -1;
            normal = usage == USAGE_NORMAL && type == 2 ? stride : normal;
            uv = usage == USAGE_UV && type == 1 ? stride : uv;
            stride += type >= 0 && type < WORDS_OF_TYPE.length ? WORDS_OF_TYPE[type] : 0;
        }
        if (normal >= 0 && mesh.normals.length == 0) {
            mesh.normals = column(words, stride, normal, 3);
        }
        if (uv >= 0 && mesh.uvs.length == 0) {
            mesh.uvs = column(words, stride, uv, 2);
        }
    }

    private static float[] column(int[] words, int stride, int offset, int width) {
        float[] values = new float[words.length / stride * width];
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.intBitsToFloat(words[i / width * stride + offset + i % width]);
        }
        return values;
    }

    private void skip(String type) throws AssetException {
        if (type.equals("skinweights") || type.equals("animation") || type.equals("animationset")) {
            repairs.add(Problem.warning(
                    "unsupported",
                    "an accessory stands still, as in MikuMikuDance; left out its skin and its animation"));
        }
        in.skipObject();
    }
}
