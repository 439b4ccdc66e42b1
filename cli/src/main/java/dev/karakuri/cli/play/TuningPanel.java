package dev.karakuri.cli.play;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.cli.console.Failures;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.tuning.EffectDraft;
import dev.karakuri.cli.tuning.JsonText;
import dev.karakuri.particles.Effect;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The panel on which the effects that were named on the command line are changed with the mouse while they play. */
final class TuningPanel {
    private static final float WIDTH = 320;
    private static final float PAD = 10;
    private static final float HEAD = 2 * TuningLayout.ROW + 2 * PAD;

    private final ViewerState session;
    private final FramedSceneLoader loader;
    private final Path folder;

    /** By argument. One whose effect was dropped stays, with its changes, in case it comes back. */
    private final Map<String, EffectDraft> drafts = new HashMap<>();

    private final TuningLayout.OpenColor openColor = new TuningLayout.OpenColor();

    /** The version of the files that the drafts have been applied to. */
    private FramedScene shown;

    private ScreenRect box = ScreenRect.NONE;
    private int selected;
    private float scroll;
    private float overhang;
    private boolean stale;
    private boolean warnedOfLoss;
    private TuningControl.@Nullable Gesture gesture;
    private @Nullable Runnable endGesture;
    private @Nullable Vector2d pendingMove;

    /** One emitter of one of the effects. */
    private record Choice(Input<Effect> input, int emitter) {}

    /** Effects that have no JSON file are saved in {@code folder}. */
    TuningPanel(ViewerState session, FramedSceneLoader loader, Path folder) {
        this.session = session;
        this.loader = loader;
        this.folder = folder;
        shown = session.stage().show();
    }

    void place(ScreenRect picture) {
        float width = Math.min(WIDTH, picture.width());
        box = new ScreenRect(picture.right() - width, picture.y(), width, picture.height());
    }

    boolean contains(double x, double y) {
        return session.isOn(KeyCommand.TUNE) && box.contains(x, y);
    }

    /** Does its part of a command, and returns whether the command goes on to the session. */
    boolean perform(KeyCommand action) {
        if (action == KeyCommand.QUIT
                && !warnedOfLoss
                && !drafts.values().stream().allMatch(EffectDraft::isSaved)) {
            warnedOfLoss = true;
            session.tell(Toast.Kind.WARNING, "There are unsaved changes. Ctrl+S saves them, and Esc again quits.");
            return false;
        }
        if (action == KeyCommand.TUNE && choices().isEmpty()) {
            session.tell(Toast.Kind.NOTE, "To tune an effect, name its file on the command line or drop it here");
            return false;
        }
        if (!choices().isEmpty()
                && (action == KeyCommand.UNDO || action == KeyCommand.REDO || action == KeyCommand.SAVE)) {
            released();
            attempt(() -> {
                EffectDraft draft = draft();
                switch (action) {
                    case UNDO -> draft.undo();
                    case REDO -> draft.redo();
                    default -> session.tell(Toast.Kind.NOTE, "Saved " + draft.save(folder));
                }
            });
        }
        return true;
    }

    void pressed(double x, double y, boolean mainButton, boolean shift) {
        released();
        attempt(() -> {
            EffectDraft draft = draft();
            JsonText before = draft.text();
            for (TuningControl control : controls()) {
                if (control.box().contains(x, y)) {
                    boolean edits = y >= box.y() + HEAD;
                    TuningControl.Gesture started = control.press(x, y, mainButton, shift);
                    endGesture = edits ? () -> draft.endStep(before) : null;
                    gesture = started;
                    pendingMove = new Vector2d(x, y);
                    break;
                }
            }
        });
    }

    /** Returns whether it has hold of the mouse. Of the moves in one frame, only the last is worked out. */
    boolean moved(double x, double y) {
        pendingMove = gesture == null ? null : new Vector2d(x, y);
        return gesture != null;
    }

    void released() {
        followMouse();
        if (endGesture != null) {
            endGesture.run();
        }
        gesture = null;
        endGesture = null;
    }

    void scrolled(double notches) {
        scroll = Math.max(0, scroll - 2 * TuningLayout.ROW * (float) notches);
    }

    /** Brings the picture up to date with the drafts, and those with the files. Returns whether anything changed. */
    boolean update() {
        followMouse();
        FramedScene now = session.stage().show();
        if (!now.equals(shown)) {
            released();
            shown = now;
            session.set(
                    KeyCommand.TUNE, session.isOn(KeyCommand.TUNE) && !choices().isEmpty());
            for (Input<Effect> input : now.inputs().effects()) {
                EffectDraft draft = drafts.get(input.name());
                if (draft != null) {
                    attempt(draft::refresh);
                }
            }
        }
        boolean changed = stale;
        stale = false;
        List<Input<Effect>> tuned = now.inputs().effects().stream()
                .map(input -> drafts.containsKey(input.name())
                        ? new Input<>(input.file(), drafts.get(input.name()).effect())
                        : input)
                .toList();
        if (changed && !tuned.equals(now.inputs().effects())) {
            warnedOfLoss = false;
            session.swapStage(loader.withEffects(now, tuned));
            shown = session.stage().show();
        }
        return changed;
    }

    private void followMouse() {
        Vector2d to = pendingMove;
        TuningControl.Gesture held = gesture;
        pendingMove = null;
        if (to != null && held != null) {
            attempt(() -> held.moveTo(to.x, to.y));
        }
    }

    void draw(VectorCanvas pen) {
        if (session.isOn(KeyCommand.TUNE)) {
            pen.box(box, 0, HudColors.PANEL);
            try {
                for (TuningControl control : controls()) {
                    control.draw(pen);
                }
                float height = box.height() - HEAD;
                float shownShare = height / (height + overhang);
                if (overhang > 0) {
                    pen.box(
                            box.right() - 6,
                            box.y() + HEAD + scroll * shownShare,
                            3,
                            height * shownShare,
                            1.5f,
                            HudColors.QUIET_TEXT);
                }
            } catch (AssetException | IllegalArgumentException e) {
                session.set(KeyCommand.TUNE, false);
                session.warn(Failures.describe(e));
            }
        }
    }

    /** Those that are wholly in view. */
    List<TuningControl> controls() throws AssetException {
        EffectDraft draft = draft();
        List<JsonTree> emitters = draft.text().root.get("emitters").asList();
        JsonTree emitter = emitters.get(Math.min(choice().emitter(), emitters.size() - 1));
        float top = box.y() + HEAD;
        overhang = new TuningLayout(draft, emitter, openColor, 0, box.width(), top).bottom() - box.bottom();
        scroll = Math.max(0, Math.min(scroll, overhang));
        List<TuningControl> controls = head(draft, emitter.stringOr("name", "emitter " + (choice().emitter() + 1)));
        new TuningLayout(draft, emitter, openColor, box.x() + PAD, box.right() - PAD, top - scroll)
                .controls.stream()
                        .filter(control ->
                                control.box().y() >= top && control.box().bottom() <= box.bottom())
                        .forEach(controls::add);
        return controls;
    }

    private List<TuningControl> head(EffectDraft draft, String name) {
        float left = box.x() + PAD;
        float width = box.width() - 2 * PAD;
        float height = TuningLayout.ROW - 2;
        float top = box.y() + PAD + TuningLayout.ROW + 2;
        List<TuningControl> controls = new ArrayList<>();
        List<KeyCommand> commands = List.of(KeyCommand.UNDO, KeyCommand.REDO, KeyCommand.SAVE);
        List<Boolean> due = List.of(draft.canUndo(), draft.canRedo(), !draft.isSaved());
        for (int i = 0; i < commands.size(); i++) {
            KeyCommand command = commands.get(i);
            controls.add(new TuningControl.Button(
                    new ScreenRect(left + i * (width + 4) / 3, box.y() + PAD, (width - 8) / 3, height),
                    List.of("Undo", "Redo", "Save").get(i),
                    due.get(i) ? HudColors.ACCENT : HudColors.QUIET_TEXT,
                    () -> perform(command)));
        }
        controls.add(
                new TuningControl.Button(new ScreenRect(left, top, 28, height), "←", HudColors.TEXT, () -> select(-1)));
        controls.add(new TuningControl.Button(
                new ScreenRect(left + 32, top, 28, height), "→", HudColors.TEXT, () -> select(1)));
        controls.add(new TuningControl.Label(
                new ScreenRect(left + 70, top, width - 70, height),
                (Math.floorMod(selected, choices().size()) + 1) + " / "
                        + choices().size() + "   " + name,
                HudColors.TEXT));
        return controls;
    }

    private void select(int steps) {
        selected += steps;
        scroll = 0;
    }

    private List<Choice> choices() {
        return shown.inputs().effects().stream()
                .flatMap(input -> IntStream.range(0, input.asset().emitters().size())
                        .mapToObj(emitter -> new Choice(input, emitter)))
                .toList();
    }

    private Choice choice() {
        return choices().get(Math.floorMod(selected, choices().size()));
    }

    private EffectDraft draft() throws AssetException {
        Input<Effect> input = choice().input();
        EffectDraft draft = drafts.get(input.name());
        if (draft == null) {
            draft = new EffectDraft(input, loader.options().inputs());
            drafts.put(input.name(), draft);
        }
        return draft;
    }

    private interface Step {
        void run() throws IOException;
    }

    /** A change that is refused leaves the last good one, and says why. */
    private void attempt(Step step) {
        stale = true;
        try {
            step.run();
        } catch (IOException | IllegalArgumentException e) {
            session.tell(Toast.Kind.WARNING, Failures.describe(e));
        }
    }
}
