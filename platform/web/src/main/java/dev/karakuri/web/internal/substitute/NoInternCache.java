package dev.karakuri.web.internal.substitute;

/** Stands for Jackson's cache of interned keys, which our parser does not use. */
public final class NoInternCache {
    public static final NoInternCache instance = new NoInternCache();

    private NoInternCache() {}

    public String intern(String text) {
        return text.intern();
    }
}
