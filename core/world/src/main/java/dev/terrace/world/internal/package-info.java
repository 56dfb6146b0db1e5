/** Encodings and derived data that the engine's modules share. Not API. */
@Exported(
        to = {
            "bots",
            "cli",
            "client",
            "cluster",
            "desktop",
            "editor",
            "formats",
            "generate",
            "play",
            "protocol",
            "render",
            "scenario",
            "script",
            "server",
            "sim",
            "store",
            "testkit"
        })
@NullMarked
package dev.terrace.world.internal;

import org.jspecify.annotations.NullMarked;
