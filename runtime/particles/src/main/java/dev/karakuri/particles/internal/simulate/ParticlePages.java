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
    static final int PAGE_BITS = 13;
    public static final int PAGE_SIZE = 1 << PAGE_BITS;

    /** A store of this many pages is unlikely to stay in the caches from one frame to the next. */
    private static final int UNCACHED_PAGES = 64;

    private static final int FLOATS_PER_CACHE_LINE = 16;

    private final float[][][] pages;
    private final int room;
    private int size;

    /** The earliest death on each page, past or to come. */
    private final float[] firstDeath;

    public ParticlePages(int capacity, int channels) {
        room = capacity + capacity / 4 + 4;
        pages = new float[(room + PAGE_SIZE - 1) >> PAGE_BITS][][];
        Arrays.setAll(pages, page -> new float[channels][Math.min(PAGE_SIZE, room - page * PAGE_SIZE)]);
        firstDeath = new float[pages.length];
    }

    /** The slots in use, by the living and the dead. */
    public int size() {
        return size;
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

    static int indexInPage(int slot) {
        return slot & (PAGE_SIZE - 1);
    }

    /** A new slot, at the end. */
    public int add(float birth, float death) {
        int page = size >> PAGE_BITS;
        int i = indexInPage(size);
        pages[page][Channels.BIRTH][i] = birth;
        pages[page][Channels.DEATH][i] = death;
        firstDeath[page] = i == 0 ? death : Math.min(firstDeath[page], death);
        return size++;
    }

    void kill(int page, int i, float now) {
        pages[page][Channels.DEATH][i] = now;
        firstDeath[page] = Math.min(firstDeath[page], now);
    }

    public boolean isAllAlive(int page, float time) {
        return firstDeath[page] > time;
    }

    public void clear() {
        size = 0;
    }

    /** Closes the gaps of those dead by {@code now}. {@code survivors} is scratch, as long as a page. */
    void compact(float now, int[] survivors) {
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
            firstDeath[page] = least(pages[page][Channels.DEATH], sizeOf(page));
        }
    }

    private static float least(float[] values, int count) {
        float least = values[0];
        for (int i = 1; i < count; i++) {
            if (values[i] < least) {
                least = values[i];
            }
        }
        return least;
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
        }
    }
}
