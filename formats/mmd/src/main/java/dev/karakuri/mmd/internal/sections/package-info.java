/** What each kind of file holds, as the stages hand it on. */
@NullMarked
package dev.karakuri.mmd.internal.sections;

import org.jspecify.annotations.NullMarked;
