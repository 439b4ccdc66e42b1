/**
 * Skeletal characters of any format. A {@link dev.karakuri.animation.CharacterModel} and a {@link
 * dev.karakuri.animation.Motion} are immutable and shared; a {@link dev.karakuri.animation.Puppet} plays motions on a
 * model and fills plain buffers that any engine can draw. A {@link dev.karakuri.animation.PoseSource} or a {@link
 * dev.karakuri.animation.PoseModifier} adds to how it moves.
 *
 * <p>Two spaces appear. <em>Model space</em> is MikuMikuDance's own: left-handed, Y up, the character facing -Z, in
 * units of 0.08 m. Assets are stored and posed in it. <em>World space</em> is right-handed, Y up, in metres. A frame is
 * a thirtieth of a second.
 */
@NullMarked
package dev.karakuri.animation;

import org.jspecify.annotations.NullMarked;
