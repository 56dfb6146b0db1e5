/** The page in real Chromium, beside Phaser. */
@NullMarked
package dev.terrace.bench.internal.browser;

import org.jspecify.annotations.NullMarked;
