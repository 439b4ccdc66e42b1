package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.internal.math.FloatKernels;
import dev.karakuri.particles.internal.plan.Channels;
import java.util.Arrays;

/**
 * An emitter's particles in the order of their birth, as pages with one array for each channel.
 *
 * <p>Pages let every loop use one index from 0, without which C2 does not vectorise, and keep a loop's results in the
 * nearest caches. The dead stay in place until there are enough to be worth one sweep. Filling a gap with the last
 * particle would be simpler, but would make the order depend on the frame rate, and blended particles pop.
 */
public final class ParticlePages {
    public static final int PAGE_BITS = 13;
    public static final int PAGE_SIZE = 1 << PAGE_BITS;

    /** A store of this many pages is unlikely to stay in the caches from one frame to the next. */
    private static final int UNCACHED_PAGES = 64;

    private static final int FLOATS_PER_CACHE_LINE = 16;

    private final float[][][] pages;
    private final int room;
    private int size;

    /** The earliest death on each page, past or to come. */
    private final float[] firstDeath;

    /** The last death on each page, or later. */
    private final float[] lastDeath;

    /** The pages are a ring, which has turned this far; each has a number that changes when what it held is moved or lost. */
    private int turn;

    private final int[] revisions;

    public ParticlePages(int capacity, int channels) {
        int wanted = capacity + capacity / 4 + 4;
        // A ring's first and last pages are both partly in use.
        room = wanted <= PAGE_SIZE ? wanted : (wanted + 2 * PAGE_SIZE - 1) & -PAGE_SIZE;
        pages = new float[(room + PAGE_SIZE - 1) >> PAGE_BITS][][];
        Arrays.setAll(pages, page -> new float[channels][Math.min(PAGE_SIZE, room - page * PAGE_SIZE)]);
        firstDeath = new float[pages.length];
        lastDeath = new float[pages.length];
        revisions = new int[pages.length];
    }

    /** The slots in use, by the living and the dead. */
    public int size() {
        return size;
    }

    public int ringLength() {
        return pages.length;
    }

    /** Where in the ring a page lies. That stays the same while the pages before it are released. */
    public int placeOf(int page) {
        return (turn + page) % pages.length;
    }

    public int revisionOf(int page) {
        return revisions[placeOf(page)];
    }

    /** The slots that can be added to the last page, or to a new one. */
    int roomInPage() {
        return Math.min(room - size, PAGE_SIZE - indexInPage(size));
    }

    boolean isFull() {
        return size == room;
    }

    public int pageCount() {
        return (size + PAGE_SIZE - 1) >> PAGE_BITS;
    }

    public float[][] page(int index) {
        return pages[index];
    }

    /**
     * Starts a page of a large store on its way from memory. Java has no prefetch, so this reads one float from each
     * cache line of the channels that nearly every emitter uses: together, their misses overlap, where the loops that
     * follow would wait for one channel at a time. The caller must keep the result, or the reads are compiled away.
     */
    public int prefetch(int index) {
        if (pageCount() < UNCACHED_PAGES) {
            return 0;
        }
        float[][] page = pages[index];
        float[] birth = page[Channels.BIRTH];
        float[] death = page[Channels.DEATH];
        float[] x = page[Channels.VELOCITY];
        float[] y = page[Channels.VELOCITY + 1];
        float[] z = page[Channels.VELOCITY + 2];
        float[] last = page[page.length - 1];
        int bits = 0;
        for (int i = 0, count = sizeOf(index); i < count; i += FLOATS_PER_CACHE_LINE) {
            bits ^= Float.floatToRawIntBits(birth[i] + death[i] + x[i] + y[i] + z[i] + last[i]);
        }
        return bits;
    }

    public int sizeOf(int page) {
        return Math.min(PAGE_SIZE, size - (page << PAGE_BITS));
    }

    public static int indexInPage(int slot) {
        return slot & (PAGE_SIZE - 1);
    }

    /** A new slot, at the end. */
    public int add(float birth, float death) {
        int page = size >> PAGE_BITS;
        int i = indexInPage(size);
        pages[page][Channels.BIRTH][i] = birth;
        pages[page][Channels.DEATH][i] = death;
        return grow(1);
    }

    /** Takes in slots at the end whose times have been written, and returns the first. */
    int grow(int count) {
        int page = size >> PAGE_BITS;
        int i = indexInPage(size);
        float[] deaths = pages[page][Channels.DEATH];
        firstDeath[page] =
                FloatKernels.least(deaths, i, i + count, i == 0 ? Float.POSITIVE_INFINITY : firstDeath[page]);
        lastDeath[page] = FloatKernels.most(deaths, i, i + count, i == 0 ? Float.NEGATIVE_INFINITY : lastDeath[page]);
        size += count;
        return size - count;
    }

    /** Sends the oldest pages to the back while all on them are dead, which spares a steady stream any sweep. */
    void release(float now) {
        while (size > PAGE_SIZE && lastDeath[0] <= now) {
            float[][] oldest = pages[0];
            revisions[turn]++;
            turn = placeOf(1);
            size -= PAGE_SIZE;
            System.arraycopy(pages, 1, pages, 0, pages.length - 1);
            System.arraycopy(firstDeath, 1, firstDeath, 0, pages.length - 1);
            System.arraycopy(lastDeath, 1, lastDeath, 0, pages.length - 1);
            pages[pages.length - 1] = oldest;
        }
    }

    private void revise() {
        for (int page = 0; page < pageCount(); page++) {
            revisions[placeOf(page)]++;
        }
    }

    void kill(int page, int i, float now) {
        pages[page][Channels.DEATH][i] = now;
        firstDeath[page] = Math.min(firstDeath[page], now);
    }

    public boolean isAllAlive(int page, float time) {
        return firstDeath[page] > time;
    }

    public void clear() {
        revise();
        size = 0;
    }

    /** Closes the gaps of those dead by {@code now}. {@code survivors} is scratch, as long as a page. */
    void compact(float now, int[] survivors) {
        revise();
        int kept = 0;
        for (int page = 0; page < pageCount(); page++) {
            float[] death = pages[page][Channels.DEATH];
            int count = 0;
            for (int i = 0, n = sizeOf(page); i < n; i++) {
                survivors[count] = i;
                count += Float.floatToRawIntBits(now - death[i]) >>> 31;
            }
            int fitting = Math.min(count, PAGE_SIZE - indexInPage(kept));
            move(pages[page], survivors, 0, fitting, kept);
            move(pages[page], survivors, fitting, count, kept + fitting);
            kept += count;
        }
        size = kept;
        for (int page = 0; page < pageCount(); page++) {
            float[] deaths = pages[page][Channels.DEATH];
            firstDeath[page] = FloatKernels.least(deaths, 0, sizeOf(page), Float.POSITIVE_INFINITY);
            lastDeath[page] = FloatKernels.most(deaths, 0, sizeOf(page), Float.NEGATIVE_INFINITY);
        }
    }

    private void move(float[][] page, int[] survivors, int from, int to, int slot) {
        if (from == to) {
            return;
        }
        float[][] target = pages[slot >> PAGE_BITS];
        int first = indexInPage(slot);
        boolean unbroken = survivors[to - 1] - survivors[from] == to - 1 - from;
        for (int channel = 0; channel < page.length; channel++) {
            float[] source = page[channel];
            float[] dest = target[channel];
            if (unbroken) {
                System.arraycopy(source, survivors[from], dest, first, to - from);
            } else {
                for (int i = from; i < to; i++) {
                    dest[first + i - from] = source[survivors[i]];
                }
            }
        }
    }

    /** Makes all times count from an epoch {@code moments} later. */
    void rebase(float moments) {
        for (int page = 0; page < pageCount(); page++) {
            FloatKernels.scale(pages[page][Channels.BIRTH], 1, -moments, sizeOf(page), pages[page][Channels.BIRTH]);
            FloatKernels.scale(pages[page][Channels.DEATH], 1, -moments, sizeOf(page), pages[page][Channels.DEATH]);
            firstDeath[page] -= moments;
            lastDeath[page] -= moments;
        }
    }
}
