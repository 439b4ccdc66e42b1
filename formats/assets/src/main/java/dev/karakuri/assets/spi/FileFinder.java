package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetSource;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that one file names, as its author's machine would have, and never outside the source. It remembers
 * the folders that it listed, so use one for one load, on one thread.
 */
public final class FileFinder {
    private static final int LONGEST_PATH = 1024;

    private final AssetSource source;
    private final String home;
    private final String ownerName;
    private final FolderListings listings;

    /**
     * Where a file is.
     *
     * @param name its name in the source
     * @param garbled whether that name was unpacked in the wrong code page
     */
    public record Found(String name, boolean garbled) {}

    /** A finder for the references in the file {@code owner}, which are relative to its folder. */
    public FileFinder(AssetSource source, String owner) {
        this.source = source;
        this.home = Names.folder(owner);
        this.ownerName = Names.base(owner);
        this.listings = source instanceof ZipSource zip ? zip.listings() : new FolderListings(source, owner);
    }

    /** Whether the reference is absolute or climbs out of the source, so that only its base name is looked for. */
    public boolean leavesRoot(String reference) {
        return resolve(withSlashes(reference)) == null;
    }

    /** Whether the reference is relative and leaves the source, so that a wider source would hold what it means. */
    boolean climbsOutOfRoot(String reference) {
        return leavesRoot(reference) && !isAbsolute(withSlashes(reference));
    }

    /** The name in the source that is looked for first; empty if the reference can name no file. */
    public String nameOf(String reference) {
        String name = resolve(withSlashes(reference));
        return name != null ? name : besideOwner(reference);
    }

    private String besideOwner(String reference) {
        String path = withSlashes(reference);
        String base = Names.base(path.substring(path.lastIndexOf(':') + 1));
        return base.isEmpty() || base.equals("..") ? "" : Names.join(home, base);
    }

    /** The file that {@code reference} means, whatever its case, separators, composition or code page; or null. */
    public @Nullable Found find(String reference) {
        if (reference.length() > LONGEST_PATH || reference.indexOf('\0') >= 0) {
            return null;
        }
        if (source instanceof DiskFolder folder && leavesRoot(reference)) {
            OutsideFiles.protect(folder, Names.join(home, ownerName), withSlashes(reference));
        }
        // Spaces around a name are nearly always a slip, but a file's name may really have them.
        String padded = reference.equals(reference.strip()) ? null : resolve(reference.replace('\\', '/'));
        Found found = padded == null ? null : lookFor(padded);
        if (found == null) {
            found = lookFor(nameOf(reference));
        }
        // A path that climbs and finds nothing was written for the author's own folders, as an absolute one was.
        boolean climbs = Names.parts(withSlashes(reference)).contains("..");
        return found == null && climbs ? lookFor(besideOwner(reference)) : found;
    }

    /** Keeps a guarded job from replacing the file that {@code reference} means, though nothing reads it. */
    public void protect(String reference) {
        if (InputGuard.isOpen()) {
            find(reference);
        }
    }

    private @Nullable Found lookFor(String name) {
        if (name.isEmpty()) {
            return null;
        }
        if (Bytes.exists(source, name)) {
            return new Found(name, false);
        }
        Found listed = byListing(name);
        // ASCII spellings are cheap to try, and find a file in a jar whose folder is on disk too.
        return listed != null || (listsOwner() && !Names.isAscii(name)) ? listed : byGuessing(name);
    }

    /** On a class path, the folder that is listed may be another of the same name than the one that is read. */
    private boolean listsOwner() {
        return ownerName.isEmpty() ? !listings.of(home).isEmpty() : child(home, ownerName) != null;
    }

    private @Nullable String resolve(String path) {
        if (isAbsolute(path)) {
            return null;
        }
        List<String> parts = new ArrayList<>(Names.parts(home));
        for (String part : Names.parts(path)) {
            if (!part.equals("..")) {
                parts.add(part);
            } else if (parts.isEmpty()) {
                return null;
            } else {
                parts.remove(parts.size() - 1);
            }
        }
        return String.join("/", parts);
    }

    private static boolean isAbsolute(String path) {
        return path.startsWith("/") || path.indexOf(':') >= 0;
    }

    private static String withSlashes(String reference) {
        return reference.strip().replace('\\', '/');
    }

    private @Nullable Found byListing(String name) {
        String path = "";
        boolean garbled = false;
        for (String part : Names.parts(name)) {
            String child = child(path, part);
            if (child == null) {
                child = garbledChild(path, part);
                garbled = true;
            }
            if (child == null) {
                return null;
            }
            path = Names.join(path, child);
        }
        return Bytes.exists(source, path) ? new Found(path, garbled) : null;
    }

    private @Nullable String child(String folder, String name) {
        Map<String, String> listing = listings.of(folder);
        String exact = listing.get(name);
        return exact != null ? exact : listing.get(Names.fold(name));
    }

    private @Nullable String garbledChild(String folder, String name) {
        for (String garbled : CodePages.garblings(Normalizer.normalize(name, Normalizer.Form.NFC))) {
            String child = child(folder, garbled);
            if (child == null) {
                // The second byte of some CP932 characters is a backslash, which an archiver takes for a separator.
                child = nestedChild(folder, garbled);
            }
            if (child != null) {
                return child;
            }
        }
        return null;
    }

    private @Nullable String nestedChild(String folder, String name) {
        int separator = name.indexOf('\\');
        if (separator < 0) {
            return child(folder, name);
        }
        String first = child(folder, name.substring(0, separator));
        String rest = first == null ? null : nestedChild(Names.join(folder, first), name.substring(separator + 1));
        return rest == null ? null : first + "/" + rest;
    }

    /** For a source that cannot list all that it holds. Only the part below the owner's folder varies, since that folder is known. */
    private @Nullable Found byGuessing(String name) {
        String known = name.startsWith(home + "/") ? home : "";
        String rest = name.substring(known.isEmpty() ? 0 : known.length() + 1);
        for (String spelling : spellings(rest)) {
            if (Bytes.exists(source, Names.join(known, spelling))) {
                return new Found(Names.join(known, spelling), false);
            }
        }
        for (String garbled : CodePages.garblings(rest)) {
            if (garbled.indexOf('\\') < 0 && Bytes.exists(source, Names.join(known, garbled))) {
                return new Found(Names.join(known, garbled), true);
            }
        }
        return null;
    }

    private static Set<String> spellings(String name) {
        String file = Names.base(name);
        int dot = Math.max(0, file.lastIndexOf('.'));
        Set<String> spellings = new LinkedHashSet<>();
        for (String folder : cases(Names.folder(name))) {
            for (String stem : cases(file.substring(0, dot))) {
                for (String extension : cases(file.substring(dot))) {
                    String spelling = Names.join(folder, stem + extension);
                    spellings.add(Normalizer.normalize(spelling, Normalizer.Form.NFC));
                    spellings.add(Normalizer.normalize(spelling, Normalizer.Form.NFD));
                }
            }
        }
        return spellings;
    }

    private static List<String> cases(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        String capital = lower.isEmpty() ? "" : Character.toUpperCase(lower.charAt(0)) + lower.substring(1);
        return List.of(text, lower, text.toUpperCase(Locale.ROOT), capital);
    }
}
