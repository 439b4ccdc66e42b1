package dev.karakuri.web;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.PropertyList;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.XmlElement;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.particles.Effect;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;

/**
 * Runs our readers and prints what they give, on a JVM and in JavaScript alike. Its argument is the zip of
 * {@link ProbeFiles}, in Base64.
 */
public final class ReaderProbe {
    private final List<String> lines = new ArrayList<>();

    private interface Step {
        Object run() throws IOException;
    }

    private ReaderProbe() {}

    public static void main(String[] args) throws IOException {
        run(args).forEach(System.out::println);
    }

    static List<String> run(String[] args) throws IOException {
        ReaderProbe probe = new ReaderProbe();
        probe.numbers(args.length);
        probe.json();
        probe.xml();
        probe.charsets();
        AssetSource files = AssetSource.zip(Base64.getDecoder().decode(args[0]), "files.zip")
                .withImageCodec((bytes, name) -> ArgbImage.wrap(1, 1, new int[] {bytes.length}));
        probe.images(files);
        probe.assets(files);
        return probe.lines;
    }

    private void show(String label, Step step) throws IOException {
        try {
            lines.add(label + ": " + step.run());
        } catch (AssetException e) {
            lines.add(label + " refused: " + e.getMessage());
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** {@code one} is not a constant, so that no compiler works the answers out. */
    private void numbers(int one) throws IOException {
        float nan = (one - 1) / (float) (one - 1);
        show("NaN", () -> List.of(nan < one, nan <= one, nan > 1.0, nan >= 1.0, !(nan <= one), !(nan > 1.0)));
        Random random = new Random(one);
        show(
                "random",
                () -> random.nextInt() + " " + random.nextInt(7) + " " + random.nextInt(8) + " " + random.nextLong()
                        + " " + random.nextBoolean() + " " + (int) (random.nextFloat() * 0x1p24) + " "
                        + (long) (random.nextDouble() * 0x1p53));
        show("scalb", () -> Double.doubleToLongBits(Math.scalb(3.0, -40 * one)));
    }

    private void json() throws IOException {
        byte[] typed = utf8(
                "\uFEFF// mine\r\n{\"名前\": \"a\\u00e9\\n\",\r\n /* x */ \"list\": [1e3, -0.1, 9007199254740993,],}");
        JsonTree root = JsonTree.parseRelaxed(typed, "a.json");
        List<JsonTree> list = root.get("list").asList();
        show("json text", () -> root.get("名前"));
        show("json line", () -> root.get("list").line());
        show(
                "json numbers",
                () -> list.get(0).asInt() + " "
                        + Float.floatToIntBits(list.get(1).asFloat()) + " "
                        + list.get(2).asLong());
        show("json strict", () -> JsonTree.parse(typed, "a.json"));
        show("json misspelt", () -> root.allowOnly("名前", "lost"));
        JsonObject written = new JsonObject().put("名\"", true).put("n", 1L << 40);
        written.array("list").add(0.5f).add(0.25).add("\t");
        show("json written", () -> new String(written.toBytes(), StandardCharsets.UTF_8));
    }

    private void xml() throws IOException {
        String plist =
                "\n<?xml version=\"1.0\"?>\n<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" \"PropertyList.dtd\">\n"
                        + "<plist><dict>\n<key>a&amp;&#x9854;</key><real>2.5</real></dict></plist>";
        JsonTree value = PropertyList.read(XmlElement.parse(plist, "a.plist")).get("a&顔");
        show("plist", () -> value.asDouble() == 2.5 ? "line " + value.line() : "another value");
        show(
                "xml attribute",
                () -> XmlElement.parse("<a><b x='1'/></a>", "a.pex")
                        .children()
                        .get(0)
                        .attributes());
        show("xml damaged", () -> XmlElement.parse("<a>\n<b></a>", "a.pex"));
    }

    private void charsets() throws IOException {
        show("cp932 table", () -> tableHash(CodePages.CP932, 0x81, 0xFC, 0x40));
        show("gb2312 hanzi", () -> tableHash(CodePages.GBK, 0xB0, 0xF7, 0xA1));
        show("cp932 name", () -> new String("左足ＩＫｱ①".getBytes(CodePages.CP932), CodePages.CP932));
        show(
                "guess",
                () -> CodePages.guess(List.of("洛天依".getBytes(CodePages.GBK))).name());
        show("fold", () -> Names.fold("ホ\u3099タン.PNG"));
    }

    /** A hash of the character of every pair of bytes in a range, and of the bytes that it is written back as. */
    private static String tableHash(Charset charset, int firstLead, int lastLead, int firstTrail) {
        int hash = 0;
        int count = 0;
        for (int lead = firstLead; lead <= lastLead; lead++) {
            for (int trail = firstTrail; trail < 0xFF; trail++) {
                String text = Text.decodeStrictly(new byte[] {(byte) lead, (byte) trail}, charset);
                if (text != null && text.length() == 1) {
                    hash = 31 * (31 * hash + text.charAt(0)) + Arrays.hashCode(text.getBytes(charset));
                    count++;
                }
            }
        }
        return count + " characters, " + hash;
    }

    private void images(AssetSource files) throws IOException {
        for (String name : files.list("絵")) {
            show(
                    "image " + name,
                    () -> Arrays.hashCode(Images.load(files, "絵/" + name).pixels()));
        }
    }

    private void assets(AssetSource files) throws IOException {
        AssetOpener opener = AssetOpener.standard();
        for (String name : List.of("火.json", "火.pex")) {
            Effect effect = opener.load(files, name, Effect.class).asset();
            show(name, () -> effect.emitters().size() + " emitter of " + effect.capacity(0) + " particles");
        }
        Loaded<CharacterModel> model = opener.load(files, "旗.pmx", CharacterModel.class);
        show(
                "model",
                () -> model.asset().bones().get(0).name() + " " + model.images().keySet() + model.warnings());
        Loaded<CharacterModel> gltf = opener.load(files, "人.gltf", CharacterModel.class);
        show(
                "glTF",
                () -> gltf.asset() + " " + gltf.asset().clips() + gltf.images().keySet() + gltf.warnings());
        Motion motion = opener.load(files, "踊り.vmd", Motion.class).asset();
        show(
                "motion",
                () -> motion.lastFrame() + " "
                        + MotionBinding.of(model.asset(), motion, false).boundTrackCount());
    }
}
