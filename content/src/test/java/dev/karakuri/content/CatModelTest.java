package dev.karakuri.content;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RayHit;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.assets.Loaded;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.PmxMaterial;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.PmxVertex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;

class CatModelTest {
    private static final PmxDocument DOCUMENT = Cat.modelDocument();
    private static final Loaded<CharacterModel> LOADED = Mmd.build(DOCUMENT, Cat.images());
    private static final CharacterModel MODEL = LOADED.asset();
    private static final SkinnedMesh MESH = MODEL.mesh();

    @Test
    void needsNoRepairAndHasAllItsImages() {
        assertEquals(List.of(), LOADED.warnings());
        assertEquals(MODEL.textureNames(), LOADED.images().keySet());
    }

    @Test
    void isTheSameEveryTimeAndSurvivesAFile() throws IOException {
        byte[] bytes = DOCUMENT.toBytes();
        assertArrayEquals(bytes, Cat.modelDocument().toBytes());
        Loaded<PmxDocument> read = PmxDocument.read(bytes, "cat.pmx");
        assertEquals(List.of(), read.warnings());
        assertEquals(2.0f, read.asset().version);
        assertArrayEquals(bytes, read.asset().toBytes());
    }

    @Test
    void standsOnTheGroundWithinItsBudget() {
        Vector3f min = new Vector3f(Float.MAX_VALUE);
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        for (int vertex = 0; vertex < MESH.vertexCount(); vertex++) {
            min.min(position(vertex));
            max.max(position(vertex));
        }
        assertEquals(0, min.y * CharacterModel.METRES_PER_UNIT, 0.003);
        assertEquals(1.2, max.y * CharacterModel.METRES_PER_UNIT, 0.03);
        assertTrue(MESH.triangleCount() <= 20_000, MESH.triangleCount() + " triangles");
    }

    @Test
    void hasTheStandardNames() {
        List<String> bones = new ArrayList<>(List.of("全ての親", "センター", "グルーブ", "上半身", "上半身2", "下半身", "首", "頭", "両目"));
        for (String part : List.of("目", "肩", "腕", "腕捩", "ひじ", "手捩", "手首", "足", "ひざ", "足首", "つま先", "足ＩＫ", "つま先ＩＫ")) {
            bones.addAll(List.of("左" + part, "右" + part));
        }
        bones.forEach(name -> assertTrue(MODEL.findBone(name) >= 0, name));
        for (String name : List.of("まばたき", "笑い", "ウィンク", "ウィンク右", "あ", "い", "う", "え", "お")) {
            assertTrue(MODEL.findMorph(name) >= 0, name);
        }
        assertEquals(4, MODEL.ikChains().size());
        DOCUMENT.bones.forEach(bone -> assertFalse(bone.englishName.isEmpty(), bone.name));
        DOCUMENT.morphs.forEach(morph -> assertFalse(morph.englishName.isEmpty(), morph.name));
    }

    @Test
    void weightsAddUpAndStayOnTheirOwnSide() {
        PmxVertex vertex = new PmxVertex();
        for (int index = 0; index < MESH.vertexCount(); index++) {
            DOCUMENT.mesh.vertex(index, vertex);
            float total = 0;
            for (int i = 0; i < 4; i++) {
                total += vertex.weights[i];
                if (vertex.weights[i] > 0 && Math.abs(vertex.position.x) > 1.5) {
                    String name = DOCUMENT.bones.get(vertex.bones[i]).name;
                    assertFalse(name.startsWith(vertex.position.x > 0 ? "右" : "左"), name + " at " + vertex.position);
                }
            }
            assertEquals(1, total, 1e-5);
            assertEquals(1, vertex.normal.length(), 1e-5);
        }
    }

    /** The cheeks' tufts share the head's material, and are shells of their own. */
    @Test
    void theSkinIsOneClosedSurfaceFromEyesToToes() {
        Map<Vector3i, List<Vector3i>> edges = new HashMap<>();
        for (int[] triangle : triangles("head", "body", "eye whites")) {
            for (int i = 0; i < 3; i++) {
                edges.computeIfAbsent(welded(triangle[i]), key -> new ArrayList<>())
                        .add(welded(triangle[(i + 1) % 3]));
            }
        }
        List<Vector3i> reached =
                new ArrayList<>(List.of(welded(triangles("body").get(0)[0])));
        Set<Vector3i> seen = new HashSet<>(reached);
        int halfEdges = 0;
        for (int next = 0; next < reached.size(); next++) {
            Vector3i from = reached.get(next);
            for (Vector3i to : edges.get(from)) {
                halfEdges++;
                assertEquals(1, edges.get(to).stream().filter(from::equals).count(), from + " to " + to);
                if (seen.add(to)) {
                    reached.add(to);
                }
            }
        }
        assertEquals(2, seen.size() - halfEdges / 2 + halfEdges / 3, "the Euler characteristic of a sphere");
        for (String material : List.of("body", "eye whites")) {
            triangles(material).forEach(triangle -> assertTrue(seen.contains(welded(triangle[0])), material));
        }
    }

    /** One that did not would show as a speck of outline. */
    @Test
    void everyTriangleOfTheSkinFacesOutward() {
        for (int[] triangle : triangles("head", "body", "irises", "pads")) {
            Vector3f corner = position(triangle[0]);
            Vector3f facing = position(triangle[1])
                    .sub(corner)
                    .cross(position(triangle[2]).sub(corner));
            Vector3f normals = new Vector3f();
            for (int vertex : triangle) {
                normals.add(MESH.normal(vertex, new Vector3f()));
            }
            assertTrue(facing.dot(normals) > 0, "at " + corner);
        }
    }

    @Test
    void morphsMoveOnlyTheFace() {
        for (PmxMorph morph : DOCUMENT.morphs) {
            float furthest = 0;
            for (int entry = 0; entry < morph.entryCount(); entry++) {
                Vector3f at = position(morph.target(entry));
                assertTrue(at.y > 10 && at.z < 0, morph.name + " at " + at);
                furthest = Math.max(furthest, new Vector3f(morph.values(entry)).length());
            }
            assertTrue(furthest > 0.05 && furthest < 1.5, morph.name + " moves " + furthest);
        }
    }

    @Test
    void lidsCoverTheEyesAndVowelsOpenTheMouth() {
        assertEquals(List.of("irises", "irises"), List.of(seen(null, 1.1f, 11.6f), seen(null, -1.1f, 11.6f)));
        assertEquals(List.of("head", "head"), List.of(seen("まばたき", 1.1f, 11.7f), seen("まばたき", -1.1f, 11.7f)));
        assertEquals(List.of("head", "irises"), List.of(seen("ウィンク", 1.1f, 11.5f), seen("ウィンク", -1.1f, 11.5f)));
        assertEquals("head", seen(null, 0.01f, 10.6f));
        for (String vowel : List.of("あ", "い", "う", "え", "お")) {
            assertEquals("mouth", seen(vowel, 0.01f, 10.6f), vowel);
        }
    }

    @Test
    void irisesFollowTheEyeBone() {
        Puppet puppet = Puppet.of(MODEL);
        puppet.bone("両目").setLocalRotation(new Quaternionf().rotateY(-0.35f));
        puppet.update(0);
        for (int[] triangle : triangles("irises")) {
            float x = puppet.skin()
                    .vertices()[
                    triangle[0] * puppet.skin().stride() + puppet.skin().positionOffset()];
            assertEquals(0.22, x - position(triangle[0]).x, 0.1);
        }
    }

    @Test
    void irisesStayBetweenTheWhitesAndTheLidsInAHardStare() {
        for (int direction = 0; direction < 8; direction++) {
            float down = (float) Math.sin(direction * Math.PI / 4);
            float left = (float) Math.cos(direction * Math.PI / 4);
            Puppet puppet = Puppet.of(MODEL);
            puppet.bone("両目").setLocalRotation(new Quaternionf().rotateAxis(-0.6f, down, left, 0));
            for (float x : new float[] {1.1f, -1.1f}) {
                assertEquals(
                        "irises", seenOn(puppet, x + 0.25f * left, 11.72f - 0.25f * down), "direction " + direction);
            }
            puppet.morph("まばたき").setWeight(1);
            for (float x : new float[] {1.1f, -1.1f}) {
                assertEquals("head", seenOn(puppet, x + 0.5f * left, 11.9f - 0.2f * down), "direction " + direction);
            }
        }
    }

    /** The material that shows at a point of the front view. */
    private static String seen(String morph, float x, float y) {
        Puppet puppet = Puppet.of(MODEL);
        if (morph != null) {
            puppet.morph(morph).setWeight(1);
        }
        return seenOn(puppet, x, y);
    }

    private static String seenOn(Puppet puppet, float x, float y) {
        puppet.update(0);
        RayHit hit = new RayHit();
        Vector3f from = new Vector3f(x, y, 20).mul(CharacterModel.METRES_PER_UNIT);
        assertTrue(puppet.skin().raycast(from, new Vector3f(0, 0, -1), hit));
        return DOCUMENT.materials.get(hit.material()).englishName;
    }

    private static List<int[]> triangles(String... materials) {
        List<int[]> triangles = new ArrayList<>();
        int[] indices = DOCUMENT.mesh.indices();
        int at = 0;
        for (PmxMaterial material : DOCUMENT.materials) {
            for (int end = at + material.indexCount; at < end; at += 3) {
                if (List.of(materials).contains(material.englishName)) {
                    triangles.add(new int[] {indices[at], indices[at + 1], indices[at + 2]});
                }
            }
        }
        return triangles;
    }

    private static Vector3f position(int vertex) {
        return MESH.position(vertex, new Vector3f());
    }

    private static Vector3i welded(int vertex) {
        Vector3f scaled = position(vertex).mul(4096);
        return new Vector3i(Math.round(scaled.x), Math.round(scaled.y), Math.round(scaled.z));
    }
}
