package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.internal.stream.Streams;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The formats that users are likely to try and that we do not read, each with what to do instead. */
public final class UnreadFormats {
    /** The bytes that {@link #explain} looks at. */
    public static final int HEAD_BYTES = 1024;

    private static final String TO_GLB = "open it in Blender and export glTF Binary (.glb)";
    private static final String UNPACK = "only zip is read, so unpack it first";
    private static final String TO_PNG = "save it as PNG";
    private static final String EFFEKSEER =
            "render it to a sprite sheet with Effekseer's recorder, or write the effect as Karakuri's JSON";

    /** A format whose files hold the bytes {@code mark} at {@code offset}. */
    private record Signature(int offset, String mark, String name, String advice) {}

    /** A text format that starts with {@code start} and holds {@code mark} near there. */
    private record Phrase(String start, String mark, String name, String advice) {}

    private static final List<Signature> SIGNATURES = List.of(
            new Signature(0, "EFKE", "an Effekseer effect", EFFEKSEER),
            new Signature(0, "SKFE", "an Effekseer effect", EFFEKSEER),
            new Signature(
                    0,
                    "Polygon Movie maker",
                    "a MikuMikuDance project (.pmm)",
                    "open it there, save its motions and camera as VMD, and name those with the models"),
            new Signature(
                    0, "Motion Vector Data file", "a MikuMikuMoving motion (.mvd)", "export it from there as VMD"),
            new Signature(0, "Kaydara FBX Binary", "an FBX file", TO_GLB),
            new Signature(0, "BLENDER", "a Blender file", TO_GLB),
            new Signature(0, "PXR-USDC", "a USD file", TO_GLB),
            new Signature(0, "UnityFS\0", "a Unity asset bundle", "export the character from Unity as VRM or GLB"),
            new Signature(0, "Rar!\u001A\7", "a RAR archive", UNPACK),
            new Signature(0, "7z\u00BC\u00AF", "a 7z archive", UNPACK),
            new Signature(0, "\u001F\u008B\b", "a gzip archive, such as a .tar.gz or a .unitypackage", UNPACK),
            new Signature(0, "\u00FD7zXZ", "an xz archive", UNPACK),
            new Signature(257, "ustar\0", "a tar archive", UNPACK),
            new Signature(257, "ustar  \0", "a tar archive", UNPACK),
            new Signature(0, "bplist0", "a binary property list", "save it as XML, or run plutil -convert xml1 on it"),
            new Signature(0, "8BPS\0", "a Photoshop document", TO_PNG),
            new Signature(0, "gimp xcf ", "a GIMP document", TO_PNG),
            new Signature(0, "\u00ABKTX ", "a KTX texture", TO_PNG),
            new Signature(0, "v/1\1", "an OpenEXR image", TO_PNG),
            new Signature(4, "ftypavif", "an AVIF image", TO_PNG),
            new Signature(4, "ftypheic", "a HEIC image", TO_PNG));

    private static final List<Phrase> PHRASES = List.of(
            new Phrase("; FBX", "", "an FBX file", TO_GLB),
            new Phrase("<", "<COLLADA", "a COLLADA file", TO_GLB),
            new Phrase("#usda", "", "a USD file", TO_GLB),
            new Phrase("mtllib ", "", "a Wavefront OBJ file", TO_GLB),
            new Phrase("# ", "\nmtllib ", "a Wavefront OBJ file", TO_GLB),
            new Phrase(
                    "Metasequoia Document", "", "a Metasequoia model", "import it into PMX Editor and save it as PMX"),
            new Phrase("<", "<EffekseerProject", "an Effekseer project", EFFEKSEER),
            new Phrase("version https://git-lfs", "", "a Git LFS pointer, not the file itself", "run git lfs pull"));

    private UnreadFormats() {}

    /** Fails if a file that starts with these bytes is of such a format. */
    public static void refuse(byte[] head, String file) throws AssetException {
        String reason = explain(head);
        if (reason != null) {
            throw new AssetException(file, "", reason);
        }
    }

    /** Such as {@code is a RAR archive; only zip is read, so unpack it first}; null for any other file. */
    public static @Nullable String explain(byte[] head) {
        for (Signature known : SIGNATURES) {
            if (Streams.matches(head, known.offset, known.mark)) {
                return sentence(known.name, known.advice);
            }
        }
        if (Streams.matches(head, 2, "-lh") && Streams.matches(head, 6, "-")) {
            return sentence("an LZH archive", UNPACK);
        }
        if (Streams.matches(head, 3, "\0\u00E0\u00A5")) {
            return sentence("an Aseprite document", "use File > Export Sprite Sheet there, with JSON data");
        }
        String text = Text.decode(Arrays.copyOf(head, Math.min(head.length, HEAD_BYTES)))
                .stripLeading();
        for (Phrase known : PHRASES) {
            if (text.startsWith(known.start) && text.contains(known.mark)) {
                return sentence(known.name, known.advice);
            }
        }
        return null;
    }

    private static String sentence(String name, String advice) {
        return "is " + name + "; " + advice;
    }
}
