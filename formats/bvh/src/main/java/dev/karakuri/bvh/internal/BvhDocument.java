package dev.karakuri.bvh.internal;

import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A BVH file as it is stored, in its own units.
 *
 * @param joints each after its parent, end sites included
 * @param frames at least one, each with a value for every channel
 */
public record BvhDocument(List<Joint> joints, List<float[]> frames, float frameSeconds) {
    /** One column of the frames. */
    record Channel(boolean turns, int axis, int column) {}

    record Joint(String name, int parent, Vector3fc offset, List<Channel> channels) {
        boolean has(boolean turns) {
            return channels.stream().anyMatch(channel -> channel.turns == turns);
        }

        /** Overwrites the axes of {@code dest} that it has position channels for. */
        Vector3f position(float[] frame, Vector3f dest) {
            for (Channel channel : channels) {
                if (!channel.turns) {
                    dest.setComponent(channel.axis, frame[channel.column]);
                }
            }
            return dest;
        }

        /** The product of its turns, the first listed outermost. */
        Quaternionf rotation(float[] frame, Quaternionf dest) {
            dest.identity();
            for (Channel channel : channels) {
                if (channel.turns) {
                    double half = frame[channel.column] * Math.PI / 360;
                    float sine = (float) StrictMath.sin(half);
                    dest.mul(
                            channel.axis == 0 ? sine : 0,
                            channel.axis == 1 ? sine : 0,
                            channel.axis == 2 ? sine : 0,
                            (float) StrictMath.cos(half));
                }
            }
            return dest;
        }
    }
}
