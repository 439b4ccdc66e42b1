package dev.karakuri.mmd.internal.convert;

import dev.karakuri.mmd.PmdBone;
import dev.karakuri.mmd.PmdIkChain;
import dev.karakuri.mmd.PmdMaterial;
import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.PmxDisplayGroup;
import dev.karakuri.mmd.PmxJoint;
import dev.karakuri.mmd.PmxMaterial;
import dev.karakuri.mmd.PmxMorph;
import dev.karakuri.mmd.PmxRigidBody;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.PmdBoneTypes;
import dev.karakuri.mmd.internal.sections.PmdSections;
import dev.karakuri.mmd.internal.sections.PmxCodes;
import dev.karakuri.mmd.internal.sections.PmxSections;
import dev.karakuri.mmd.internal.sections.StockToons;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3f;

/** Says in PMX's terms what a PMD document means. Faults that PMX can hold too are left for the builder to repair. */
public final class PmdConverter {
    private static final float NO_SHADOW_ALPHA = 0.98f;

    private final PmdSections pmd;
    private final PmxSections pmx = new PmxSections();
    private final TextureList textures = new TextureList(pmx.textures);
    private final Predicate<String> hasFile;
    private final RepairLog repairs;

    private PmdConverter(PmdSections pmd, Predicate<String> hasFile, RepairLog repairs) {
        this.pmd = pmd;
        this.hasFile = hasFile;
        this.repairs = repairs;
    }

    /** All but the IK chains, which PMX holds differently. The two share their mesh. */
    public static PmxSections withoutIk(PmdSections pmd, Predicate<String> hasFile, RepairLog repairs) {
        return new PmdConverter(pmd, hasFile, repairs).convert();
    }

    /** Makes {@code dest} the goal of {@code chain}. */
    public static PmxBone setIk(PmdSections pmd, PmdIkChain chain, PmxBone dest) {
        dest.setIk(chain.effector, chain.iterations, 4 * chain.stepLimit);
        for (int link : chain.links) {
            String name = isBone(pmd, link) ? pmd.bones.get(link).name : "";
            boolean knee = name.equals("左ひざ") || name.equals("右ひざ");
            dest.ikLinks.add(knee ? PmxBone.IkLink.knee(link) : new PmxBone.IkLink(link));
        }
        return dest;
    }

    /** The chains that belong to a bone. */
    public static List<PmdIkChain> ownedChains(PmdSections pmd, RepairLog repairs) {
        List<PmdIkChain> owned = new ArrayList<>();
        for (int i = 0; i < pmd.ikChains.size(); i++) {
            if (isBone(pmd, pmd.ikChains.get(i).goal)) {
                owned.add(pmd.ikChains.get(i));
            } else {
                repairs.note("bad-ik", "IK chain " + i, "the IK goal is not a bone; dropped the chain");
            }
        }
        return owned;
    }

    private static boolean isBone(PmdSections pmd, int index) {
        return index >= 0 && index < pmd.bones.size();
    }

    private PmxSections convert() {
        pmx.name = pmd.name;
        pmx.englishName = pmd.englishName;
        pmx.comment = pmd.comment;
        pmx.englishComment = pmd.englishComment;
        pmx.mesh = pmd.mesh;
        pmd.materials.forEach(material -> pmx.materials.add(material(material)));
        pmd.bones.forEach(bone -> pmx.bones.add(bone(bone)));
        pmd.morphs.stream().skip(1).forEach(morph -> pmx.morphs.add(morph(morph, pmd.morphs.get(0))));
        displayGroups();
        pmd.rigidBodies.forEach(body -> pmx.rigidBodies.add(rigidBody(body)));
        pmd.joints.forEach(joint -> pmx.joints.add(joint(joint)));
        return pmx;
    }

    private PmxMaterial material(PmdMaterial old) {
        PmxMaterial material = new PmxMaterial("材質" + (pmx.materials.size() + 1));
        material.diffuse.set(old.diffuse);
        material.specular.set(old.specular);
        material.shininess = old.shininess;
        material.ambient.set(old.ambient);
        material.indexCount = old.indexCount;
        material.flags = (old.diffuse.w < 1 ? PmxMaterial.TWO_SIDED : 0)
                | (old.edge ? PmxMaterial.EDGE | PmxMaterial.GROUND_SHADOW : 0)
                | (old.diffuse.w == NO_SHADOW_ALPHA ? 0 : PmxMaterial.CASTS_SHADOW | PmxMaterial.RECEIVES_SHADOW);
        textures.assign(old.textures, material);
        if (old.toon >= 0 && old.toon < StockToons.COUNT) {
            String path =
                    old.toon < pmd.toonTextures.size() ? pmd.toonTextures.get(old.toon) : StockToons.path(old.toon + 1);
            int stock = StockToons.numberOf(path);
            material.sharedToon = stock > 0 && !hasFile.test(path);
            material.toon = material.sharedToon ? stock - 1 : path.isBlank() ? -1 : textures.indexOf(path);
        } else if (old.toon != -1) {
            repairs.note(
                    "bad-material",
                    "material " + pmx.materials.size(),
                    "the toon ramp does not exist; drawn without one");
        }
        return material;
    }

    private PmxBone bone(PmdBone old) {
        PmxBone bone = new PmxBone(old.name);
        bone.englishName = old.englishName;
        bone.position.set(old.position);
        bone.parent = old.parent;
        bone.flags |= PmxBone.TAIL_IS_BONE;
        bone.tailBone =
                old.tail > 0 && isBone(pmd, old.tail) && old.type != PmdBoneTypes.SHARES_ROTATION ? old.tail : -1;
        switch (old.type) {
            case PmdBoneTypes.MOVABLE, PmdBoneTypes.IK -> bone.flags |= PmxBone.MOVABLE;
            case PmdBoneTypes.IK_EFFECTOR, PmdBoneTypes.HIDDEN -> bone.flags &= ~PmxBone.VISIBLE;
            case PmdBoneTypes.FOLLOWS_ROTATION -> bone.setAppendRotation(old.influence, 1);
            case PmdBoneTypes.SHARES_ROTATION ->
                bone.setAppendRotation(old.tail, old.influence / 100f).flags &= ~PmxBone.VISIBLE;
            case PmdBoneTypes.TWIST -> {
                if (isBone(pmd, old.tail)
                        && pmd.bones
                                        .get(old.tail)
                                        .position
                                        .sub(old.position, bone.fixedAxis)
                                        .lengthSquared()
                                > 0) {
                    bone.fixedAxis.normalize();
                    bone.flags |= PmxBone.FIXED_AXIS;
                }
            }
            default -> {}
        }
        return bone;
    }

    private static PmxMorph morph(PmxMorph old, PmxMorph base) {
        PmxMorph morph = new PmxMorph(old.name, PmxMorph.Kind.VERTEX);
        morph.englishName = old.englishName;
        morph.panel = old.panel;
        for (int entry = 0; entry < old.entryCount(); entry++) {
            int inBase = old.target(entry);
            morph.add(inBase >= 0 && inBase < base.entryCount() ? base.target(inBase) : -1, old.values(entry));
        }
        return morph;
    }

    private void displayGroups() {
        PmxDisplayGroup root = new PmxDisplayGroup("Root");
        root.englishName = root.name;
        root.special = true;
        if (!pmd.bones.isEmpty()) {
            root.items.add(PmxDisplayGroup.Item.bone(0));
        }
        pmx.displayGroups.add(root);
        for (PmxDisplayGroup old : pmd.displayGroups) {
            PmxDisplayGroup group = new PmxDisplayGroup(old.name.strip());
            group.englishName = old.englishName.strip();
            group.special = old.special;
            old.items.forEach(
                    item -> group.items.add(item.isMorph() ? PmxDisplayGroup.Item.morph(item.index() - 1) : item));
            pmx.displayGroups.add(group);
        }
    }

    private PmxRigidBody rigidBody(PmxRigidBody old) {
        PmxRigidBody body = new PmxRigidBody(old.name);
        body.englishName = old.englishName;
        body.bone = old.bone;
        body.group = old.group;
        body.collidesWith = old.collidesWith;
        body.form = old.form;
        body.size.set(old.size);
        body.position.set(old.position);
        body.angles.set(old.angles);
        body.mass = old.mass;
        body.linearDamping = old.linearDamping;
        body.angularDamping = old.angularDamping;
        body.restitution = old.restitution;
        body.friction = old.friction;
        body.mode = old.mode;
        int origin = isBone(pmd, old.bone) ? old.bone : 0;
        if (isBone(pmd, origin)) {
            body.position.add(pmd.bones.get(origin).position);
        }
        return body;
    }

    private static PmxJoint joint(PmxJoint old) {
        PmxJoint joint = new PmxJoint(old.name);
        joint.englishName = old.englishName;
        joint.type = old.type;
        joint.bodyA = old.bodyA;
        joint.bodyB = old.bodyB;
        Iterator<Vector3f> values = PmxCodes.vectors(old).iterator();
        PmxCodes.vectors(joint).forEach(vector -> vector.set(values.next()));
        return joint;
    }
}
