package dev.karakuri.gdxcollision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.AnimatedTiledMapTile;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.collision.BodyList;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.CollisionWorld;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Mover;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.testkit.Allocations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledCollisionTest {
    private static final int SIDE = 64;

    /** Tiles 1 to 4 are noise of 8 x 8, and 5 and 6 noise of 16 x 8 with an offset. */
    private static final String MAP = """
            <map orientation="orthogonal" width="8" height="8" tilewidth="8" tileheight="8">
             <tileset firstgid="1" name="small" tilewidth="8" tileheight="8">
              <image source="noise.png" width="16" height="16"/>TILES
             </tileset>
             <tileset firstgid="5" name="wide" tilewidth="16" tileheight="8">
              <tileoffset x="-3" y="2"/><image source="noise.png" width="16" height="16"/>
             </tileset>
             LAYERS
            </map>""";

    private final Random random = new Random(1);
    private final BodyList found = new BodyList();
    private Path folder;
    private Offscreen gl;
    private TiledMap map;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = temporary;
        gl = Offscreen.open();
        Pixmap noise = new Pixmap(16, 16, Pixmap.Format.RGBA8888);
        IntStream.range(0, 256)
                .filter(at -> random.nextInt(3) == 0)
                .forEach(at -> noise.drawPixel(at % 16, at / 16, -1));
        PixmapIO.writePNG(new FileHandle(folder.resolve("noise.png").toFile()), noise);
        noise.dispose();
    }

    @AfterEach
    void close() {
        map.dispose();
        gl.close();
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 1 / 8f})
    void collidesAsItIsDrawnThroughEveryFlipTurnOffsetAndFrame(float scale) throws IOException {
        String animated =
                "<tile id='0'><animation><frame tileid='1' duration='1'/><frame tileid='2' duration='1'/></animation></tile>";
        int[] small = IntStream.range(0, 64)
                .map(at -> at % 8 << 29 | random.nextInt(1, 5))
                .toArray();
        int[] wide = IntStream.range(0, 64)
                .map(at -> at % 7 == 0 ? at % 8 << 29 | random.nextInt(5, 7) : 0)
                .toArray();
        load(
                animated,
                layer("name='a'", "", small) + "<group name='g' offsetx='2' offsety='1'>"
                        + layer("name='b' offsety='2'", "", wide) + "</group>");
        TiledCollision level = TiledCollision.builder(map).unitScale(scale).build();
        CollisionWorld world = worldOf(level);
        OffscreenTarget target = gl.newTarget(SIDE, SIDE, 1);
        OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(map, scale);
        OrthographicCamera camera = new OrthographicCamera();
        camera.setToOrtho(false, SIDE * scale, SIDE * scale);
        renderer.setView(camera.combined, -100, -100, 300, 300);
        AnimatedTiledMapTile tile = (AnimatedTiledMapTile) map.getTileSets().getTile(1);
        for (int frame = 0; frame < 2; frame++) {
            // The other frame lasts no time, whatever the clock says.
            tile.setAnimationIntervals(frame == 0 ? new int[] {1000, 0} : new int[] {-1, 1000});
            target.bind();
            ScreenUtils.clear(Color.CLEAR);
            renderer.render();
            level.update();
            assertThat(tile.getCurrentFrameIndex()).isEqualTo(frame);
            Mask drawn = Mask.ofArgb(target.read(), SIDE, SIDE, 127);
            assertThat(drawn.count()).isBetween(1000, 3000);
            // A wide tile that is turned is squeezed, so that a pixel's centre lies between two of its own.
            Mask differs = Mask.of(
                    SIDE,
                    SIDE,
                    (x, y) -> drawn.isSolid(x, y) != isSolid(world, (x + 0.49) * scale, (SIDE - y - 0.49) * scale)
                            && drawn.isSolid(x, y) != isSolid(world, (x + 0.51) * scale, (SIDE - y - 0.51) * scale));
            assertThat(differs.count()).isZero();
        }
        assertThat(Allocations.whenWarm(4, level::update)).isZero();
        renderer.dispose();
        target.close();
    }

    @Test
    void aTilesShapesReplaceItsPixelsAndFollowItsCell() throws IOException {
        load(
                shapes(0, "<object x='0' y='8'><polygon points='0,0 8,-8 8,0'/></object>")
                        + shapes(
                                1,
                                "<object x='1' y='0' width='4' height='4'><ellipse/></object><object x='8' y='5' width='2' height='3' rotation='90'/><object x='3' y='7'><point/></object>")
                        + shapes(2, "<object x='0' y='2'><polyline points='0,0 4,0 8,4'/></object>"),
                layer("name='a'", "", 1, 1 << 31 | 1, 2, 1 << 29 | 2, 3, 4));
        assertThat(picture(
                        worldOf(TiledCollision.builder(map)
                                .unshapedTiles(UnshapedTiles.SOLID)
                                .build()),
                        48))
                .isEqualTo("""
                .......# #....... ..##.... ........ ........ ########
                ......## ##...... .####... .##..... ........ ########
                .....### ###..... .####... ####.... #####... ########
                ....#### ####.... ..##.... ####.... .....#.. ########
                ...##### #####... ........ .##..... ......#. ########
                ..###### ######.. .....### .....##. .......# ########
                .####### #######. .....### .....##. ........ ########
                ######## ######## ........ .....##. ........ ########
                """);
        TiledCollision level =
                TiledCollision.builder(map).unshapedTiles(UnshapedTiles.CLEAR).build();
        assertThat(level.grid().cell(5, 7)).isZero();
        ((TiledMapTileLayer) map.getLayers().get("a"))
                .getCell(5, 7)
                .setTile(map.getTileSets().getTile(1));
        level.refresh(5, 7);
        assertThat(level.grid().cell(5, 7)).isEqualTo(level.grid().cell(0, 7));
    }

    @Test
    void propertiesAndNamesChooseWhatIsSolid() throws IOException {
        load(
                "<tile id='1'>" + property("solid", "false") + "</tile><tile id='2'>" + property("oneWay", "true")
                        + "</tile>",
                layer("name='ground' visible='0'", "", 1, 2, 3)
                        + layer("name='sky' parallaxx='0.5'", "", 0, 0, 0, 1)
                        + "<group name='decor'>" + property("solid", "false") + layer("name='weeds'", "", 0, 0, 0, 0, 1)
                        + "</group>"
                        + layer("name='planks'", property("oneWay", "true"), 0, 0, 0, 0, 0, 1));
        TiledCollision.Builder builder = TiledCollision.builder(map).unshapedTiles(UnshapedTiles.SOLID);
        assertThat(kinds(worldOf(builder.build()))).isEqualTo("#.-..-");
        assertThat(kinds(worldOf(builder.layers("sky", "decor").build()))).isEqualTo("...##.");
        assertThatThrownBy(() -> builder.layers("grund").build())
                .hasMessageContaining("named grund; the map has [ground, sky, decor, weeds, planks]");
        assertThatThrownBy(() -> builder.unitScale(0)).hasMessageContaining("unitScale is 0");
        map.getLayers().add(new TiledMapTileLayer(2, 2, 4, 4));
        assertThatThrownBy(() -> TiledCollision.of(map)).hasMessageContaining("has cells of 4 x 4");
        map.getProperties().put("orientation", "isometric");
        assertThatThrownBy(() -> TiledCollision.of(map)).hasMessageContaining("the map is isometric");
    }

    @Test
    void anObjectOfAnObjectLayerBecomesAPlacement() throws IOException {
        load(
                "",
                "<objectgroup name='o'><object x='8' y='16' width='24' height='8'/><object name='start' x='1' y='1'/><object width='99999' height='1'/></objectgroup>");
        TiledCollision level = TiledCollision.builder(map).unitScale(0.5).build();
        var objects = map.getLayers().get("o").getObjects();
        assertThat(level.place(objects.get(0)).bounds(new Box())).hasToString("Box[4.0, 20.0, 12.0 x 4.0]");
        assertThatThrownBy(() -> level.place(objects.get(1))).hasMessageContaining("start has no area");
        assertThatThrownBy(() -> level.place(objects.get(2))).hasMessageContaining("spans 99999");
    }

    @Test
    void anObjectFollowsItsLayerAndATileObjectItsFlipScaleAndTurn() throws IOException {
        load(
                shapes(0, "<object x='0' y='0' width='2' height='4'/>") + "<tile id='1'>" + property("solid", "false")
                        + "</tile>",
                """
                <group offsetx='100'><objectgroup name='o' offsety='10'>
                 <object x='8' y='16' width='24' height='8'/>
                 <object gid='1' x='8' y='32' width='8' height='8'/>
                 <object gid='2147483649' x='8' y='32' width='16' height='24'/>
                 <object gid='1' x='8' y='32' width='16' height='8' rotation='90'/>
                 <object gid='2' x='8' y='32' width='8' height='8'/>
                </objectgroup></group>""");
        TiledCollision level = TiledCollision.builder(map).unitScale(2).build();
        var objects =
                ((MapGroupLayer) map.getLayers().get(0)).getLayers().get("o").getObjects();
        assertThat(IntStream.range(0, 4)
                        .mapToObj(i ->
                                level.place(objects.get(i)).bounds(new Box()).toString()))
                .containsExactly(
                        "Box[216.0, 60.0, 48.0 x 16.0]",
                        "Box[216.0, 52.0, 4.0 x 8.0]",
                        "Box[240.0, 68.0, 8.0 x 24.0]",
                        "Box[224.0, 36.0, 8.0 x 8.0]");
        assertThat(level.place(objects.get(4)).mask().count()).isZero();
        assertThatThrownBy(() -> TiledCollision.builder(map).layers("o").build())
                .hasMessageContaining("For an object layer");
    }

    @ParameterizedTest
    @CsvSource({"value=\"\", -", "value=\" Yes\", -", "type=\"int\" value=\"1\", -", "type=\"int\" value=\"0\", #"})
    void aPropertyMayBeOfAnyType(String attributes, char kind) throws IOException {
        load(
                "<tile id='0'><properties><property name='solid' value=''/><property name='oneWay' " + attributes
                        + "/></properties></tile>",
                layer("name='a'", "", 1));
        assertThat(kinds(worldOf(TiledCollision.builder(map)
                        .unshapedTiles(UnshapedTiles.SOLID)
                        .build())))
                .isEqualTo(kind + ".....");
    }

    @Test
    void aRefusalNamesTheTileAndItsLayer() throws IOException {
        load("", layer("name='far' offsetx='800'", "", 3));
        assertThatThrownBy(() -> TiledCollision.of(map)).hasMessageContainingAll("the tile 3 in the layer far", "32");
        map.getTileSets().getTile(3).getProperties().put("solid", "top");
        assertThatThrownBy(() -> TiledCollision.of(map))
                .hasMessage("the tile 3 in the layer far: the property solid is top; need true or false");
    }

    @Test
    void aFrameThatIsNotSolidMakesAPlatformBlink() throws IOException {
        load(
                "<tile id='0'><animation><frame tileid='0' duration='1'/><frame tileid='1' duration='1'/></animation></tile><tile id='1'>"
                        + property("solid", "false") + "</tile>",
                layer("name='a'", "", 1));
        TiledCollision level =
                TiledCollision.builder(map).unshapedTiles(UnshapedTiles.SOLID).build();
        for (int frame = 0; frame < 2; frame++) {
            ((AnimatedTiledMapTile) map.getTileSets().getTile(1))
                    .setAnimationIntervals(frame == 0 ? new int[] {1000, 0} : new int[] {-1, 1000});
            level.update();
            assertThat(isSolid(worldOf(level), 4, 60)).isEqualTo(frame == 0);
        }
    }

    @Test
    void readsExternalTileSetsWithMarginsAndCollectionsOfLargeImages() throws IOException {
        Files.writeString(folder.resolve("spaced.tsx"), """
                <tileset name="spaced" tilewidth="6" tileheight="6" margin="1" spacing="2" tilecount="4" columns="2">
                 <image source="noise.png" width="16" height="16"/>
                </tileset>""");
        load("", """
                <tileset firstgid="7" source="spaced.tsx"/>
                <tileset firstgid="11" name="props" tilewidth="16" tileheight="16" columns="0">
                 <tile id="4"><image source="noise.png" width="16" height="16"/></tile>
                </tileset>""" + layer("name='a'", "", 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 15));
        CollisionWorld world = worldOf(TiledCollision.of(map));
        Pixmap noise = new Pixmap(new FileHandle(folder.resolve("noise.png").toFile()));
        for (int at = 0; at < 256; at++) {
            int x = at % 16;
            int y = at / 16;
            assertThat(isSolid(world, 16.5 + x, 63.5 - y)).isEqualTo(noise.getPixel(x, y) != 0);
            assertThat(isSolid(world, 0.5 + x, 61.5 - y))
                    .isEqualTo(x < 6 && y < 6 && noise.getPixel(9 + x, 9 + y) != 0);
        }
        noise.dispose();
    }

    /** For each of the first cells, whether it stops a jump, only a fall, or nothing. */
    private String kinds(CollisionWorld world) {
        StringBuilder kinds = new StringBuilder();
        for (int column = 0; column < 6; column++) {
            Mover mover = Mover.platformer(world, world.add(Box.of(8 * column + 2, 40, 4, 4)))
                    .up(0, 1)
                    .build();
            mover.move(0, 40, 1);
            boolean stopsAJump = mover.isOnCeiling();
            mover.move(0, -40, 1);
            kinds.append(stopsAJump ? '#' : mover.isOnFloor() ? '-' : '.');
        }
        return kinds.toString();
    }

    private String picture(CollisionWorld world, int width) {
        StringBuilder picture = new StringBuilder();
        for (int at = 0; at < 8 * width; at++) {
            int row = at / width;
            picture.append(isSolid(world, at % width + 0.5, SIDE - 0.5 - row) ? '#' : '.');
            picture.append((at + 1) % width == 0 ? "\n" : at % 8 == 7 ? " " : "");
        }
        return picture.toString();
    }

    private boolean isSolid(CollisionWorld world, double x, double y) {
        return world.queryPoint(x, y, CollisionWorld.ALL_LAYERS, found).size() > 0;
    }

    private static CollisionWorld worldOf(TiledCollision level) {
        CollisionWorld world = new CollisionWorld();
        world.add(level.grid());
        return world;
    }

    private void load(String tiles, String layers) throws IOException {
        Path file = Files.writeString(
                folder.resolve("map.tmx"), MAP.replace("TILES", tiles).replace("LAYERS", layers));
        map = new TmxMapLoader(FileHandle::new).load(file.toString());
    }

    private static String layer(String attributes, String properties, int... cells) {
        String csv = Arrays.stream(Arrays.copyOf(cells, 64))
                .mapToObj(Integer::toUnsignedString)
                .collect(Collectors.joining(","));
        return "<layer width='8' height='8' " + attributes + ">" + properties + "<data encoding='csv'>" + csv
                + "</data></layer>";
    }

    private static String shapes(int id, String objects) {
        return "<tile id='" + id + "'><objectgroup>" + objects + "</objectgroup></tile>";
    }

    private static String property(String name, String value) {
        return "<properties><property name='" + name + "' type='bool' value='" + value + "'/></properties>";
    }
}
