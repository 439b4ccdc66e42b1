package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.edit.EditLog;
import dev.karakuri.scatter.internal.edit.EditText;
import dev.karakuri.scatter.internal.math.Disc;
import java.util.Objects;

/**
 * What a game has changed in a field: areas cleared, discs removed and discs planted, in order. Every other disc keeps
 * its place and its id. Immutable: each edit gives new edits, quickly however many there are, and the old ones serve as
 * an undo.
 *
 * <pre>{@code
 * ScatterEdits edits = forest.edits().clear(Area.circle(40, 40, 6)).remove(hit.id()).plant(10, 12, 2, 0);
 * forest = forest.withEdits(edits);
 * String saved = edits.toText();   // later: ScatterField.of(scatter).withEdits(ScatterEdits.parse(saved))
 * }</pre>
 */
public final class ScatterEdits {
    final EditLog log;

    ScatterEdits(EditLog log) {
        this.log = log;
    }

    /** No edits. */
    public static ScatterEdits none() {
        return new ScatterEdits(EditLog.EMPTY);
    }

    /**
     * Reads what {@link #toText} wrote, in this release or an earlier one.
     *
     * @throws IllegalArgumentException with the line and the cause, if it is damaged, cut short or of a later version
     */
    public static ScatterEdits parse(String text) {
        return new ScatterEdits(EditText.read(text));
    }

    /** These edits, and then every disc that {@linkplain Area#touches touches} an area is gone. Later ones may be planted there. */
    public ScatterEdits clear(Area area) {
        return new ScatterEdits(log.clear(Objects.requireNonNull(area, "area").shape));
    }

    /** These edits, and then the disc with this {@linkplain Discs#id id} is gone, if there is one. */
    public ScatterEdits remove(long id) {
        return new ScatterEdits(log.remove(id));
    }

    /**
     * These edits, and then a new disc, on any ground. The discs that it overlaps, or comes nearer to than a gap allows,
     * are gone for good.
     *
     * @param kind an index into {@link Scatter#kinds}
     */
    public ScatterEdits plant(double x, double y, double radius, int kind) {
        return new ScatterEdits(log.plant(x, y, radius, kind, log.nextId(x, y)));
    }

    /**
     * The id of the disc that was planted last.
     *
     * @throws IllegalStateException if none was
     */
    public long lastPlantedId() {
        Disc disc = log.lastPlanted();
        if (disc == null) {
            throw new IllegalStateException("nothing has been planted");
        }
        return disc.id();
    }

    /** The number of edits. */
    public int size() {
        return log.size();
    }

    /** The edits as ASCII text with a version, one to a line, in digits that read back exactly. */
    public String toText() {
        return EditText.write(log);
    }
}
