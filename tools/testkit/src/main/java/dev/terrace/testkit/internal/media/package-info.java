/** Small images and sounds for Terrace's own tests. Not API. */
@NullMarked
package dev.terrace.testkit.internal.media;

import org.jspecify.annotations.NullMarked;
