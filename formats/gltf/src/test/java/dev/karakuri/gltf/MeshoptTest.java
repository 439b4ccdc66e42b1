package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.container.ByteRange;
import dev.karakuri.gltf.internal.load.meshopt.Meshopt;
import dev.karakuri.testkit.Damage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Streams that meshoptimizer's encoder made of the values that each test expects. */
class MeshoptTest {
    static final String VERSION_0 = """
            oFVVVVUAAIAAgACAAIAAgACAAIAAgACAAIAAgACAAIAAgACAAIAAgACAAIAAgACAAIAAgACAAIAAgACAAIAAgACAAIAAVVVVVTAD
            wA9PUE9QTwA8APBQT1BPA8APAFBPUE88APADUE9QT1DADwA8T1BPUE8A8APAUE9QTw8APABQT1BP8APAD1BPUE9QTwA8APBQT1BP
            A8APAFBPUE88APADUE9QT1DADwA8T1BPUE8A8APAUE9QTw8APABQT1BP8APAD1BPUE9QTwA8APBQT1BPVVVVVSrq6uoFBQXq6urq
            BQUFBerq6uoFBQUF6urq6gUFBQXq6urqBQUFBerq6uoFBQUF6urq6gUFBQXq6urqBQUFBerq6uoFBQUF6urq6gUFBQXq6urqBQUF
            Berq6uoFBQUF6urq6gUFBQXq6urqBQUFBerq6uoFBQUF6urq6gUFBQWqqqqqAmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJl
            EmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUS
            ZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmX/////AFpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpa
            WlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpa
            WlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpa
            WlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlVVVVUqrqrqBASuq6q6BAQE
            q6rqrgQEBKrquqsEBASquq6qBATqrqrqBAQEuququgQEBK6q6q4EBASrqrqrBAQEququqgQE6rqrqgQEBLqrquoEBASuquq6BAQE
            q6q6rgQEBKrqrqsEBASququqBAQAAAAAAAAAAFVVVVUMzMzM/////////8zMzMz//////////8zMzMz//////////8zMzMz/////
            /////8zMzMz//////////8zMzMz//////////8zMzMz//////////8zMzMz//////////8zMzMz//////////8zMzMz/////////
            /8zMzMz//////////8zMzMz//////////8zMzMz//////////8zMzMz//////////8zMzMz//////////8zMzMz//////////1VV
            VVUISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhISEhIAAAAAAAAAAAX
            ERERAJ2dnZ2dnZ2dnZ2dnZ2dncAAAAC9gAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAAcAAAAA8vT08vT08vT08vT08vT0wAAA
            AEEHAAAAAG5ucG5wbnBucG5wbnBucMAAAAB/BwAAAADDw8PDwcPDw8PBw8PDwcPAAAAAiQGAAIAAAQPADwBQT1BPAerq6uAFBQUF
            AhJlEmUSZRIAA1paWlpaWlpaWlpaWlpaAAAB6q6q4AQEBAAAAczMzMD/////////AUhISEAAAAGAAAAAAAAAAAAAAAAAAAAAAAAA
            AAAAAAAoAAAAAAcAAAAAAAAAAAA=
            """;
    static final String VERSION_1 = """
            oVWnpgAAAAAAAAECAQECAgEBAgIBAQICAQECAgEBAgIBAQICAQECAgEBAgIBAQICAQECAgEBAgIBAQICAQECAgEBAgIBAQICAAAA
            AILBT1BPUE9gMFBPUE8YDFBPUE8Gg1BPUE9QwWBPUE9QTzAYUE9QTwwGUE9QT4PBUE9QT1BPYDBQT1BPGAxQT1BPBoNQT1BPUMFg
            T1BPUE8wGFBPUE8MBlBPUE+DwVBPUE9QT2AwUE9QT1VVVVUq6urqBQUF6urq6gUFBQXq6urqBQUFBerq6uoFBQUF6urq6gUFBQXq
            6urqBQUFBerq6uoFBQUF6urq6gUFBQXq6urqBQUFBerq6uoFBQUF6urq6gUFBQXq6urqBQUFBerq6uoFBQUF6urq6gUFBQXq6urq
            BQUFBerq6uoFBQUFqqqqqgJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUS
            ZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlEmUSZRJlAFpaWlpa
            WlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpa
            WlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpa
            WlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpa
            WlpaWlpaWlpaWlpaWlpaWlpaWlpaWlpaWlVVVVUqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq
            qqqqqqqqqqqqqqqqqqqqqqqqqqqqqgAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAw
            MDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAw
            FREREf7/nZ2dnZ2dnZ2dnZ2dnZ2dAQC9AQACAQACAQACAQACAQACAQACAQACBQAAAP7/8vT08vT08vT08vT08vT0AQBBBQAAAP7/
            bm5wbnBucG5wbnBucG5wAQB/BQAAAP7/w8PDw8HDw8PDwcPDw8HDAQCJVaemqQABAQICABgMUE9QTwHq6urgBQUFBQISZRJlEmUS
            AFpaWlpaWlpaWlpaWlpaAaqqqqACMDAwMDAwMAAAAQACAAAAAAAoAAAAAAcAAAAAAAAAAAAAARIA
            """;
    static final String TRIANGLES =
            "4f4eAB4AHgAe3g4GHgUeBB7eDgQeBB4EHv/+EPD/HgTwCv+yBMcBxwEAL8AMAgB2h1ZneKmGZYlomAFpAAA=";

    static ByteBuffer decode(byte[] stream, int count, int stride, String mode, String filter) throws AssetException {
        String view = "{\"count\": %d, \"byteStride\": %d, \"mode\": \"%s\", \"filter\": \"%s\"}"
                .formatted(count, stride, mode, filter);
        byte[] bytes = Meshopt.decode(
                JsonTree.parseExported(view.getBytes(StandardCharsets.UTF_8), "a"),
                new ByteRange(stream),
                new Budget("a", 0));
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] bytes(String base64) {
        return Base64.getMimeDecoder().decode(base64);
    }

    @ParameterizedTest
    @ValueSource(strings = {VERSION_0, VERSION_1})
    void attributesOfBothVersionsComeBackExactly(String stream) throws IOException {
        ByteBuffer out = decode(bytes(stream), 270, 16, "ATTRIBUTES", "NONE");
        for (int i = 0; i < 270; i++) {
            assertThat(out.getInt())
                    .isEqualTo((i >> 3) + ((i % 7 == 0 ? 40 : 0) << 8) + ((i & 3) << 16) + (((i * i) & 7) << 24));
            assertThat(out.getInt()).isEqualTo(((i * 301) & 0xFFFF) | (7 << 16));
            assertThat(out.getInt()).isEqualTo(((i >> 1) & 1) * 0x180);
            assertThat(out.getInt()).isEqualTo(i < 16 ? i * 0x9E3779B1 : i >> 5);
        }
    }

    @Test
    void trianglesComeBackInOrderFromAnyCorner() throws IOException {
        List<Integer> expected = new ArrayList<>();
        for (int v : new int[] {0, 1, 2, 3, 5, 6, 7, 8, 10, 11, 12, 13}) {
            expected.addAll(List.of(v, v + 5, v + 1, v + 1, v + 5, v + 6));
        }
        expected.addAll(List.of(300, 200, 100, 0, 1, 2, 2, 1, 3, 4, 5, 6, 900, 5, 901, 901, 5, 902, 902, 5, 901));
        ByteBuffer out = decode(bytes(TRIANGLES), expected.size(), 2, "TRIANGLES", "NONE");
        for (int at = 0; at < expected.size(); at += 3) {
            List<Integer> corners = Arrays.asList((int) out.getShort(), (int) out.getShort(), (int) out.getShort());
            Collections.rotate(corners, -corners.indexOf(expected.get(at)));
            assertThat(corners).isEqualTo(expected.subList(at, at + 3));
        }
    }

    @Test
    void aSequenceComesBack() throws IOException {
        int[] indices = new int[6];
        decode(bytes("0QAEwYsRBAUMAAAAAA=="), 6, 4, "INDICES", "NONE")
                .asIntBuffer()
                .get(indices);
        assertThat(indices).containsExactly(0, 1, 70_000, 2, 70_001, 5);
    }

    @ParameterizedTest
    @CsvSource({
        "OCTAHEDRAL, 4, 127, 0.02, 0.6 0 0.8 1 -0.48 0.6 -0.64 -1, oe8A7gC4AAQAAAAAAAAAAAAAAAAAAAAAAAAANgB/fwA=",
        "OCTAHEDRAL, 8, 32767, 0.001, 0.6 0 0.8 1 -0.48 0.6 -0.64 -1, of+6ALwAEQB3AAoABAAAAAAAAAAAAAAAAAAAbQMAAP8H/38AAQ==",
        "QUATERNION, 8, 32767, 0.001, 0 0.6 0 0.8 0.8 -0.36 0.48 0, of+6ACMACQC1AAEABQAAAAAAAAAAAAAAAAAAAADJBgAA/wcAAA==",
        "COLOR, 4, 255, 0.01, 1 0.5 0.25 1 0.1 0.9 0.3 0.4, of8ABQDvANAAlwAAAAAAAAAAAAAAAAAAAAAAAACQX/H/AA==",
        "COLOR, 8, 65535, 0.003, 1 0.5 0.25 1 0.1 0.9 0.3 0.4, ofv/ABkANgADALUABABlAAEAAAAAAAAAAAAAAAAAAEACfwHB//8DAAA=",
        "EXPONENTIAL, 16, 1, 0.000001, 1.5 -1000.25 0.001 0, oaqqqqoAAAAAAAAG7oAv+PeTGATkAAAA7QAAAAA="
    })
    void filtersAreUndone(String filter, int stride, int one, double tolerance, String values, String stream)
            throws IOException {
        String[] expected = values.split(" ", -1);
        ByteBuffer out = decode(bytes(stream), expected.length / 4, stride, "ATTRIBUTES", filter);
        int mask = filter.equals("COLOR") ? one : -1;
        for (String value : expected) {
            double stored =
                    stride == 16 ? out.getFloat() : (double) ((stride == 4 ? out.get() : out.getShort()) & mask);
            assertThat(stored / one).isCloseTo(Double.parseDouble(value), within(tolerance));
        }
    }

    @Test
    void aFileNeedsNoFallbackBuffer() throws IOException {
        byte[] stream = bytes("of+6ALwAEQB3AAoABAAAAAAAAAAAAAAAAAAAbQMAAP8H/38AAQ==");
        String json = """
                {'asset': {'version': '2.0'}, 'extensionsRequired': ['EXT_meshopt_compression'],
                 'buffers': [{'uri': '%s'}, {'uri': 'gone.bin', 'extensions': {'EXT_meshopt_compression': {'fallback': true}}}],
                 'bufferViews': [{'buffer': 1, 'byteLength': 16, 'byteStride': 8, 'extensions': {'EXT_meshopt_compression':
                   {'buffer': 0, 'byteLength': %d, 'byteStride': 8, 'count': 2, 'mode': 'ATTRIBUTES', 'filter': 'OCTAHEDRAL'}}}],
                 'accessors': [{'bufferView': 0, 'componentType': 5122, 'normalized': true, 'type': 'VEC3', 'count': 2},
                               {'componentType': 5126, 'type': 'SCALAR', 'count': 2}],
                 'nodes': [{}], 'animations': [{'samplers': [{'input': 1, 'output': 0}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]}
                """.formatted(GltfSample.dataUri(stream), stream.length).replace('\'', '"');
        CharacterModel model =
                GltfSample.load(json.getBytes(StandardCharsets.UTF_8)).asset();
        Puppet puppet = Puppet.of(model);
        puppet.play(model.clips().get(0));
        puppet.seek(1);
        assertThat(puppet.bone(0).position(new Vector3f()).distance(-0.48f, 0.6f, -0.64f))
                .isLessThan(0.002f);
    }

    @Test
    void damageGivesBytesOrOurException() {
        Damage.everyByte(bytes(VERSION_1), stream -> survive(stream, 270, 16, "ATTRIBUTES"));
        Damage.everyByte(bytes(TRIANGLES), stream -> survive(stream, 93, 2, "TRIANGLES"));
        assertThatThrownBy(() -> decode(bytes(VERSION_0), 2_000_000_000, 16, "ATTRIBUTES", "NONE"))
                .isInstanceOf(AssetException.class);
    }

    private static void survive(byte[] stream, int count, int stride, String mode) {
        try {
            assertThat(decode(stream, count, stride, mode, "NONE").capacity()).isEqualTo(count * stride);
        } catch (AssetException refused) {
            assertThat(refused.file()).isEqualTo("a");
        }
    }
}
