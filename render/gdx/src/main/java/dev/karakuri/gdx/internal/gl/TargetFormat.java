package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;

/** The kinds of pixel that a frame buffer of ours can hold. */
public enum TargetFormat {
    RGB565(GL20.GL_RGB565, GL20.GL_RGB, GL20.GL_UNSIGNED_SHORT_5_6_5),
    RGB8(GL30.GL_RGB8, GL20.GL_RGB, GL20.GL_UNSIGNED_BYTE),
    RGBA8(GL30.GL_RGBA8, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE),
    RGBA16F(GL30.GL_RGBA16F, GL20.GL_RGBA, GL30.GL_HALF_FLOAT),
    DEPTH16(GL20.GL_DEPTH_COMPONENT16, GL20.GL_DEPTH_COMPONENT, GL20.GL_UNSIGNED_SHORT),
    DEPTH24(GL30.GL_DEPTH_COMPONENT24, GL20.GL_DEPTH_COMPONENT, GL20.GL_UNSIGNED_INT),
    DEPTH32F(GL30.GL_DEPTH_COMPONENT32F, GL20.GL_DEPTH_COMPONENT, GL20.GL_FLOAT),
    DEPTH24_STENCIL8(GL30.GL_DEPTH24_STENCIL8, GL30.GL_DEPTH_STENCIL, GL30.GL_UNSIGNED_INT_24_8),
    DEPTH32F_STENCIL8(GL30.GL_DEPTH32F_STENCIL8, GL30.GL_DEPTH_STENCIL, GL30.GL_FLOAT_32_UNSIGNED_INT_24_8_REV);

    public final int internalFormat;
    final int format;
    final int type;

    TargetFormat(int internalFormat, int format, int type) {
        this.internalFormat = internalFormat;
        this.format = format;
        this.type = type;
    }

    public boolean isDepth() {
        return format == GL20.GL_DEPTH_COMPONENT || format == GL30.GL_DEPTH_STENCIL;
    }

    /** Where it is attached. */
    public int attachment() {
        return format == GL30.GL_DEPTH_STENCIL
                ? GL30.GL_DEPTH_STENCIL_ATTACHMENT
                : isDepth() ? GL20.GL_DEPTH_ATTACHMENT : GL20.GL_COLOR_ATTACHMENT0;
    }
}
