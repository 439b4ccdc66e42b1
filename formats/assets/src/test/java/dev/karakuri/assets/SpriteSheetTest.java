package dev.karakuri.assets;

import static dev.karakuri.assets.SheetFuzzer.ATLAS;
import static dev.karakuri.assets.SheetFuzzer.JSON;
import static dev.karakuri.assets.SheetFuzzer.LEGACY_ATLAS;
import static dev.karakuri.assets.SheetFuzzer.PLIST;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.PropertyListParser;
import dev.karakuri.testkit.Damage;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpriteSheetTest {
    @Test
    void anAtlasTurnsCounterClockwiseAndMeasuresFromTheBottom() throws AssetException {
        for (String clean : List.of(ATLAS, LEGACY_ATLAS)) {
            String untidy =
                    "\uFEFF" + clean.replace(",", " , ").replace(":", " :\t").replace("\n", " \r\n\r\n");
            for (String text : List.of(clean, untidy)) {
                Loaded<SpriteSheet> loaded = load(text);
                assertThat(loaded.warnings()).isEmpty();
                assertThat(loaded.images()).containsOnlyKeys("page.png");
                assertThat(loaded.asset().frames("walk"))
                        .extracting(SheetFrame::index)
                        .containsExactly(0, 1);
                assertThat(picture(loaded.asset().frame("walk", 1)))
                        .isEqualTo(". . . . . / . 9 10 11 . / . 17 18 19 .");
                assertThat(picture(loaded.asset().frame("walk"))).isEqualTo("20 12 4 / 21 13 5");
            }
        }
    }

    @Test
    void readsOtherAnglesAndSeveralPages() throws AssetException {
        Loaded<SpriteSheet> loaded = load(
                "page.png\nhalf\nbounds:0,0,2,2\nrotate:180\n\nsecond.png\nsize:8,4\nback\nbounds:4,0,3,2\nrotate:270\n");
        assertThat(loaded.images()).containsOnlyKeys("page.png", "second.png");
        assertThat(picture(loaded.asset().frame("half"))).isEqualTo("9 8 / 1 0");
        assertThat(picture(loaded.asset().frame("back"))).isEqualTo("5 13 21 / 4 12 20");
    }

    @Test
    void aJsonSheetTurnsClockwiseAndMeasuresFromTheTop() throws AssetException {
        SpriteSheet sheet = load(JSON).asset();
        SheetFrame trimmed = sheet.frame("trimmed");
        assertThat(picture(trimmed)).isEqualTo(". 9 10 11 . / . 17 18 19 . / . . . . .");
        assertThat(new double[] {trimmed.pivotX(), trimmed.pivotY(), trimmed.seconds()})
                .containsExactly(2.5, 3, 0.25);
        assertThat(picture(sheet.frame("turned"))).isEqualTo("5 13 21 / 4 12 20");
        assertThat(picture(sheet.frame("polygon"))).isEqualTo("0 1 / 8 .");
        assertThat(sheet.frames("bounce"))
                .extracting(SheetFrame::name)
                .containsExactly("trimmed", "turned", "polygon", "turned");
    }

    @Test
    void readsListsPaddingAndTextures() throws AssetException {
        String frames = """
                "frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 4, "h": 3},
                  "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1}, "sourceSize": {"w": 2, "h": 1}}]""";
        for (String text :
                List.of("{" + frames + "}", "{\"textures\": [{\"image\": \"second.png\", " + frames + "}]}")) {
            assertThat(picture(load(text).asset().frame("a"))).isEqualTo("9 10");
        }
    }

    @Test
    void aPlistTurnsClockwiseAndMeasuresFromTheCentreInEveryFormat() throws AssetException {
        String untidy = "\uFEFF\n"
                + PLIST.replace(",", " , ")
                        .replace("\n", " \r\n\r\n")
                        .replace("<string>", "<string> ")
                        .replace("<true/>", "<string>YES</string>");
        for (String text : List.of(PLIST, untidy, PLIST.replace("<true/>", "<integer>1</integer>"))) {
            Loaded<SpriteSheet> loaded = load(text);
            SpriteSheet sheet = loaded.asset();
            assertThat(loaded.warnings()).isEmpty();
            assertThat(loaded.images()).containsOnlyKeys("second.png");
            assertThat(sheet.frames()).extracting(SheetFrame::toString).containsExactly("zero", "two", "three");
            assertThat(picture(sheet.frame("zero"))).isEqualTo(". 9 10 11 . / . 17 18 19 . / . . . . .");
            assertThat(picture(sheet.frame("two"))).isEqualTo(". 5 13 21 / . 4 12 20");
            assertThat(picture(sheet.frame("third"))).isEqualTo(". . . / . 0 1 / . 8 .");
            assertThat(List.of(
                            sheet.frame("three").pivotX(), sheet.frame("three").pivotY()))
                    .containsExactly(3.0, 3.0);
        }
        assertThat(picture(load(PLIST.replace("{{1,0},{3,2}}", "{4,2}")).asset().frame("two")))
                .isEqualTo("5 13 21 . / 4 12 20 .");
    }

    @Test
    void aBinaryPlistIsReadLikeItsXml() throws Exception {
        byte[] binary = binary(PLIST);
        SpriteSheet sheet = SheetFuzzer.load(binary).asset();
        assertThat(picture(sheet.frame("zero"))).isEqualTo(". 9 10 11 . / . 17 18 19 . / . . . . .");
        assertThat(picture(sheet.frame("two"))).isEqualTo(". 5 13 21 / . 4 12 20");
        assertThat(picture(sheet.frame("third"))).isEqualTo(". . . / . 0 1 / . 8 .");
        assertThatThrownBy(() -> SheetFuzzer.load(binary(PLIST.replace("{{4,0}", "{{7,0}"))))
                .hasMessageStartingWith("page.sheet: frame \"two\" reaches outside its page");
        Damage.everyByte(binary, SheetFuzzer::fuzzerTestOneInput);
    }

    /** As another library writes it. */
    private static byte[] binary(String plist) throws Exception {
        return BinaryPropertyListWriter.writeToArray(PropertyListParser.parse(plist.getBytes(UTF_8)));
    }

    @Test
    void aPlistFindsItsPageUnderTheNamesThatToolsAndGamesGiveIt() throws AssetException {
        String named = "<key>textureFileName</key><string>second.png</string>";
        assertThat(load(PLIST.replace(named, "")).images()).containsOnlyKeys("page.png");
        assertThat(codes(PLIST.replace("second.png", "art/second.png"))).isEmpty();
        assertThat(codes(PLIST.replace(
                        named, named.replace("second", "gone") + named.replace("texture", "realTexture"))))
                .isEmpty();
        assertThat(codes(PLIST.replace(
                        named,
                        "<key>target</key><dict>" + named.replace(".png", "")
                                + "<key>textureFileExtension</key><string>.png</string></dict>")))
                .isEmpty();
        assertThat(load(PLIST.replace("second.png", "second.pvr.ccz")).warnings())
                .singleElement()
                .asString()
                .contains("\"second.png\" is used in place of the page \"second.pvr.ccz\"");
        assertThat(codes(PLIST.replace("second.png", "renamed.png"))).containsExactly("other-page");
    }

    @Test
    void aPlistsRefusalNamesThePlaceAndTheCause() {
        assertRefused(PLIST.replace("frames", "animations"), "not a sprite sheet");
        assertRefused(
                PLIST.replace("{{4,0},{3,2}}", "{{4,0},{3,x}}"),
                "line 6: frames.two.frame: is \"{{4,0},{3,x}}\"; need 4 numbers");
        assertRefused(PLIST.replace("{0.5,-0.5}", "{NaN,0}"), "need 2 numbers");
        assertRefused(PLIST.replace("<key>frame</key>", "<key>fame</key>"), "frames.two: has no bounds");
        assertRefused(PLIST.replace("0 1 2", "0 1 3"), "of the 3 vertices");
        assertRefused(PLIST.replace("0 1 2", "0 1 two"), "need numbers with spaces");
        assertRefused(PLIST.replace("{0.5,-0.5}", "{1e9,0}"), "has an offset past the limit");
        assertRefused(PLIST.replace("{{4,0}", "{{-4,0}"), "has the bounds -4, 0, 3, 2");
    }

    @Test
    void findsAPageBesideTheSheetWhateverFoldersItsPathHas() throws AssetException {
        for (String path : List.of("examples/page.png", "out/art/PAGE.png", "out\\page.png", "C:\\art\\page.png")) {
            for (String text :
                    List.of(ATLAS.replace("page.png", path), JSON.replace("page.png", path.replace("\\", "\\\\")))) {
                Loaded<SpriteSheet> loaded = load(text);
                assertThat(loaded.warnings()).isEmpty();
                assertThat(loaded.asset().frames().get(0).page().width()).isEqualTo(8);
            }
        }
        assertRefused(
                ATLAS.replace("page.png", "day/page.png") + ATLAS.replace("page.png", "night/page.png"),
                "\"night/page.png\" was not found");
    }

    @Test
    void readsAnAtlassOriginAndATagThatPlaysBackwards() throws AssetException {
        SheetFrame frame =
                load("page.png\na\nbounds:0,0,4,4\norigin: 1, 3\n").asset().frame("a");
        assertThat(List.of(frame.pivotX(), frame.pivotY())).containsExactly(1.0, 1.0);
        assertThat(load(JSON.replace("pingpong", "reverse")).asset().frames("bounce"))
                .extracting(SheetFrame::name)
                .containsExactly("polygon", "turned", "trimmed");
        assertRefused(JSON.replace("[0, 1, 2]", "[0, 1]"), "a list of 3 vertex numbers");
    }

    @Test
    void warnsOfWhatItPassesOver() throws AssetException {
        assertThat(codes(ATLAS.replace("8, 4", "16, 8"))).containsExactly("page-size");
        assertThat(codes(ATLAS.replace("1, 0, 5, 3", "4, 0, 5, 3"))).containsExactly("clipped-frame");
        assertThat(codes(ATLAS + "jum")).containsExactly("empty-page");
        assertThat(codes(JSON.replace("\"to\": 2", "\"to\": 3"))).containsExactly("bad-tag");
    }

    @Test
    void aRefusalNamesThePlaceAndTheCause() {
        assertRefused(" \n", "the file is empty");
        assertRefused("Dear reader,\nhello\n", "not a sprite sheet");
        assertRefused("{\"frames\": []}", "has no frames");
        assertRefused(ATLAS.replace("page.png", "gone.png"), "line 1: the page \"gone.png\" was not found");
        assertRefused(ATLAS.replace("page.png", "broken.png"), "\"broken.png\" could not be read");
        assertRefused(ATLAS.replace("1, 1, 3, 2", "1, 1, 3"), "line 6: bounds is \"1, 1, 3\"; need 4 whole numbers");
        assertRefused(ATLAS.replace("4, 0, 3, 2", "4, 2, 3, 2"), "line 8: frame \"walk\" reaches outside its page");
        assertRefused(ATLAS.replace("true", "45"), "line 11: rotate is \"45\"");
        assertRefused(JSON.replace("[0, 1, 2]", "[0, 1, 3]"), "line 6: frames.polygon.triangles[0][2]: is 3");
        assertThatThrownBy(() -> load(ATLAS).asset().frame("wlak")).hasMessageContaining("did you mean \"walk\"");
        assertThatThrownBy(() -> load(ATLAS).asset().frame("walk", 2)).hasMessageContaining("has no index 2");
    }

    @Test
    void refusesDeclaredSizesPastTheLimits() {
        assertRefused(ATLAS.replace("5, 3", "2000000000, 2000000000"), "need 1 to 32768 a side");
        assertRefused(ATLAS.replace("5, 3", "32768, 32768"), "limit of 67108864 pixels");
        assertRefused("page.png\n" + "a\nbounds:0,0,1,1\noffsets:0,0,8192,8192\n".repeat(9), "pixels in all");
        assertRefused("page.png\n" + "a\nbounds:0,0,1,1\n".repeat(100_001), "limit of 100000 frames");
    }

    @Test
    void anyCutOrDamagedByteGivesASheetOrOurException() {
        SheetFuzzer.seeds().forEach(seed -> Damage.everyByte(seed, SheetFuzzer::fuzzerTestOneInput));
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> load(text))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("page.sheet: ")
                .hasMessageContaining(message);
    }

    private static List<String> codes(String text) throws AssetException {
        return load(text).warnings().stream().map(Problem::code).toList();
    }

    private static Loaded<SpriteSheet> load(String text) throws AssetException {
        return SheetFuzzer.load(text.getBytes(UTF_8));
    }

    /** The numbers of the page's pixels that a frame shows, with a dot for a transparent one. */
    private static String picture(SheetFrame frame) {
        int[] pixels = frame.image().pixels();
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < pixels.length; at++) {
            text.append(at == 0 ? "" : at % frame.width() == 0 ? " / " : " ");
            text.append(pixels[at] == 0 ? "." : Integer.toString(pixels[at] & 0xFF));
        }
        return text.toString();
    }
}
