package dev.karakuri.loader;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Location;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@link AssetOpener} found in a file, a zip or a folder. Files of no known kind are left out. Immutable. */
public final class AssetListing {
    private static final int LISTED_CHOICES = 50;

    private final String name;
    private final String noun;
    private final List<AssetFile> files;
    private final List<AssetException> failures;
    private final List<AssetException> unread;
    /** The one file that was asked about; null for a zip or a folder. */
    private final @Nullable Location plain;

    AssetListing(
            String name,
            String noun,
            List<AssetFile> files,
            List<AssetException> failures,
            List<AssetException> unread,
            @Nullable Location plain) {
        this.name = name;
        this.noun = noun;
        this.files = files.stream().sorted(Comparator.comparing(Kinds::rank)).toList();
        this.failures = List.copyOf(failures);
        this.unread = List.copyOf(unread);
        this.plain = plain;
    }

    /** The files that a format recognized: models first and images last, and by name among equals. */
    public List<AssetFile> files() {
        return files;
    }

    /** Why some files could not be looked into, such as entries with a password. */
    public List<AssetException> failures() {
        return failures;
    }

    /** The files of formats that are known but not read, such as FBX. Each reason says what to do instead. */
    public List<AssetException> unread() {
        return unread;
    }

    /** Whether this is the listing of a zip or a folder, and not of one file. */
    public boolean isContainer() {
        return plain == null;
    }

    /**
     * The one file that the whole stands for, as {@link AssetOpener#open(java.nio.file.Path)} gives it.
     *
     * @throws AssetException if there is none or several, with the cause
     */
    public AssetFile chief() throws AssetException {
        return chief(null);
    }

    AssetFile chief(@Nullable Class<?> type) throws AssetException {
        if (plain != null) {
            if (files.isEmpty()) {
                throw unread.isEmpty() ? Kinds.unknown(plain, type) : unread.get(0);
            }
            return type == null ? files.get(0) : files.get(0).require(type);
        }
        List<AssetFile> holders = holders(type);
        AssetFile first = holders.isEmpty() ? null : holders.get(0);
        // An entry that could not be read may be the model that the user means.
        if (!failures.isEmpty() && (first == null || (type == null && first.type() != CharacterModel.class))) {
            throw failures.get(0);
        }
        // So may one of a format that is not read, with its textures beside it.
        boolean onlyImages = type == null && first != null && first.type() == ArgbImage.class;
        if (first == null || (onlyImages && holders.size() > 1 && !unread.isEmpty())) {
            String wanted = type == null ? "model, nor anything else that Karakuri reads" : Kinds.noun(type);
            String reason = "the " + noun + " holds no " + (onlyImages ? "model" : wanted);
            throw new AssetException(
                    name,
                    "",
                    unread.isEmpty() ? reason : reason + "\n  " + unread.get(0).getMessage());
        }
        List<AssetFile> rivals = holders.stream()
                .filter(file -> Kinds.rank(file) == Kinds.rank(first))
                .toList();
        if (rivals.size() > 1) {
            StringBuilder reason =
                    new StringBuilder("holds " + rivals.size() + " " + Kinds.noun(first) + "s; name one of them:");
            rivals.stream()
                    .limit(LISTED_CHOICES)
                    .forEach(file -> reason.append("\n  ").append(file));
            throw new AssetException(name, "", reason + (rivals.size() > LISTED_CHOICES ? "\n  ..." : ""));
        }
        return first;
    }

    /** A motion's own file comes before a model that has clips. */
    private List<AssetFile> holders(@Nullable Class<?> type) {
        if (type == null) {
            return files;
        }
        List<AssetFile> chiefly =
                files.stream().filter(file -> file.type() == type).toList();
        return chiefly.isEmpty()
                ? files.stream().filter(file -> file.holds(type)).toList()
                : chiefly;
    }
}
