package dev.karakuri.cli.input;

import dev.karakuri.animation.MotionBinding;
import dev.karakuri.animation.UnboundTrack;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Tells the user of the tracks of a motion that find nothing to drive. */
public final class UnboundTracks {
    /** The code of these warnings. */
    public static final String CODE = "unbound-track";

    private static final int NAMED_IN_SUMMARY = 8;

    private UnboundTracks() {}

    /** One warning for all the tracks that would have moved something, or none. */
    public static List<Problem> summary(MotionBinding binding) {
        String problem = binding.retargetingProblem();
        if (!problem.isEmpty()) {
            return List.of(Problem.warning(
                    "no-humanoid",
                    "cannot be retargeted, as " + problem + "; name them in a NAME.humanoid.json beside that file"));
        }
        List<UnboundTrack> tracks =
                binding.unboundTracks().stream().filter(UnboundTrack::matters).toList();
        if (tracks.isEmpty()) {
            return List.of();
        }
        String names = tracks.stream()
                .limit(NAMED_IN_SUMMARY)
                .map(UnboundTrack::name)
                .collect(Collectors.joining(", ", "", tracks.size() > NAMED_IN_SUMMARY ? ", ..." : ""));
        long loosely = tracks.stream().filter(UnboundTrack::bindsLoosely).count();
        String advice = loosely > 0 ? "--loose-names binds " + loosely : "inspect shows the nearest names";
        String count = tracks.size() == 1 ? "1 track binds" : tracks.size() + " tracks bind";
        return List.of(Problem.warning(CODE, count + " to nothing in the model (" + names + "); " + advice));
    }

    /** The warning for one track, which offers {@code nearest} names of the model called {@code model}. */
    public static Problem explain(UnboundTrack track, String model, List<String> nearest) {
        String kind = track.kind() == UnboundTrack.Kind.IK
                ? "IK"
                : track.kind().name().toLowerCase(Locale.ROOT);
        return Problem.warning(
                CODE,
                kind + " track " + Text.quote(track.name()) + " binds to nothing in " + model
                        + (track.matters() ? "" : ", but never leaves its rest value")
                        + (nearest.isEmpty()
                                ? ""
                                : nearest.stream()
                                        .map(Text::quote)
                                        .collect(Collectors.joining(", ", "; nearest: ", "")))
                        + (track.bindsLoosely() ? "; --loose-names binds it" : ""));
    }
}
