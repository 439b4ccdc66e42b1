package dev.karakuri.gltf.internal.load.meshopt;

import dev.karakuri.assets.AssetException;
import java.nio.ByteBuffer;

/** Meshopt's two index codecs. That for triangles names most corners by their place among recent edges and vertices. */
final class IndexDecoder {
    private static final int TRIANGLES = 0xE1;
    private static final int SEQUENCE = 0xD1;
    private static final int HISTORY = 16;
    private static final int EXPLICIT = 15;

    private final ByteStream in;
    private final History vertices = new History();
    private final History edgeStarts = new History();
    private final History edgeEnds = new History();

    /** The lowest vertex that no triangle has used yet. */
    private int next;

    /** The last index that was given as a difference. */
    private int last;

    private static final class History {
        private final int[] values = new int[HISTORY];
        private int count;

        int add(int value) {
            values[count++ & (HISTORY - 1)] = value;
            return value;
        }

        int get(int age) {
            return values[(count - 1 - age) & (HISTORY - 1)];
        }
    }

    private IndexDecoder(ByteStream in) {
        this.in = in;
    }

    static void triangles(ByteStream in, int count, int stride, ByteBuffer out) throws AssetException {
        if (in.next() != TRIANGLES || count % 3 != 0) {
            throw in.damaged();
        }
        int table = in.tail(HISTORY);
        int codes = in.skip(count / 3);
        IndexDecoder decoder = new IndexDecoder(in);
        int[] corners = new int[3];
        for (int triangle = 0; triangle < count / 3; triangle++) {
            int code = in.get(codes + triangle);
            if (code >> 4 != EXPLICIT) {
                decoder.onEdge(code >> 4, code & 15, corners);
            } else {
                decoder.apart(code & 15, table, corners);
            }
            decoder.addEdge(corners[2], corners[1]);
            decoder.addEdge(corners[0], corners[2]);
            for (int corner : corners) {
                put(corner, stride, out);
            }
        }
        in.requireEnd();
    }

    /** Each index is a difference from the last of one of two runs. */
    static void sequence(ByteStream in, int count, int stride, ByteBuffer out) throws AssetException {
        if (in.next() != SEQUENCE) {
            throw in.damaged();
        }
        in.tail(4);
        int[] runs = new int[2];
        for (int i = 0; i < count; i++) {
            int code = in.nextVariable();
            runs[code & 1] += ByteStream.unzigzag(code >>> 1);
            put(runs[code & 1], stride, out);
        }
        in.requireEnd();
    }

    private void onEdge(int edge, int code, int[] corners) throws AssetException {
        corners[0] = edgeStarts.get(edge);
        corners[1] = edgeEnds.get(edge);
        corners[2] = switch (code) {
            case 0 -> vertices.add(next++);
            case 13 -> vertices.add(--last);
            case 14 -> vertices.add(++last);
            case EXPLICIT -> vertices.add(explicit());
            default -> vertices.get(code);
        };
    }

    /** A triangle that shares no recent edge. Its last two corners have a code each, from the table or the stream. */
    private void apart(int code, int table, int[] corners) throws AssetException {
        boolean tabled = code < 14;
        int pair = tabled ? in.get(table + code) : in.next();
        if (!tabled && pair == 0) {
            next = 0;
        }
        int[] codes = {code == EXPLICIT ? EXPLICIT : 0, pair >> 4, pair & 15};
        for (int i = 0; i < 3; i++) {
            corners[i] = codes[i] == 0 ? next++ : codes[i] == EXPLICIT ? explicit() : vertices.get(codes[i] - 1);
        }
        for (int i = 0; i < 3; i++) {
            if (codes[i] == 0 || codes[i] == EXPLICIT) {
                vertices.add(corners[i]);
            }
        }
        addEdge(corners[1], corners[0]);
    }

    private int explicit() throws AssetException {
        last += ByteStream.unzigzag(in.nextVariable());
        return last;
    }

    private void addEdge(int start, int end) {
        edgeStarts.add(start);
        edgeEnds.add(end);
    }

    private static void put(int index, int stride, ByteBuffer out) {
        if (stride == 2) {
            out.putShort((short) index);
        } else {
            out.putInt(index);
        }
    }
}
