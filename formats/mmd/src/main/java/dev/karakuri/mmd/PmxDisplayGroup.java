package dev.karakuri.mmd;

import java.util.ArrayList;
import java.util.List;

/** A heading under which an editor lists bones and morphs. It has no effect on a pose. */
public final class PmxDisplayGroup {
    /** The heading. */
    public String name;
    /** The heading in English. */
    public String englishName = "";
    /** Whether it is one of the two that every model starts with: the root, and the expressions. */
    public boolean special;
    /** What it lists. */
    public final List<Item> items = new ArrayList<>();

    /** An empty group. */
    public PmxDisplayGroup(String name) {
        this.name = name;
    }

    /** A bone or a morph in a group. Immutable. */
    public static final class Item {
        private final boolean morph;
        private final int index;

        private Item(boolean morph, int index) {
            this.morph = morph;
            this.index = index;
        }

        /** The bone of this index. */
        public static Item bone(int index) {
            return new Item(false, index);
        }

        /** The morph of this index. */
        public static Item morph(int index) {
            return new Item(true, index);
        }

        /** Whether it is a morph, not a bone. */
        public boolean isMorph() {
            return morph;
        }

        /** The index of the bone or the morph. */
        public int index() {
            return index;
        }
    }
}
