/**
 * MikuMikuDance's files. {@link dev.karakuri.mmd.Mmd} loads them as assets that are ready to play, which is all that a
 * game needs.
 *
 * <p>Tools use the documents: {@link dev.karakuri.mmd.PmxDocument}, {@link dev.karakuri.mmd.PmdDocument},
 * {@link dev.karakuri.mmd.VmdDocument} and {@link dev.karakuri.mmd.VpdDocument}. A document is what a file says, faults
 * included, as plain editable data for one thread at a time. Its values are in the file's own space: left-handed, Y
 * up, in units of 0.08 m, with angles in radians. Parts refer to each other by index, and -1 means none.
 */
@NullMarked
package dev.karakuri.mmd;

import org.jspecify.annotations.NullMarked;
