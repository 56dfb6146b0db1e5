package dev.terrace.cluster.internal.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.cluster.internal.postgres.DatabaseAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which database URLs a cluster file accepts. Reading the file dials nothing. */
class DatabaseLinkTest {
    private static final String REMOTE = "192.0.2.1/world";
    private static final String VERIFIED = REMOTE + "?sslmode=verify-full";

    @TempDir
    Path folder;

    private DatabaseAddress read(String place, String more) throws IOException {
        String text = "database = 'postgresql://terrace@" + place + "'\n" + more;
        return ClusterFile.read(Files.writeString(folder.resolve("cluster.toml"), text))
                .database();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                REMOTE,
                "[2001:db8::1]/world",
                REMOTE + "?sslmode=require",
                REMOTE + "?sslmode=verify-ca",
                REMOTE + "?SSLMODE=verify-full",
                REMOTE + "?ssl=true&sslmode=prefer",
                REMOTE + "?ApplicationName=sslmode=verify-full",
                REMOTE + "#?sslmode=verify-full",
                VERIFIED + "&sslmode=%64isable",
                VERIFIED + "&sslfactory=org.postgresql.ssl.NonValidatingFactory",
                VERIFIED + "&sslhostnameverifier=some.Verifier",
                VERIFIED + "&gssEncMode=prefer",
                "127.0.0.1/world?host=192.0.2.1",
                "127.0.0.1/world?PGHOST=127.0.0.1,192.0.2.1&PGPORT=1,2",
                "127.0.0.1/world?socketFactory=some.Tunnel"
            })
    void anUnverifiedLinkBeyondLoopbackNeedsItsOwnWaiver(String place) throws IOException {
        assertThatThrownBy(() -> read(place, "allow_plaintext = true"))
                .hasMessageContainingAll("cluster.toml", "not on loopback", "allow_unverified_database");
        assertThat(read(place, "allow_unverified_database = true").user()).isEqualTo("terrace");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1:5432/world",
                "[::1]:5432/world?sslmode=disable",
                "192.0.2.1:5432/world?ssl=true",
                "my_db.internal:6432/world?sslmode=verify-full&sslrootcert=ca.pem",
                "192.0.2.1:5432/world?sslmode=verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory"
            })
    void aSafeLinkIsDialledAsWritten(String place) throws IOException {
        assertThat(read(place, "").jdbcUrl()).isEqualTo("jdbc:postgresql://" + place);
    }

    @Test
    void aNameThatLeadsToLoopbackIsNotLookedUpAgain() throws IOException {
        assertThat(read("localhost/world", "").host()).isIn("127.0.0.1", "::1");
    }
}
