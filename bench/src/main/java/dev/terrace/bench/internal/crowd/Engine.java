package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.dialect.ColyseusDialect;
import dev.terrace.bench.internal.crowd.dialect.MinestomDialect;
import dev.terrace.bench.internal.crowd.dialect.TerraceDialect;
import dev.terrace.bench.internal.crowd.load.Dialect;
import dev.terrace.bench.internal.crowd.load.Seat;
import dev.terrace.bench.internal.harness.Child;
import dev.terrace.bench.internal.host.TerraceHost;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A server to measure: how to start its host, and what its bots speak. */
enum Engine {
    TERRACE {
        @Override
        List<String> host(Workload workload, Path scratch) throws IOException {
            WorldFolder world = new WorldFolder(Files.createTempDirectory(scratch, "world"));
            CrowdWorld.write(workload, world);
            return Child.java(List.of(), TerraceHost.class, world.path());
        }

        @Override
        Dialect dialect(Seat seat) {
            return new TerraceDialect(seat);
        }
    },
    MINESTOM {
        @Override
        List<String> host(Workload workload, Path scratch) throws IOException {
            return Child.peer(subject(), workload.writeStarts(scratch));
        }

        @Override
        Dialect dialect(Seat seat) {
            return new MinestomDialect(seat);
        }
    },
    COLYSEUS {
        @Override
        List<String> host(Workload workload, Path scratch) throws IOException {
            return Child.peer(subject(), workload.writeStarts(scratch));
        }

        @Override
        Dialect dialect(Seat seat) {
            return new ColyseusDialect(seat);
        }
    };

    /** The command of a process that answers as {@link TerraceHost} does. */
    abstract List<String> host(Workload workload, Path scratch) throws IOException;

    abstract Dialect dialect(Seat seat);

    String subject() {
        return name().toLowerCase(Locale.ROOT);
    }
}
