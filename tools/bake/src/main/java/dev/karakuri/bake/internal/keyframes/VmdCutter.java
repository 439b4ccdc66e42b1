package dev.karakuri.bake.internal.keyframes;

import dev.karakuri.assets.AssetException;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.mmd.VmdKeys;
import dev.karakuri.mmd.VmdSwitchKey;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Cuts a VMD motion to a range: frame {@code f} of the result is frame {@code start + f} of the whole. */
public final class VmdCutter {
    private final double start;
    private final int last;

    private VmdCutter(FrameRange range) {
        start = range.start();
        last = Math.max(0, (int) Math.ceil(range.end() - range.start() - 1e-6) - 1);
    }

    /** A new document; {@code whole} stays as it is. */
    public static VmdDocument cut(VmdDocument whole, FrameRange range) {
        VmdDocument part = copyOf(whole);
        VmdCutter cutter = new VmdCutter(range);
        cutter.cut(KeyKind.BONE, whole.boneKeys, part.boneKeys);
        cutter.cut(KeyKind.MORPH, whole.morphKeys, part.morphKeys);
        cutter.cut(KeyKind.CAMERA, whole.cameraKeys, part.cameraKeys);
        cutter.cut(KeyKind.LIGHT, whole.lightKeys, part.lightKeys);
        cutter.cut(KeyKind.SHADOW, whole.shadowKeys, part.shadowKeys);
        cutter.cutSwitches(whole.switchKeys, part.switchKeys);
        return part;
    }

    /** Only reading gives a document the code page of another. */
    private static VmdDocument copyOf(VmdDocument motion) {
        try {
            return VmdDocument.read(motion.toBytes(), "the motion").asset();
        } catch (AssetException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private <K> void cut(KeyKind<K> kind, VmdKeys<K> keys, VmdKeys<K> dest) {
        dest.clear();
        // By frame, where a later key of the file replaces an earlier one, as it does in play.
        Map<String, NavigableMap<Integer, Integer>> tracks = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            K key = keys.get(i);
            int frame = kind.frame().applyAsInt(key);
            if (frame >= 0 && frame <= FrameRange.LAST_FRAME) {
                tracks.computeIfAbsent(kind.track().apply(key), unused -> new TreeMap<>())
                        .put(frame, i);
            }
        }
        tracks.values().forEach(track -> new Track<>(kind, keys, track, dest).cut());
    }

    private final class Track<K> {
        private final KeyKind<K> kind;
        private final VmdKeys<K> keys;
        private final NavigableMap<Integer, Integer> indexByFrame;
        private final VmdKeys<K> dest;

        Track(KeyKind<K> kind, VmdKeys<K> keys, NavigableMap<Integer, Integer> indexByFrame, VmdKeys<K> dest) {
            this.kind = kind;
            this.keys = keys;
            this.indexByFrame = indexByFrame;
            this.dest = dest;
        }

        void cut() {
            Map.Entry<Integer, Integer> previous = null;
            for (Map.Entry<Integer, Integer> next : indexByFrame.entrySet()) {
                if (previous != null) {
                    between(previous.getValue(), next.getValue());
                } else if (next.getKey() > start) {
                    add(keys.get(next.getValue()), 0);
                    addIfHeldUntil(next);
                }
                previous = next;
            }
            int end = firstFrom(indexByFrame.lastKey());
            if (end <= last) {
                add(keys.get(indexByFrame.lastEntry().getValue()), end);
            }
        }

        /** Between two frames the first key's own place falls on neither, so its value is held up to there. */
        private void addIfHeldUntil(Map.Entry<Integer, Integer> first) {
            int held = Math.min(last, firstFrom(first.getKey()) - 1);
            if (held > 0 && (start % 1 != 0 || held == last)) {
                add(keys.get(first.getValue()), held);
            }
        }

        /** Adds the frames from one key up to, not including, the next. */
        private void between(int from, int to) {
            K a = keys.get(from);
            K b = keys.get(to);
            int frameA = kind.frame().applyAsInt(a);
            int frameB = kind.frame().applyAsInt(b);
            int first = firstFrom(frameA);
            int end = Math.min(last, firstFrom(frameB) - 1);
            if (first > end) {
                return;
            }
            if (start % 1 == 0 && frameA >= start && frameB <= start + last) {
                add(a, first);
            } else if (kind.steady().test(a, b)) {
                add(keys.get(from), first);
                if (end > first) {
                    add(keys.get(from), end);
                }
            } else {
                KeyKind.Curve<K> curve = kind.curve().apply(a, b);
                for (int frame = first; frame <= end; frame++) {
                    K key = keys.get(from);
                    if (start + frame > frameA) {
                        curve.sample(start + frame, key);
                    }
                    add(key, frame);
                }
            }
        }

        private void add(K key, int frame) {
            kind.setFrame().accept(key, frame);
            dest.add(key);
        }
    }

    /** The first frame of the result that is not before this frame of the whole. */
    private int firstFrom(int frame) {
        return (int) Math.max(0, Math.ceil(frame - start));
    }

    /** A key may name only some chains, so those that land on one frame are merged. */
    private void cutSwitches(List<VmdSwitchKey> keys, List<VmdSwitchKey> dest) {
        NavigableMap<Integer, VmdSwitchKey> byFrame = new TreeMap<>();
        keys.stream()
                .filter(key -> key.frame >= 0 && firstFrom(key.frame) <= last)
                .sorted(Comparator.comparingInt(key -> key.frame))
                .forEach(key -> {
                    VmdSwitchKey merged = byFrame.computeIfAbsent(firstFrom(key.frame), VmdSwitchKey::new);
                    Set<String> named =
                            key.ik.stream().map(VmdSwitchKey.Ik::name).collect(Collectors.toSet());
                    merged.visible = key.visible;
                    merged.ik.removeIf(older -> named.contains(older.name()));
                    merged.ik.addAll(key.ik);
                });
        dest.clear();
        dest.addAll(byFrame.values());
    }
}
