package dev.karakuri.mmd.internal.sections;

import dev.karakuri.mmd.PmxDisplayGroup;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.PmxRigidBody;
import java.util.ArrayList;
import java.util.List;

/** What PMX and PMD files both hold. Each field means what that of its name in the documents does. */
public class ModelSections {
    public String name = "";
    public String englishName = "";
    public String comment = "";
    public String englishComment = "";
    public PackedMesh mesh = new PackedMesh(0);
    public List<PmxMorph> morphs = new ArrayList<>();
    public List<PmxDisplayGroup> displayGroups = new ArrayList<>();
    public List<PmxRigidBody> rigidBodies = new ArrayList<>();
    public List<PmxJoint> joints = new ArrayList<>();
}
