package dev.karakuri.mmd.internal.build;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MaterialChange;
import dev.karakuri.animation.Morph;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.PackedMesh;
import dev.karakuri.mmd.internal.sections.PmxIndex;
import dev.karakuri.mmd.internal.sections.PmxSections;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Repairs and packs a document's morphs. Every morph keeps its index. */
final class MorphBuilder {
    private MorphBuilder() {}

    static void addAll(PmxSections model, RepairLog repairs, CharacterModel.Builder dest) {
        for (int i = 0; i < model.morphs.size(); i++) {
            PmxMorph morph = model.morphs.get(i);
            RepairLog.Numbers part = repairs.numbers("morph", i, morph.name);
            Morph.Kind kind = kindOf(morph.kind());
            Morph.Builder out = Morph.builder(morph.name, kind).englishName(morph.englishName);
            if (morph.kind() == PmxMorph.Kind.IMPULSE) {
                part.note("unsupported", "impulse morphs are kept, but do not play");
            }
            int least = kind == Morph.Kind.MATERIAL ? MaterialChange.ALL : 0;
            int count = PmxIndex.targetOf(morph.kind()).countIn(model);
            for (int entry = 0; entry < morph.entryCount() && kind != Morph.Kind.INERT; entry++) {
                int target = morph.target(entry);
                if (target < least || target >= count) {
                    part.note("bad-morph", "an entry names nothing; dropped the entry");
                } else if (kind == Morph.Kind.VERTEX) {
                    out.vertex(
                            target,
                            part.sane(morph.value(entry, 0)),
                            part.sane(morph.value(entry, 1)),
                            part.sane(morph.value(entry, 2)));
                } else {
                    addEntry(kind, target, morph.values(entry), part, out);
                }
            }
            dest.morph(out.build());
        }
        noteLoops(model.morphs, repairs);
    }

    /** Nothing that is drawn reads the second, third or fourth extra UV. */
    private static Morph.Kind kindOf(PmxMorph.Kind kind) {
        return switch (kind) {
            case GROUP -> Morph.Kind.GROUP;
            case VERTEX -> Morph.Kind.VERTEX;
            case BONE -> Morph.Kind.BONE;
            case UV -> Morph.Kind.UV;
            case EXTRA_UV_1 -> Morph.Kind.EXTRA_UV;
            case MATERIAL -> Morph.Kind.MATERIAL;
            case FLIP -> Morph.Kind.FLIP;
            case EXTRA_UV_2, EXTRA_UV_3, EXTRA_UV_4, IMPULSE -> Morph.Kind.INERT;
        };
    }

    private static void addEntry(
            Morph.Kind kind, int target, float[] values, RepairLog.Numbers part, Morph.Builder out) {
        switch (kind) {
            case UV, EXTRA_UV -> out.uv(target, part.sane(values[0]), part.sane(values[1]));
            case GROUP, FLIP -> out.member(target, part.sane(values[0]));
            case MATERIAL -> out.material(materialChange(target, values, part));
            case BONE -> {
                Quaternionf rotation = new Quaternionf(values[3], values[4], values[5], values[6]);
                // Exporters write four zeros for no rotation.
                if (!RepairLog.isRotation(rotation)) {
                    rotation.set(0, 0, 0, rotation.lengthSquared() == 0 ? 1 : part.replaced(1));
                }
                out.bone(target, part.sane(PackedMesh.get(values, 0, new Vector3f())), rotation);
            }
            case VERTEX, INERT -> {}
        }
    }

    private static MaterialChange materialChange(int material, float[] stored, RepairLog.Numbers part) {
        boolean adds = stored[0] != 0;
        float[] values = new float[PmxMorph.Kind.MATERIAL.valueCount() - 1];
        for (int i = 0; i < values.length; i++) {
            values[i] = part.sane(stored[1 + i], adds ? 0 : 1);
        }
        return (adds ? MaterialChange.adding(material) : MaterialChange.multiplying(material))
                .diffuse(values[0], values[1], values[2], values[3])
                .specular(values[4], values[5], values[6])
                .shininess(values[7])
                .ambient(values[8], values[9], values[10])
                .edgeColor(values[11], values[12], values[13], values[14])
                .edgeSize(values[15])
                .textureTint(values[16], values[17], values[18], values[19])
                .sphereTint(values[20], values[21], values[22], values[23])
                .toonTint(values[24], values[25], values[26], values[27])
                .build();
    }

    /** Playback ignores a member that leads back to its own group; this walk only tells the user so. */
    private static void noteLoops(List<PmxMorph> morphs, RepairLog repairs) {
        int[] nextEntry = new int[morphs.size()];
        boolean[] onPath = new boolean[morphs.size()];
        int[] path = new int[morphs.size()];
        for (int start = 0; start < morphs.size(); start++) {
            int depth = 0;
            path[0] = start;
            while (depth >= 0) {
                int index = path[depth];
                PmxMorph morph = morphs.get(index);
                onPath[index] =
                        PmxIndex.targetOf(morph.kind()) == PmxIndex.MORPH && nextEntry[index] < morph.entryCount();
                if (!onPath[index]) {
                    depth--;
                    continue;
                }
                int member = morph.target(nextEntry[index]++);
                if (member >= 0 && member < morphs.size() && onPath[member]) {
                    repairs.numbers("morph", index, morph.name)
                            .note("bad-morph", "the group contains itself; that member has no effect");
                } else if (member >= 0 && member < morphs.size()) {
                    path[++depth] = member;
                }
            }
        }
    }
}
