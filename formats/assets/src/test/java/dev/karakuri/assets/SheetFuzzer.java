package dev.karakuri.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Jazzer target: any bytes give a sheet whose frames can all be cut, or our one exception. */
public final class SheetFuzzer {
    static final String ATLAS = """
            page.png
            size: 8, 4
            filter: Nearest, Nearest
            walk
              index: 1
              bounds: 1, 1, 3, 2
              offsets: 1, 0, 5, 3
            walk
              index: 0
              bounds: 4, 0, 3, 2
              rotate: true
            """;

    static final String LEGACY_ATLAS = """

            page.png
            size: 8, 4
            format: RGBA8888
            repeat: none
            walk
              rotate: false
              xy: 1, 1
              size: 3, 2
              orig: 5, 3
              offset: 1, 0
              index: 1
            walk
              rotate: true
              xy: 4, 0
              size: 3, 2
              orig: 3, 2
              offset: 0, 0
              index: 0
            """;

    static final String JSON = """
            {"frames": {
              "trimmed": {"frame": {"x": 1, "y": 1, "w": 3, "h": 2}, "pivot": {"x": 0.5, "y": 1}, "duration": 250,
                "spriteSourceSize": {"x": 1, "y": 0, "w": 3, "h": 2}, "sourceSize": {"w": 5, "h": 3}},
              "turned": {"frame": {"x": 4, "y": 0, "w": 3, "h": 2}, "rotated": true},
              "polygon": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2},
                "vertices": [[0, 0], [2, 0], [0, 2]], "triangles": [[0, 1, 2]]}},
             "meta": {"image": "page.png", "size": {"w": 8, "h": 4},
              "frameTags": [{"name": "bounce", "from": 0, "to": 2, "direction": "pingpong"}]}}
            """;

    static final String PLIST = """
            <?xml version="1.0" encoding="UTF-8"?>
            <plist version="1.0"><dict><key>frames</key><dict>
            <key>zero</key><dict><key>x</key><integer>1</integer><key>y</key><string>1</string>
             <key>width</key><real>3</real><key>height</key><real>2</real><key>offsetY</key><real>0.5</real>
             <key>originalWidth</key><real>-5</real><key>originalHeight</key><real>3</real></dict>
            <key>two</key><dict><key>frame</key><string>{{4,0},{3,2}}</string><key>rotated</key><true/>
             <key>offset</key><string>{0,0}</string><key>sourceSize</key><string>{4,2}</string>
             <key>sourceColorRect</key><string>{{1,0},{3,2}}</string></dict>
            <key>three</key><dict><key>textureRect</key><string>{{0,0},{2,2}}</string>
             <key>spriteSize</key><string>{2,2}</string><key>spriteOffset</key><string>{0.5,-0.5}</string>
             <key>spriteSourceSize</key><string>{3,3}</string><key>anchor</key><string>{1,0}</string>
             <key>vertices</key><string>1 1 3 1 1 3</string><key>triangles</key><string>0 1 2</string>
             <key>aliases</key><array><string>third</string></array></dict></dict>
            <key>metadata</key><dict><key>size</key><string>{8,4}</string>
             <key>textureFileName</key><string>second.png</string></dict></dict></plist>
            """;

    /** Opaque, with the number of each pixel in reading order as its blue. */
    private static final byte[] PAGE = Images.encodePng(ArgbImage.wrap(
            8, 4, IntStream.range(0, 32).map(at -> 0xFF000000 | at).toArray()));

    private SheetFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        try {
            for (SheetFrame frame : load(bytes).asset().frames()) {
                assertThat(frame.image().pixels().length).isEqualTo(frame.width() * frame.height());
            }
        } catch (AssetException refused) {
            assertThat(refused.file()).isEqualTo("page.sheet");
        }
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() {
        return Stream.of(ATLAS, LEGACY_ATLAS, JSON, PLIST)
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    static Loaded<SpriteSheet> load(byte[] sheet) throws AssetException {
        AssetSource source = name -> switch (name) {
            case "page.sheet" -> new ByteArrayInputStream(sheet);
            case "page.png", "second.png" -> new ByteArrayInputStream(PAGE);
            case "broken.png" -> new ByteArrayInputStream(PAGE, 0, 20);
            default -> null;
        };
        return SpriteSheet.load(source, "page.sheet");
    }
}
