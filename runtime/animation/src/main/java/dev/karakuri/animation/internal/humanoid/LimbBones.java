package dev.karakuri.animation.internal.humanoid;

/** The three bones of an arm or a leg; -1 for one that was not found. */
record LimbBones(int upper, int lower, int tip) {
    static final LimbBones NONE = new LimbBones(-1, -1, -1);

    boolean isWhole() {
        return upper >= 0 && lower >= 0 && tip >= 0;
    }

    float length(RigTree tree) {
        return tree.position(lower).distance(tree.position(upper))
                + tree.position(lower).distance(tree.position(tip));
    }
}
