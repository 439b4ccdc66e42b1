package dev.karakuri.cli.input;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.mmd.PmxVertex;
import dev.karakuri.mmd.VmdDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Small files as people download them. */
public final class Downloads {
    public static final byte[] IMAGE = Images.encodePng(ArgbImage.wrap(2, 1, new int[] {0xFFFF0000, 0x2000FF00}));

    public static final String POSE = "Vocaloid Pose Data file\n\na.osm;\n1;\n\nBone0{左足ＩＫ\n1,2,3;\n0,0,0,1;\n}\n";

    private Downloads() {}

    /** One triangle on one bone, with a texture unless {@code texture} is empty. */
    public static PmxDocument model(String texture) {
        PmxDocument model = new PmxDocument();
        model.name = "旗";
        model.comment = "再配布禁止\r\n\u001B[2Jnot for sale";
        model.addBone("左足ＩＫ", -1, 0, 0, 0);
        PmxVertex vertex = new PmxVertex();
        for (int i = 0; i < 3; i++) {
            vertex.position.set(i, i % 2, 0);
            model.mesh.addVertex(vertex);
        }
        model.mesh.addTriangle(0, 1, 2);
        model.addMaterial("布").texture = model.addTexture(texture);
        return model;
    }

    /** Two keys for each of {@code bones}. */
    public static byte[] motion(String... bones) {
        VmdDocument motion = new VmdDocument();
        for (String bone : bones) {
            motion.addBoneKey(bone, 0, new Vector3f(1, 2, 3), new Quaternionf());
            motion.addBoneKey(bone, 30, new Vector3f(), new Quaternionf());
        }
        return motion.toBytes();
    }

    /** Writes a file below {@code folder}, and the folders that lead to it. */
    public static Path put(Path folder, String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    /** The codes of the problems in the report of one file. */
    public static List<String> codes(JsonNode report) {
        return report.get("problems").findValuesAsText("code");
    }
}
