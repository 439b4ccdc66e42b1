package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.bake.spi.StagedFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder.EncodedFrame;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Packet.FrameType;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/** An MP4 from JCodec's H.264 encoder, which needs nothing installed. */
final class JcodecSink implements FrameSink {
    private static final int TICKS_PER_FRAME = 1000;
    private static final int MACROBLOCK = 16;

    private final Path target;
    private final int ticksPerSecond;
    private final Yuv420 yuv;
    private final Picture picture;
    private final H264Encoder encoder;
    private final ByteBuffer encoded;
    private final AtomicFile file;
    private final SeekableByteChannel channel;
    private final MP4Muxer muxer;
    private final MuxerTrack track;
    private long written;

    JcodecSink(Path target, ClipFormat format) throws IOException {
        this.target = target;
        ticksPerSecond = (int) Math.round(format.fps() * TICKS_PER_FRAME);
        yuv = new Yuv420(format.width(), format.height(), MACROBLOCK);
        Size shown = new Size(Yuv420.even(format.width()), Yuv420.even(format.height()));
        encoder = new Bt709Encoder(shown);
        // JCodec calls this full range, but only passes the values through.
        picture = Picture.createPicture(yuv.width, yuv.height, yuv.planes, ColorSpace.YUV420J);
        encoded = ByteBuffer.allocate(2 * yuv.width * yuv.height + 1024);
        file = AtomicFile.begin(target);
        try {
            channel = NIOUtils.writableChannel(file.temporaryPath().toFile());
            muxer = MP4Muxer.createMP4MuxerToChannel(channel);
        } catch (IOException e) {
            file.close();
            throw StagedFiles.failure(target, e);
        }
        track = muxer.addVideoTrack(Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(shown, ColorSpace.YUV420J));
    }

    @Override
    public void write(ArgbImage frame) throws IOException {
        yuv.set(frame);
        for (byte[] plane : yuv.planes) {
            for (int i = 0; i < plane.length; i++) {
                // JCodec's samples are signed, about zero.
                plane[i] = (byte) (plane[i] - 128);
            }
        }
        EncodedFrame result = encoder.encodeFrame(picture, encoded.clear());
        FrameType type = result.isKeyFrame() ? FrameType.KEY : FrameType.INTER;
        ByteBuffer data = NIOUtils.clone(result.getData());
        try {
            track.addFrame(Packet.createPacket(
                    data, written * TICKS_PER_FRAME, ticksPerSecond, TICKS_PER_FRAME, written, type, null));
        } catch (IOException e) {
            throw StagedFiles.failure(target, e);
        }
        written++;
    }

    @Override
    public void commit() throws IOException {
        try {
            muxer.finish();
            channel.close();
        } catch (IOException e) {
            throw StagedFiles.failure(target, e);
        }
        file.commit();
    }

    @Override
    public void close() {
        NIOUtils.closeQuietly(channel);
        file.close();
    }

    /** One quantiser for every frame, coarsened only where a block would overflow JCodec's buffer of a byte a pixel. */
    private static final class SteadyQuality implements RateControl {
        private static final int QUANTISER = 20;
        private static final int MOST_BITS = 7 * MACROBLOCK * MACROBLOCK;

        private int coarsened;

        @Override
        public int startPicture(Size size, int maxSize, SliceType type) {
            coarsened = 0;
            return QUANTISER;
        }

        @Override
        public int initialQpDelta() {
            int back = -coarsened;
            coarsened = 0;
            return back;
        }

        @Override
        public int accept(int bits) {
            int step = bits > MOST_BITS ? 4 : 0;
            coarsened += step;
            return step;
        }
    }

    /** Labels the stream's colours, which a player would otherwise guess from its size. */
    private static final class Bt709Encoder extends H264Encoder {
        private static final int BT709 = 1;
        private static final int UNSPECIFIED_FORMAT = 5;

        private final Size shown;

        Bt709Encoder(Size shown) {
            super(new SteadyQuality());
            this.shown = shown;
        }

        @Override
        public SeqParameterSet initSPS(Size padded) {
            VUIParameters colors = new VUIParameters();
            colors.videoSignalTypePresentFlag = true;
            colors.videoFormat = UNSPECIFIED_FORMAT;
            colors.colourDescriptionPresentFlag = true;
            colors.colourPrimaries = BT709;
            colors.transferCharacteristics = BT709;
            colors.matrixCoefficients = BT709;
            SeqParameterSet parameters = super.initSPS(shown);
            parameters.vuiParams = colors;
            return parameters;
        }
    }
}
