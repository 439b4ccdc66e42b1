package dev.karakuri.gltf.internal.export.source;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.export.write.GlbFile;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.material.ImageTable;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts every image into the file's buffer: as it is stored if glTF allows its format, and else as PNG. */
final class ImageCopier {
    private static final Map<String, String> SIGNATURES = Map.of(
            "\u0089PNG",
            "image/png",
            "\u00FF\u00D8\u00FF",
            "image/jpeg",
            "RIFF",
            "image/webp",
            "\u00ABKTX 20",
            "image/ktx2");

    private ImageCopier() {}

    /** A material goes without an image that cannot be read, whose index a white pixel holds. */
    static void copy(GltfFile source, ImageTable images, GlbFile file, JsonEdits edits) throws AssetException {
        BitSet lost = new BitSet();
        for (JsonTree image : source.list("images")) {
            JsonObject copy = file.add("images");
            if (image.has("name")) {
                copy.put("name", image.get("name"));
            }
            byte[] bytes;
            try {
                bytes = images.bytes(image);
                if (typeOf(bytes) == null) {
                    bytes = Images.encodePng(Images.decode(
                            bytes, image.path(), source.location.source().imageCodec()));
                }
            } catch (AssetException warnedOfByTheLoad) {
                lost.set(file.last("images"));
                bytes = Images.encodePng(ArgbImage.wrap(1, 1, new int[] {-1}));
            }
            copy.put("mimeType", Objects.requireNonNull(typeOf(bytes)))
                    .put("bufferView", file.view(bytes, GlbFile.Use.OTHER));
        }
        if (!lost.isEmpty()) {
            for (JsonTree material : source.list("materials")) {
                omitLost(material, source.list("textures"), lost, edits);
            }
        }
    }

    private static void omitLost(JsonTree owner, List<JsonTree> textures, BitSet lost, JsonEdits edits)
            throws AssetException {
        for (Map.Entry<String, JsonTree> member : owner.asMap().entrySet()) {
            JsonTree value = member.getValue();
            if (member.getKey().endsWith("Texture") && value.has("index")) {
                int index = value.get("index").asInt();
                int image = index >= 0 && index < textures.size()
                        ? textures.get(index).intOr("source", -1)
                        : -1;
                edits.omit(image >= 0 && lost.get(image) ? value : null);
            } else if (value.isObject()) {
                omitLost(value, textures, lost, edits);
            }
        }
    }

    private static @Nullable String typeOf(byte[] bytes) {
        return SIGNATURES.entrySet().stream()
                .filter(known -> Bytes.matches(bytes, 0, known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }
}
