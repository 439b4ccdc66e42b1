package dev.karakuri.gdx;

/** Where a character's vertices are morphed and skinned. Both places give the same picture. */
public enum Skinning {
    /** On the CPU if the driver's name says that it draws with the CPU, as Mesa's llvmpipe does; else on the GPU. */
    AUTO,

    /** Each puppet is skinned in Java and uploaded, and drawn by itself. */
    CPU,

    /** Only bone matrices and morph weights are uploaded, and the copies of a model are drawn instanced. */
    GPU
}
