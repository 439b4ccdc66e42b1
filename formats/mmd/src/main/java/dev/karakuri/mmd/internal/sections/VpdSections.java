package dev.karakuri.mmd.internal.sections;

import dev.karakuri.mmd.VmdBoneKey;
import dev.karakuri.mmd.VmdMorphKey;
import java.util.List;

/** What a VPD file holds. */
public record VpdSections(String modelName, List<VmdBoneKey> bones, List<VmdMorphKey> morphs) {
    public static final String SIGNATURE = "Vocaloid Pose Data";
}
