package dev.karakuri.cli.inspect;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.animation.UnboundTrack;
import dev.karakuri.cli.input.UnboundTracks;
import java.util.ArrayList;
import java.util.List;

/** Tells in a motion's report how its tracks bind to some models. */
final class TrackCheck {
    /** The search for near names costs tracks times bones, which a damaged file could make enormous. */
    private static final int TRACKS_WITH_SUGGESTIONS = 500;

    private record Target(String path, CharacterModel model) {}

    private final List<Target> targets = new ArrayList<>();
    private final boolean looseNames;

    TrackCheck(boolean looseNames) {
        this.looseNames = looseNames;
    }

    void add(String path, CharacterModel model) {
        targets.add(new Target(path, model));
    }

    void check(Motion motion, Report report) {
        targets.forEach(target -> bind(motion, report, target.model, target.path));
    }

    private void bind(Motion motion, Report report, CharacterModel model, String modelPath) {
        MotionBinding binding = MotionBinding.of(model, motion, looseNames);
        if (!binding.retargetingProblem().isEmpty()) {
            report.problems.addAll(UnboundTracks.summary(binding));
        }
        List<UnboundTrack> unbound = binding.unboundTracks();
        for (int i = 0; i < unbound.size(); i++) {
            UnboundTrack track = unbound.get(i);
            List<String> nearest = i < TRACKS_WITH_SUGGESTIONS ? track.nearestNames() : List.of();
            (track.matters() ? report.problems : report.idleTracks)
                    .add(UnboundTracks.explain(track, modelPath, nearest));
        }
        int bound = binding.boundTrackCount();
        String summary = !motion.movesCharacter() && (motion.hasCamera() || motion.hasLight())
                ? "drives the camera or the light, and nothing in " + modelPath
                : binding.isRetargeted()
                        ? "is retargeted onto " + modelPath
                        : bound + " of " + (bound + unbound.size()) + " tracks drive " + modelPath;
        report.facts.merge("binding", summary, (earlier, later) -> earlier + "\n" + later);
    }
}
