package dev.karakuri.gdxcollision;

/** What is solid of a tile for which no collision shape was drawn in Tiled. */
public enum UnshapedTiles {
    /** Its opaque pixels. */
    PIXELS,

    /** The whole rectangle of its picture. No texture is read. */
    SOLID,

    /** Nothing. No texture is read. */
    CLEAR
}
