/** For every stage: which numbers are sane, and the log of what was repaired. The builders do the repairing. */
@NullMarked
package dev.karakuri.mmd.internal.check;

import org.jspecify.annotations.NullMarked;
