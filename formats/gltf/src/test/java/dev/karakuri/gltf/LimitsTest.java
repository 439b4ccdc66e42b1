package dev.karakuri.gltf;

import static dev.karakuri.gltf.GltfSample.MESH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.AssetException;
import dev.karakuri.testkit.Damage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Damaged and hostile files. */
class LimitsTest {
    /** A number in JSON, which is not part of a name. */
    private static final Pattern NUMBER = Pattern.compile("(?<=[ \\[])-?[\\d.]+(?=[,\\]}])");

    private static String times(int count, String element) {
        return Collections.nCopies(count, element).toString();
    }

    @Test
    void aGlbCutAnywhereIsRefused() {
        byte[] good = SkinAndClipTest.skinnedFile();
        for (int length = 0; length < good.length; length++) {
            byte[] cut = Arrays.copyOf(good, length);
            assertThatThrownBy(() -> GltfSample.load(cut)).isInstanceOf(AssetException.class);
        }
    }

    @Test
    void anyDamagedByteGivesAModelOrOurException() {
        Damage.everyByte(SkinAndClipTest.skinnedFile(), GltfFuzzer::fuzzerTestOneInput);
    }

    /** A damaged byte nearly always breaks the JSON, so this changes whole values. */
    @Test
    void anyWrongValueGivesAModelOrOurException() throws IOException {
        for (byte[] seed : GltfFuzzer.seeds()) {
            ByteBuffer header = ByteBuffer.wrap(seed).order(ByteOrder.LITTLE_ENDIAN);
            int length = header.getInt(12);
            String uri = GltfSample.dataUri(Arrays.copyOfRange(seed, 28 + length, seed.length));
            String json = new String(seed, 20, length, StandardCharsets.UTF_8)
                    .replace("\"buffers\": [{", "\"buffers\": [{\"uri\": \"" + uri + "\", ");
            Matcher number = NUMBER.matcher(json);
            while (number.find()) {
                for (String wrong : List.of("-1", "0", "3", "2147483647", "3e38", "1e-30", "[]", "null")) {
                    String changed = json.substring(0, number.start()) + wrong + json.substring(number.end());
                    try {
                        GltfFuzzer.fuzzerTestOneInput(changed.getBytes(StandardCharsets.UTF_8));
                    } catch (RuntimeException | AssertionError e) {
                        throw new AssertionError(
                                wrong + " after " + json.substring(Math.max(0, number.start() - 60), number.start()),
                                e);
                    }
                }
            }
        }
    }

    @Test
    void hugeCountsAreRefusedBeforeAnythingIsMadeForThem() {
        String one = MESH + ", 'nodes': [{'mesh': 0}]";
        GltfSample empty = new GltfSample().accessor("'componentType': 5126, 'type': 'VEC3', 'count': 2000000000");
        assertThatThrownBy(() -> empty.load(one))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("limit of 256 MiB");
        GltfSample cut = new GltfSample()
                .view(new byte[36], "")
                .accessor("'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 2000000000");
        assertThatThrownBy(() -> cut.load(one))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("accessors[0]", "has 36");
    }

    @Test
    void whatIsUsedOverAndOverCountsEachTime() {
        GltfSample sample = new GltfSample().accessor("'componentType': 5126, 'type': 'VEC3', 'count': 30000");
        assertThatThrownBy(() -> sample.load(MESH + ", 'nodes': " + times(1000, "{'mesh': 0}")))
                .hasMessageContaining("counting each use");
        String targets = "'meshes': [{'primitives': [{'attributes': {}, 'targets': " + times(1000, "{}") + "}]}]";
        assertThatThrownBy(() -> sample.load(targets + ", 'nodes': " + times(1000, "{'mesh': 0}")))
                .hasMessageContaining("counting each use");
    }

    @Test
    void manyMeshesOnOneLargeAccessorCostOnlyWhatTheyUse() throws IOException {
        int meshes = 500;
        CharacterModel model = new GltfSample()
                .accessor("'componentType': 5126, 'type': 'VEC3', 'count': 1000000")
                .whole(GltfSample.UNSIGNED_INT, "SCALAR", 0, 5, 999_999)
                .model("'meshes': "
                        + times(meshes, "{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 0}, 'indices': 1}]}")
                        + ", 'nodes': "
                        + IntStream.range(0, meshes)
                                .mapToObj(mesh -> "{'mesh': " + mesh + "}")
                                .toList());
        assertThat(model.mesh().vertexCount()).isEqualTo(3 * meshes);
    }

    @Test
    void aVeryDeepTreeOfOneNameLoads() throws IOException {
        int depth = 20_000;
        String chain = IntStream.range(1, depth)
                .mapToObj(child -> "{'name': 'n', 'translation': [0, 0, 0.08], 'children': [" + child + "]}")
                .collect(Collectors.joining(","));
        CharacterModel model = GltfSample.triangle()
                .model(MESH + ", 'scenes': [{'nodes': [0]}], 'nodes': [" + chain + ", {'mesh': 0}]");
        assertThat(Posed.vertices(model).get(0).z).isCloseTo(0.08f * (depth - 1), within(0.01f));
    }
}
