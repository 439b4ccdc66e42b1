package dev.karakuri.mmd;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A bone. A field that belongs to a flag counts, and is written, only while that flag is set. */
public final class PmxBone {
    /** Flag: its tip is {@link #tailBone}, not {@link #tailOffset}. */
    public static final int TAIL_IS_BONE = 0x0001;
    /** Flag: an editor may turn it. */
    public static final int ROTATABLE = 0x0002;
    /** Flag: an editor may move it. */
    public static final int MOVABLE = 0x0004;
    /** Flag: an editor shows it. */
    public static final int VISIBLE = 0x0008;
    /** Flag: an editor may select it. */
    public static final int ENABLED = 0x0010;
    /** Flag: it is the goal of an IK chain. */
    public static final int IK = 0x0020;
    /** Flag: what it appends is the source's whole movement in model space. */
    public static final int APPEND_LOCAL = 0x0080;
    /** Flag: it adds a share of another bone's rotation. */
    public static final int APPEND_ROTATION = 0x0100;
    /** Flag: it adds a share of another bone's translation. */
    public static final int APPEND_TRANSLATION = 0x0200;
    /** Flag: it turns only about {@link #fixedAxis}. */
    public static final int FIXED_AXIS = 0x0400;
    /** Flag: an editor turns it about {@link #localX} and {@link #localZ}. */
    public static final int LOCAL_AXES = 0x0800;
    /** Flag: it is posed after physics. */
    public static final int AFTER_PHYSICS = 0x1000;
    /** Flag: it has an {@link #externalParentKey}. */
    public static final int EXTERNAL_PARENT = 0x2000;

    /** The name that tracks bind to. */
    public String name;
    /** The name in English. */
    public String englishName = "";
    /** The rest position in model space. */
    public final Vector3f position = new Vector3f();
    /** The parent bone. */
    public int parent = -1;
    /** Bones are posed in rising order of layer, then of index. */
    public int layer;
    /** Sixteen bits, named by the constants here. */
    public int flags = ROTATABLE | VISIBLE | ENABLED;
    /** The bone that an editor draws it towards. */
    public int tailBone = -1;
    /** Where an editor draws its tip, from its position. */
    public final Vector3f tailOffset = new Vector3f();
    /** The bone whose movement it appends. */
    public int appendSource = -1;
    /** The share that it appends; may be negative. */
    public float appendRatio;
    /** The one axis that it turns about. */
    public final Vector3f fixedAxis = new Vector3f();
    /** Its X axis in an editor. */
    public final Vector3f localX = new Vector3f(1, 0, 0);
    /** Its Z axis in an editor. */
    public final Vector3f localZ = new Vector3f(0, 0, 1);
    /** The number by which an editor attaches it to another model. */
    public int externalParentKey;
    /** The bone that its IK chain brings to it. */
    public int ikEffector = -1;
    /** The most rounds of the IK solver. */
    public int ikIterations = 40;
    /** Radians that the first link may turn in a round. */
    public float ikStepLimit = 2;
    /** The bones that the chain turns, from the effector's end. */
    public final List<IkLink> ikLinks = new ArrayList<>();

    /** A root bone at the origin. */
    public PmxBone(String name) {
        this.name = name;
    }

    /** Whether any bit of {@code flag} is set. */
    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Makes it the goal of a chain of {@code links} that brings {@code effector} to it. */
    public PmxBone setIk(int effector, int iterations, float stepLimit, IkLink... links) {
        flags |= IK | MOVABLE;
        ikEffector = effector;
        ikIterations = iterations;
        ikStepLimit = stepLimit;
        ikLinks.clear();
        ikLinks.addAll(List.of(links));
        return this;
    }

    /** Makes it add {@code ratio} of another bone's rotation to its own. */
    public PmxBone setAppendRotation(int source, float ratio) {
        flags |= APPEND_ROTATION;
        appendSource = source;
        appendRatio = ratio;
        return this;
    }

    /** One bone of an IK chain. */
    public static final class IkLink {
        /** The bone that turns. */
        public int bone;
        /** Whether its Euler angles stay within the limits. */
        public boolean limited;
        /** The lower limits, in radians. */
        public final Vector3f lower = new Vector3f();
        /** The upper limits, in radians. */
        public final Vector3f upper = new Vector3f();

        /** A link that turns freely. */
        public IkLink(int bone) {
            this.bone = bone;
        }

        /** A link that bends as a knee does: only backwards, about X. */
        public static IkLink knee(int bone) {
            IkLink link = new IkLink(bone);
            link.limited = true;
            link.lower.x = (float) -Math.PI;
            link.upper.x = (float) Math.toRadians(-0.5);
            return link;
        }
    }
}
