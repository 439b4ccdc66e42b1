package dev.karakuri.animation.internal.humanoid;

import static dev.karakuri.animation.HumanBone.CHEST;
import static dev.karakuri.animation.HumanBone.HEAD;
import static dev.karakuri.animation.HumanBone.HIPS;
import static dev.karakuri.animation.HumanBone.NECK;
import static dev.karakuri.animation.HumanBone.SPINE;
import static dev.karakuri.animation.HumanBone.UPPER_CHEST;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.joml.Vector3f;

/** Finds a body in a scene graph: its outline by names or else by shape, and the parts between and beyond by hierarchy. */
public final class HumanoidFinder {
    private static final List<String> PELVIS = List.of("hips", "pelvis", "hip");
    private static final List<String> COLLAR = List.of("shoulder", "clavicle", "collar");
    private static final List<String> TOES = List.of("toe", "toes", "toebase", "ball", "foot");
    private static final List<String> PALM = List.of("metacarpal", "carpal", "palm", "inhand");

    /** VRM's name for each finger, then the rigs'. Biped numbers them. */
    private static final List<List<String>> FINGERS = List.of(
            List.of("Thumb", "thumb", "finger0", "finger01", "finger02"),
            List.of("Index", "index", "finger1", "finger11", "finger12"),
            List.of("Middle", "middle", "mid", "finger2", "finger21", "finger22"),
            List.of("Ring", "ring", "finger3", "finger31", "finger32"),
            List.of("Little", "little", "pinky", "finger4", "finger41", "finger42"));

    private final RigTree tree;
    private final Map<HumanBone, Integer> found = new EnumMap<>(HumanBone.class);

    private HumanoidFinder(RigTree tree) {
        this.tree = tree;
    }

    /** The parts that were found, each with its bone. */
    public static Map<HumanBone, Integer> find(PackedSkeleton rig, List<String> names) {
        RigTree tree = new RigTree(rig, names);
        BodyOutline outline = OutlineByNames.find(tree);
        if (outline.standsOnAllFours(tree)) {
            outline = outline.withoutArms();
        } else if (!outline.isWhole()) {
            outline = Objects.requireNonNullElse(OutlineByShape.find(tree), outline);
        }
        HumanoidFinder finder = new HumanoidFinder(tree);
        finder.limb("left", "Leg", "Foot", outline.leftLeg());
        finder.limb("right", "Leg", "Foot", outline.rightLeg());
        finder.limb("left", "Arm", "Hand", outline.leftArm());
        finder.limb("right", "Arm", "Hand", outline.rightArm());
        finder.trunk(outline);
        finder.side("left", 1, outline.leftLeg(), outline.leftArm(), outline);
        finder.side("right", -1, outline.rightLeg(), outline.rightArm(), outline);
        return finder.found;
    }

    private void limb(String side, String kind, String tip, LimbBones limb) {
        put(side + "Upper" + kind, limb.upper());
        put(side + "Lower" + kind, limb.lower());
        put(side + tip, limb.tip());
    }

    private void trunk(BodyOutline outline) {
        int head = outline.head();
        put(HEAD, head);
        put(HumanBone.JAW, below(head, 0, List.of("jaw")));
        int hips = hips(outline);
        put(HIPS, hips);
        if (hips < 0 || head < 0) {
            return;
        }
        List<Integer> way = tree.branch(hips, tree.parent(head)).stream()
                .filter(bone -> tree.words(bone).isBody() && tree.words(bone).rank(PELVIS) < 0)
                .toList();
        int backBones = backBones(way, outline, hips);
        if (backBones > 0) {
            put(SPINE, way.get(0));
            put(CHEST, way.get(backBones / 2));
            put(UPPER_CHEST, way.get(backBones - 1));
        }
        if (backBones < way.size()) {
            put(NECK, way.get(backBones));
        }
    }

    private int hips(BodyOutline outline) {
        int fork = tree.fork(outline.leftLeg().upper(), outline.rightLeg().upper());
        // Rigify's deforming spine is a chain of its own, which holds no limb.
        for (int bone : tree.branch(-1, outline.head())) {
            if (fork >= 0 && tree.words(bone).has("defspine")) {
                return bone;
            }
        }
        // Biped hangs the thighs from the spine.
        for (int bone = fork; bone >= 0; bone = tree.parent(bone)) {
            if (tree.words(bone).rank(PELVIS) >= 0) {
                return bone;
            }
        }
        return fork;
    }

    /** How many bones on the way up to the head come before the neck. */
    private int backBones(List<Integer> way, BodyOutline outline, int hips) {
        for (int i = 1; i < way.size(); i++) {
            if (tree.words(way.get(i)).has("neck")) {
                return i;
            }
        }
        int arm = outline.leftArm().upper();
        int chest = way.indexOf(tree.fork(arm, outline.rightArm().upper()));
        if (chest >= 0 || arm < 0) {
            return chest >= 0 ? chest + 1 : way.size();
        }
        Vector3f up = tree.position(outline.head()).sub(tree.position(hips));
        float shoulders = tree.position(arm).dot(up);
        int below = 0;
        while (below < way.size() && tree.position(way.get(below)).dot(up) < shoulders) {
            below++;
        }
        return below;
    }

    private void side(String name, int side, LimbBones leg, LimbBones arm, BodyOutline outline) {
        put(name + "Eye", below(outline.head(), side, List.of("eye")));
        put(name + "Toes", below(leg.tip(), side, TOES));
        int otherArm = (side > 0 ? outline.rightArm() : outline.leftArm()).upper();
        if (arm.upper() >= 0 && otherArm >= 0) {
            List<Integer> way = tree.branch(otherArm, tree.parent(arm.upper()));
            put(
                    name + "Shoulder",
                    way.stream()
                            .filter(bone -> tree.words(bone).rank(COLLAR) >= 0)
                            .findFirst()
                            .orElse(way.size() == 1 ? way.get(0) : -1));
        }
        for (List<String> finger : FINGERS) {
            boolean thumb = finger.get(0).equals("Thumb");
            List<Integer> joints = finger(arm, finger.subList(1, finger.size()), thumb);
            List<String> parts = thumb
                    ? List.of("Metacarpal", "Proximal", "Distal").subList(joints.size() < 3 ? 1 : 0, 3)
                    : List.of("Proximal", "Intermediate", "Distal");
            for (int i = 0; i < Math.min(parts.size(), joints.size()); i++) {
                put(name + finger.get(0) + parts.get(i), joints.get(i));
            }
        }
    }

    /** A finger's bones from the palm outwards. Some rigs have no one bone for the hand, so they hang from the forearm. */
    private List<Integer> finger(LimbBones arm, List<String> terms, boolean thumb) {
        IntPredicate named = bone -> tree.holds(arm.lower(), bone)
                && bone != arm.tip()
                && tree.words(bone).isBody()
                && tree.words(bone).rank(terms) >= 0
                && (thumb || tree.words(bone).rank(PALM) < 0);
        List<Integer> joints = new ArrayList<>();
        tree.where(named).forEach(bone -> {
            if (joints.isEmpty() || tree.holds(joints.get(joints.size() - 1), bone)) {
                joints.add(bone);
            }
        });
        return joints;
    }

    private int below(int top, int side, List<String> terms) {
        return tree.where(bone -> bone != top
                        && tree.holds(top, bone)
                        && tree.words(bone).side() == side
                        && tree.words(bone).isBody()
                        && tree.words(bone).rank(terms) >= 0)
                .findFirst()
                .orElse(-1);
    }

    private void put(String vrmName, int bone) {
        put(Objects.requireNonNull(HumanBone.ofVrmName(vrmName)), bone);
    }

    private void put(HumanBone part, int bone) {
        if (bone >= 0 && !found.containsValue(bone)) {
            found.put(part, bone);
        }
    }
}
