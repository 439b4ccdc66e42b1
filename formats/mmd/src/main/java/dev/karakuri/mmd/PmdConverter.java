package dev.karakuri.mmd;

import dev.karakuri.animation.ToonMaterial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Says in PMX's terms what a PMD document means. Faults that PMX can hold too are left for the builder to repair. */
final class PmdConverter {
    private static final float NO_SHADOW_ALPHA = 0.98f;

    private final PmdDocument pmd;
    private final PmxDocument pmx = new PmxDocument();
    private final Map<String, Integer> textures = new HashMap<>();
    private final Predicate<String> hasFile;
    private final Repairs repairs;

    private PmdConverter(PmdDocument pmd, Predicate<String> hasFile, Repairs repairs) {
        this.pmd = pmd;
        this.hasFile = hasFile;
        this.repairs = repairs;
    }

    /** All but the IK chains, which PMX holds differently. The two documents share their mesh. */
    static PmxDocument withoutIk(PmdDocument pmd, Predicate<String> hasFile, Repairs repairs) {
        return new PmdConverter(pmd, hasFile, repairs).convert();
    }

    /** Makes {@code dest} the goal of {@code chain}. */
    static PmxBone setIk(PmdDocument pmd, PmdIkChain chain, PmxBone dest) {
        dest.setIk(chain.effector, chain.iterations, 4 * chain.stepLimit);
        for (int link : chain.links) {
            String name = isBone(pmd, link) ? pmd.bones.get(link).name : "";
            boolean knee = name.equals("左ひざ") || name.equals("右ひざ");
            dest.ikLinks.add(knee ? PmxBone.IkLink.knee(link) : new PmxBone.IkLink(link));
        }
        return dest;
    }

    /** The chains that belong to a bone. */
    static List<PmdIkChain> ownedChains(PmdDocument pmd, Repairs repairs) {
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

    private static boolean isBone(PmdDocument pmd, int index) {
        return index >= 0 && index < pmd.bones.size();
    }

    private PmxDocument convert() {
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
        pmd.joints.forEach(joint -> pmx.joints.add(joint.copy()));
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
        for (String path : old.textures.split("\\*", -1)) {
            String lower = path.strip().toLowerCase(Locale.ROOT);
            if (lower.endsWith(".sph") || lower.endsWith(".spa") || (material.texture >= 0 && !lower.isEmpty())) {
                material.sphereTexture = texture(path);
                material.sphereMode =
                        lower.endsWith(".spa") ? ToonMaterial.SphereMode.ADD : ToonMaterial.SphereMode.MULTIPLY;
            } else if (!lower.isEmpty()) {
                material.texture = texture(path);
            }
        }
        if (old.toon >= 0 && old.toon < StockToons.COUNT) {
            String path =
                    old.toon < pmd.toonTextures.size() ? pmd.toonTextures.get(old.toon) : StockToons.path(old.toon + 1);
            int stock = StockToons.numberOf(path);
            material.sharedToon = stock > 0 && !hasFile.test(path);
            material.toon = material.sharedToon ? stock - 1 : path.isBlank() ? -1 : texture(path);
        } else if (old.toon != -1) {
            repairs.note(
                    "bad-material",
                    "material " + pmx.materials.size(),
                    "the toon ramp does not exist; drawn without one");
        }
        return material;
    }

    private int texture(String path) {
        return textures.computeIfAbsent(path, unused -> {
            pmx.textures.add(path);
            return pmx.textures.size() - 1;
        });
    }

    private PmxBone bone(PmdBone old) {
        PmxBone bone = new PmxBone(old.name);
        bone.englishName = old.englishName;
        bone.position.set(old.position);
        bone.parent = old.parent;
        bone.flags |= PmxBone.TAIL_IS_BONE;
        bone.tailBone = old.tail > 0 && isBone(pmd, old.tail) && old.type != PmdBone.SHARES_ROTATION ? old.tail : -1;
        switch (old.type) {
            case PmdBone.MOVABLE, PmdBone.IK -> bone.flags |= PmxBone.MOVABLE;
            case PmdBone.IK_EFFECTOR, PmdBone.HIDDEN -> bone.flags &= ~PmxBone.VISIBLE;
            case PmdBone.FOLLOWS_ROTATION -> bone.setAppendRotation(old.influence, 1);
            case PmdBone.SHARES_ROTATION ->
                bone.setAppendRotation(old.tail, old.influence / 100f).flags &= ~PmxBone.VISIBLE;
            case PmdBone.TWIST -> {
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
        morph.count = old.count;
        morph.values = old.values.clone();
        morph.targets = new int[old.targets.length];
        for (int entry = 0; entry < old.count; entry++) {
            int inBase = old.targets[entry];
            morph.targets[entry] = inBase >= 0 && inBase < base.count ? base.targets[inBase] : -1;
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
        PmxRigidBody body = old.copy();
        int origin = isBone(pmd, old.bone) ? old.bone : 0;
        if (isBone(pmd, origin)) {
            body.position.add(pmd.bones.get(origin).position);
        }
        return body;
    }
}
