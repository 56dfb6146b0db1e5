package dev.terrace.bench.minestom;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.server.ServerTickMonitorEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.SpawnEntityPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import net.minestom.server.timer.TaskSchedule;
import net.minestom.server.world.DimensionType;

/**
 * A Minestom server with a flat world in which players only walk. It answers the same queries as TerraceHost. Its
 * argument is a file with a line of "x y" for each bot's start.
 */
public final class MinestomHost {
    private static final int SECTION_BLOCKS = 16;

    private final Queue<Double> tickMs = new ConcurrentLinkedQueue<>();
    private final AtomicLong waitingCpuNanos = new AtomicLong();
    private long tickEndCpuNanos;
    private volatile long ticks;

    public static void main(String[] args) throws IOException {
        MinecraftServer server = MinecraftServer.init();
        MinecraftServer.setCompressionThreshold(0);
        MinestomHost host = new MinestomHost();
        host.admitTo(flatWorld(), Files.readAllLines(Path.of(args[0])));
        host.watchTicks();
        server.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        IO.println(MinecraftServer.getServer().getPort());
        host.answer();
        Runtime.getRuntime().halt(0);
    }

    /** Makes a world that is one section high, so that its chunks are as small as possible. */
    private static Instance flatWorld() {
        DimensionType low = DimensionType.builder()
                .minY(0)
                .height(SECTION_BLOCKS)
                .logicalHeight(SECTION_BLOCKS)
                .build();
        Instance world = MinecraftServer.getInstanceManager()
                .createInstanceContainer(
                        MinecraftServer.getDimensionTypeRegistry().register("bench:low", low));
        world.setGenerator(unit -> unit.modifier().fillHeight(0, 1, Block.STONE));
        return world;
    }

    private void admitTo(Instance world, List<String> starts) {
        MinecraftServer.getConnectionManager().setPlayerProvider(Walker::new);
        MinecraftServer.getGlobalEventHandler().addListener(AsyncPlayerConfigurationEvent.class, event -> {
            int number = Integer.parseInt(event.getPlayer().getUsername().substring("bot".length()));
            String[] cell = starts.get(number).split(" ");
            event.setSpawningInstance(world);
            event.getPlayer()
                    .setRespawnPoint(new Pos(Integer.parseInt(cell[0]) + 0.5, 1, Integer.parseInt(cell[1]) + 0.5));
        });
    }

    /**
     * Records the time of each tick. Minestom's scheduler spins before a tick, so the CPU that its thread uses between
     * ticks is left out of the total.
     */
    private void watchTicks() {
        Runnable atStart = () -> waitingCpuNanos.addAndGet(threadCpuNanos() - tickEndCpuNanos);
        MinecraftServer.getSchedulerManager().scheduleTask(atStart, TaskSchedule.nextTick(), TaskSchedule.nextTick());
        MinecraftServer.getGlobalEventHandler().addListener(ServerTickMonitorEvent.class, event -> {
            tickMs.add(event.getTickMonitor().getTickTime());
            ticks++;
            tickEndCpuNanos = threadCpuNanos();
        });
    }

    private void answer() {
        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long lapCpuNanos = 0;
        for (String question; (question = IO.readln()) != null; ) {
            if (question.equals("compiling")) {
                IO.println(ManagementFactory.getCompilationMXBean().getTotalCompilationTime());
                continue;
            }
            if (question.equals("heap")) {
                System.gc();
                IO.println(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6);
                continue;
            }
            long cpuNanos = system.getProcessCpuTime() - waitingCpuNanos.get();
            StringBuilder answer = new StringBuilder().append((cpuNanos - lapCpuNanos) / 1e6);
            lapCpuNanos = cpuNanos;
            for (Double ms; (ms = tickMs.poll()) != null; ) {
                answer.append(' ').append(ms);
            }
            IO.println(answer);
        }
    }

    private static long threadCpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** A player without the work that the other engines do not do. */
    private final class Walker extends Player {
        private long movedTick = -1;
        private Pos beforeMove = Pos.ZERO;

        Walker(PlayerConnection connection, GameProfile profile) {
            super(connection, profile);
            setNoGravity(true);
            setHasPhysics(false);
            setCanPickupItem(false);
        }

        /** Does nothing, because the default would send every player's latency to every other. */
        @Override
        public void refreshLatency(int latency) {}

        @Override
        public void refreshPosition(Pos next, boolean ignoreView, boolean sendPackets) {
            if (movedTick != MinestomHost.this.ticks) {
                movedTick = MinestomHost.this.ticks;
                beforeMove = getPosition();
            }
            super.refreshPosition(next, ignoreView, sendPackets);
        }

        /**
         * Gives a new viewer the position from before this tick's move. Minestom sends a tick's moves at its end, even
         * to viewers who already got the new position, and the periodic resync that would mend that is off.
         */
        @Override
        protected SpawnEntityPacket getSpawnPacket() {
            Pos at = movedTick == MinestomHost.this.ticks ? beforeMove : getPosition();
            return new SpawnEntityPacket(getEntityId(), getUuid(), getEntityType(), at, 0, 0, Vec.ZERO);
        }
    }
}
