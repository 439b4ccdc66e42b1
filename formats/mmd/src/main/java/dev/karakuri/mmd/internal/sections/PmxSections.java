package dev.karakuri.mmd.internal.sections;

import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.PmxMaterial;
import dev.karakuri.mmd.PmxSoftBody;
import java.util.ArrayList;
import java.util.List;

/** What a PMX file holds. Every kind of model is built from this. */
public final class PmxSections extends ModelSections {
    public float version = 2.0f;
    public boolean utf8;
    public List<String> textures = new ArrayList<>();
    public List<PmxMaterial> materials = new ArrayList<>();
    public List<PmxBone> bones = new ArrayList<>();
    public List<PmxSoftBody> softBodies = new ArrayList<>();

    /** The bytes of each kind of index in the file that was read. The writer uses no fewer. */
    public int[] indexWidths = {1, 1, 1, 1, 1, 1};
}
