package dev.karakuri.gltf.internal.export.sample;

/** Thins numbers that share their key times, as a mesh's morph weights must. Their errors add up. */
public final class WeightThinner extends Thinner {
    public final Curve curve;

    private final float[] reaches;
    private final float[] samples;
    private final int width;

    /** Each reach is the metres that something moves when that number changes by 1. */
    WeightThinner(Sampling sampling, float[] reaches) {
        super(sampling, reaches.length);
        this.reaches = reaches;
        width = reaches.length;
        samples = new float[capacity * width];
        curve = new Curve(width);
    }

    /** Sets one number of the next sample. */
    public void set(int index, float value) {
        samples[next() * width + index] = value;
    }

    @Override
    boolean spans(int from, int to) {
        for (int sample = from + 1; sample < to; sample++) {
            double share = (double) (sample - from) / (to - from);
            double error = 0;
            for (int i = 0; i < width; i++) {
                double first = samples[from * width + i];
                double played = first + share * (samples[to * width + i] - first);
                error += reaches[i] * Math.abs(played - samples[sample * width + i]);
            }
            if (!(error <= sampling.tolerance())) {
                return false;
            }
        }
        return true;
    }

    @Override
    void thin(int last) {
        int key = 0;
        while (key < last) {
            key = nextKey(key, last);
            keyAll(key, time(key));
        }
        System.arraycopy(samples, last * width, samples, 0, width);
    }

    @Override
    void keyAll(int sample, float time) {
        curve.add(time, samples, sample * width);
    }
}
