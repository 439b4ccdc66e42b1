/** First in a tick: finds where bodies touch each other and the floor. */
@NullMarked
package dev.karakuri.physics.internal.contacts;

import org.jspecify.annotations.NullMarked;
