package dev.karakuri.mmd.internal.sections;

import dev.karakuri.mmd.PmdBone;
import dev.karakuri.mmd.PmdIkChain;
import dev.karakuri.mmd.PmdMaterial;
import java.util.ArrayList;
import java.util.List;

/** What a PMD file holds. */
public final class PmdSections extends ModelSections {
    public List<PmdMaterial> materials = new ArrayList<>();
    public List<PmdBone> bones = new ArrayList<>();
    public List<PmdIkChain> ikChains = new ArrayList<>();
    public List<String> toonTextures = new ArrayList<>();
}
