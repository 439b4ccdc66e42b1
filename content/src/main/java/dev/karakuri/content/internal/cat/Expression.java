package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Face.flat;

import dev.karakuri.content.internal.cat.Eye.Lids;
import java.util.ArrayList;
import java.util.List;

/** The morphs. Each is the face drawn again with one feature changed. */
enum Expression {
    BLINK("まばたき", "blink", Feature.EYES),
    SMILE("笑い", "smile", Feature.EYES),
    WINK("ウィンク", "wink", Feature.EYES),
    WINK_RIGHT("ウィンク右", "wink_R", Feature.EYES),
    CLOSE_LEFT("ウィンク２", "wink2", Feature.EYES),
    CLOSE_RIGHT("ｳｨﾝｸ２右", "wink2_R", Feature.EYES),
    SURPRISED("びっくり", "surprised", Feature.EYES),
    UNIMPRESSED("じと目", "unimpressed", Feature.EYES),
    A("あ", "a", Feature.MOUTH),
    I("い", "i", Feature.MOUTH),
    U("う", "u", Feature.MOUTH),
    E("え", "e", Feature.MOUTH),
    O("お", "o", Feature.MOUTH),
    LAUGH("ワ", "laugh", Feature.MOUTH),
    GRIN("にやり", "grin", Feature.MOUTH),
    TROUBLED("困る", "troubled", Feature.BROWS),
    ANGRY("怒り", "angry", Feature.BROWS),
    BROWS_UP("上", "brows up", Feature.BROWS),
    BROWS_DOWN("下", "brows down", Feature.BROWS);

    enum Feature {
        BROWS(1),
        EYES(2),
        MOUTH(3);

        /** Where an editor lists its morphs. */
        final int panel;

        Feature(int panel) {
            this.panel = panel;
        }

        List<Patch> atRest() {
            return switch (this) {
                case BROWS -> brows(0, 0);
                case EYES -> eyes(Lids.OPEN, Lids.OPEN);
                case MOUTH -> Mouth.CLOSED.patches();
            };
        }
    }

    final String japanese;
    final String english;
    final Feature feature;

    Expression(String japanese, String english, Feature feature) {
        this.japanese = japanese;
        this.english = english;
        this.feature = feature;
    }

    /** The same patches as its feature has at rest, with their vertices moved. */
    List<Patch> patches() {
        return switch (this) {
            case BLINK -> eyes(Lids.SHUT, Lids.SHUT);
            case SMILE -> eyes(Lids.SMILING, Lids.SMILING);
            case WINK -> eyes(Lids.SMILING, Lids.OPEN);
            case WINK_RIGHT -> eyes(Lids.OPEN, Lids.SMILING);
            case CLOSE_LEFT -> eyes(Lids.SHUT, Lids.OPEN);
            case CLOSE_RIGHT -> eyes(Lids.OPEN, Lids.SHUT);
            case SURPRISED -> eyes(Lids.WIDE, Lids.WIDE);
            case UNIMPRESSED -> eyes(Lids.HOODED, Lids.HOODED);
            case A -> new Mouth(0.36, 0.5, 0.02).patches();
            case I -> new Mouth(0.5, 0.2, 0.05).patches();
            case U -> new Mouth(0.15, 0.2, -0.04).patches();
            case E -> new Mouth(0.44, 0.33, 0.02).patches();
            case O -> new Mouth(0.24, 0.45, -0.04).patches();
            case LAUGH -> new Mouth(0.47, 0.55, 0.07).patches();
            case GRIN -> new Mouth(0.3, 0, 0.12).patches();
            case TROUBLED -> brows(0.14, -0.08);
            case ANGRY -> brows(-0.2, 0.06);
            case BROWS_UP -> brows(0.14, 0.12);
            case BROWS_DOWN -> brows(-0.12, -0.1);
        };
    }

    private static List<Patch> eyes(Lids left, Lids right) {
        List<Patch> leftEye = Eye.lids(left);
        List<Patch> both = new ArrayList<>(leftEye);
        (left.equals(right) ? leftEye : Eye.lids(right)).forEach(patch -> both.add(patch.mirrored()));
        return both;
    }

    private static List<Patch> brows(double innerRise, double outerRise) {
        List<Vec> path = List.of(
                flat(0.85, 12.78 + innerRise),
                flat(1.12, 12.84 + (innerRise + outerRise) / 2),
                flat(1.4, 12.77 + outerRise));
        return Patch.paired(List.of(Face.line(Coat.BROW, 8, 0.035, path, 0.06)));
    }
}
