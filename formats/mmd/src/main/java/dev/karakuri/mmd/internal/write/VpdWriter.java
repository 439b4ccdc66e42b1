package dev.karakuri.mmd.internal.write;

import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.mmd.VmdBoneKey;
import dev.karakuri.mmd.VmdMorphKey;
import dev.karakuri.mmd.internal.sections.VpdSections;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes VPD: in CP932 if that can spell every name, else in UTF-8. */
public final class VpdWriter {
    private VpdWriter() {}

    public static void write(VpdSections pose, OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder(VpdSections.SIGNATURE + " file\r\n\r\n");
        text.append(checked(pose.modelName()) + ";\r\n" + pose.bones().size() + ";\r\n\r\n");
        for (int i = 0; i < pose.bones().size(); i++) {
            VmdBoneKey bone = pose.bones().get(i);
            text.append("Bone" + i + "{" + checked(bone.name) + "\r\n")
                    .append(statement(bone.offset.x, bone.offset.y, bone.offset.z))
                    .append(statement(bone.rotation.x, bone.rotation.y, bone.rotation.z, bone.rotation.w))
                    .append("}\r\n\r\n");
        }
        for (int i = 0; i < pose.morphs().size(); i++) {
            VmdMorphKey morph = pose.morphs().get(i);
            text.append("Morph" + i + "{" + checked(morph.name) + "\r\n" + statement(morph.weight) + "}\r\n\r\n");
        }
        boolean japanese = CodePages.CP932.newEncoder().canEncode(text);
        out.write(text.toString().getBytes(japanese ? CodePages.CP932 : StandardCharsets.UTF_8));
    }

    private static String checked(String name) {
        if (name.contains("//") || name.chars().anyMatch(letter -> "\r\n{};".indexOf(letter) >= 0)) {
            throw new IllegalArgumentException("name is " + Text.quote(name) + "; need one that VPD's syntax can hold");
        }
        return name;
    }

    private static String statement(float... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> Float.toString(values[i]))
                .collect(Collectors.joining(",", "  ", ";\r\n"));
    }
}
