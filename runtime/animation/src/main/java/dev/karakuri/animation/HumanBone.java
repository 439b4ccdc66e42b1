package dev.karakuri.animation;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bones of a human body, as VRM 1.0 lists them. Left and right are the character's own. Each follows its parent. */
public enum HumanBone {
    /** The pelvis. */
    HIPS("hips", null, true),
    /** The lowest part of the back. */
    SPINE("spine", HIPS, true),
    /** The middle of the back. */
    CHEST("chest", SPINE, false),
    /** The top of the back. */
    UPPER_CHEST("upperChest", CHEST, false),
    /** The neck. */
    NECK("neck", UPPER_CHEST, false),
    /** The head. */
    HEAD("head", NECK, true),
    /** The left eye. */
    LEFT_EYE("leftEye", HEAD, false),
    /** The right eye. */
    RIGHT_EYE("rightEye", HEAD, false),
    /** The lower jaw. */
    JAW("jaw", HEAD, false),
    /** The left thigh. */
    LEFT_UPPER_LEG("leftUpperLeg", HIPS, true),
    /** The left shin. */
    LEFT_LOWER_LEG("leftLowerLeg", LEFT_UPPER_LEG, true),
    /** The left foot, from the ankle. */
    LEFT_FOOT("leftFoot", LEFT_LOWER_LEG, true),
    /** The left toes. */
    LEFT_TOES("leftToes", LEFT_FOOT, false),
    /** The right thigh. */
    RIGHT_UPPER_LEG("rightUpperLeg", HIPS, true),
    /** The right shin. */
    RIGHT_LOWER_LEG("rightLowerLeg", RIGHT_UPPER_LEG, true),
    /** The right foot, from the ankle. */
    RIGHT_FOOT("rightFoot", RIGHT_LOWER_LEG, true),
    /** The right toes. */
    RIGHT_TOES("rightToes", RIGHT_FOOT, false),
    /** The left collarbone. */
    LEFT_SHOULDER("leftShoulder", UPPER_CHEST, false),
    /** The left upper arm. */
    LEFT_UPPER_ARM("leftUpperArm", LEFT_SHOULDER, true),
    /** The left forearm. */
    LEFT_LOWER_ARM("leftLowerArm", LEFT_UPPER_ARM, true),
    /** The left hand, from the wrist. */
    LEFT_HAND("leftHand", LEFT_LOWER_ARM, true),
    /** The right collarbone. */
    RIGHT_SHOULDER("rightShoulder", UPPER_CHEST, false),
    /** The right upper arm. */
    RIGHT_UPPER_ARM("rightUpperArm", RIGHT_SHOULDER, true),
    /** The right forearm. */
    RIGHT_LOWER_ARM("rightLowerArm", RIGHT_UPPER_ARM, true),
    /** The right hand, from the wrist. */
    RIGHT_HAND("rightHand", RIGHT_LOWER_ARM, true),
    /** The first bone of the left thumb. */
    LEFT_THUMB_METACARPAL("leftThumbMetacarpal", LEFT_HAND, false),
    /** The second bone of the left thumb. */
    LEFT_THUMB_PROXIMAL("leftThumbProximal", LEFT_THUMB_METACARPAL, false),
    /** The last bone of the left thumb. */
    LEFT_THUMB_DISTAL("leftThumbDistal", LEFT_THUMB_PROXIMAL, false),
    /** The first bone of the left index finger. */
    LEFT_INDEX_PROXIMAL("leftIndexProximal", LEFT_HAND, false),
    /** The second bone of the left index finger. */
    LEFT_INDEX_INTERMEDIATE("leftIndexIntermediate", LEFT_INDEX_PROXIMAL, false),
    /** The last bone of the left index finger. */
    LEFT_INDEX_DISTAL("leftIndexDistal", LEFT_INDEX_INTERMEDIATE, false),
    /** The first bone of the left middle finger. */
    LEFT_MIDDLE_PROXIMAL("leftMiddleProximal", LEFT_HAND, false),
    /** The second bone of the left middle finger. */
    LEFT_MIDDLE_INTERMEDIATE("leftMiddleIntermediate", LEFT_MIDDLE_PROXIMAL, false),
    /** The last bone of the left middle finger. */
    LEFT_MIDDLE_DISTAL("leftMiddleDistal", LEFT_MIDDLE_INTERMEDIATE, false),
    /** The first bone of the left ring finger. */
    LEFT_RING_PROXIMAL("leftRingProximal", LEFT_HAND, false),
    /** The second bone of the left ring finger. */
    LEFT_RING_INTERMEDIATE("leftRingIntermediate", LEFT_RING_PROXIMAL, false),
    /** The last bone of the left ring finger. */
    LEFT_RING_DISTAL("leftRingDistal", LEFT_RING_INTERMEDIATE, false),
    /** The first bone of the left little finger. */
    LEFT_LITTLE_PROXIMAL("leftLittleProximal", LEFT_HAND, false),
    /** The second bone of the left little finger. */
    LEFT_LITTLE_INTERMEDIATE("leftLittleIntermediate", LEFT_LITTLE_PROXIMAL, false),
    /** The last bone of the left little finger. */
    LEFT_LITTLE_DISTAL("leftLittleDistal", LEFT_LITTLE_INTERMEDIATE, false),
    /** The first bone of the right thumb. */
    RIGHT_THUMB_METACARPAL("rightThumbMetacarpal", RIGHT_HAND, false),
    /** The second bone of the right thumb. */
    RIGHT_THUMB_PROXIMAL("rightThumbProximal", RIGHT_THUMB_METACARPAL, false),
    /** The last bone of the right thumb. */
    RIGHT_THUMB_DISTAL("rightThumbDistal", RIGHT_THUMB_PROXIMAL, false),
    /** The first bone of the right index finger. */
    RIGHT_INDEX_PROXIMAL("rightIndexProximal", RIGHT_HAND, false),
    /** The second bone of the right index finger. */
    RIGHT_INDEX_INTERMEDIATE("rightIndexIntermediate", RIGHT_INDEX_PROXIMAL, false),
    /** The last bone of the right index finger. */
    RIGHT_INDEX_DISTAL("rightIndexDistal", RIGHT_INDEX_INTERMEDIATE, false),
    /** The first bone of the right middle finger. */
    RIGHT_MIDDLE_PROXIMAL("rightMiddleProximal", RIGHT_HAND, false),
    /** The second bone of the right middle finger. */
    RIGHT_MIDDLE_INTERMEDIATE("rightMiddleIntermediate", RIGHT_MIDDLE_PROXIMAL, false),
    /** The last bone of the right middle finger. */
    RIGHT_MIDDLE_DISTAL("rightMiddleDistal", RIGHT_MIDDLE_INTERMEDIATE, false),
    /** The first bone of the right ring finger. */
    RIGHT_RING_PROXIMAL("rightRingProximal", RIGHT_HAND, false),
    /** The second bone of the right ring finger. */
    RIGHT_RING_INTERMEDIATE("rightRingIntermediate", RIGHT_RING_PROXIMAL, false),
    /** The last bone of the right ring finger. */
    RIGHT_RING_DISTAL("rightRingDistal", RIGHT_RING_INTERMEDIATE, false),
    /** The first bone of the right little finger. */
    RIGHT_LITTLE_PROXIMAL("rightLittleProximal", RIGHT_HAND, false),
    /** The second bone of the right little finger. */
    RIGHT_LITTLE_INTERMEDIATE("rightLittleIntermediate", RIGHT_LITTLE_PROXIMAL, false),
    /** The last bone of the right little finger. */
    RIGHT_LITTLE_DISTAL("rightLittleDistal", RIGHT_LITTLE_INTERMEDIATE, false);

    private final String vrmName;
    private final @Nullable HumanBone parent;
    private final boolean required;

    HumanBone(String vrmName, @Nullable HumanBone parent, boolean required) {
        this.vrmName = vrmName;
        this.parent = parent;
        this.required = required;
    }

    /** The bone of one of VRM 1.0's names, or null. */
    public static @Nullable HumanBone ofVrmName(String name) {
        return Stream.of(values())
                .filter(bone -> bone.vrmName.equals(name))
                .findFirst()
                .orElse(null);
    }

    /** Its name in VRM 1.0, such as {@code leftLowerLeg}. */
    public String vrmName() {
        return vrmName;
    }

    /** The bone that it hangs from in a body that has them all; null for the hips. */
    public @Nullable HumanBone parent() {
        return parent;
    }

    /** Whether it is one of the fifteen that every humanoid has. */
    public boolean isRequired() {
        return required;
    }

    /** Whether it is part of a finger or a thumb. */
    public boolean isFinger() {
        return compareTo(RIGHT_HAND) > 0;
    }
}
