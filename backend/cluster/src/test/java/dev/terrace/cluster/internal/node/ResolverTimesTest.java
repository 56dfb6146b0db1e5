package dev.terrace.cluster.internal.node;

import static org.assertj.core.api.Assertions.assertThat;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.time.Duration;
import org.apache.pekko.cluster.sbr.SplitBrainResolverSettings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolverTimesTest {
    @ParameterizedTest
    @CsvSource({"1, 7", "5, 7", "6, 10", "16, 13", "50, 17", "100, 20", "1000, 30"})
    void theyFollowPekkosGuidanceForTheSize(int nodes, int seconds) {
        Config config = ConfigFactory.load(ResolverTimes.forAtMost(nodes)
                .withFallback(ConfigFactory.parseResources(Membership.class, "pekko.conf")));
        SplitBrainResolverSettings resolver = new SplitBrainResolverSettings(config);

        assertThat(resolver.DowningStableAfter().toSeconds()).isEqualTo(seconds);
        assertThat(resolver.DownAllWhenUnstable().toSeconds()).isBetween(1L, (long) seconds);

        assertThat(config.getDuration("terrace-lease.heartbeat-timeout")).isGreaterThan(Duration.ofSeconds(seconds));
    }
}
