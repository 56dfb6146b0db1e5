package dev.terrace.cluster.internal.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterFileTest {
    private static final String DATABASE = "database = 'postgresql://terrace@127.0.0.1/terrace'\n";

    @TempDir
    Path folder;

    private ClusterFile read(String text) throws IOException {
        return ClusterFile.read(Files.writeString(folder.resolve("cluster.toml"), text));
    }

    @Test
    void aFileFromWindowsReadsTheSameAndItsPathsStartBesideIt() throws IOException {
        String text =
                DATABASE + "node = '192.0.2.1:7355'\ntls_cert = 'a.pem'\ntls_key = 'a.key'\ntls_authority = 'ca.pem'\n";

        assertThat(read("\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(read(text));
        assertThat(read(text).tls().authority()).isEqualTo(folder.resolve("ca.pem"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "node = '192.0.2.1:7355' | node is beyond loopback",
                "node = '0.0.0.0:7355' | must be the host and port at which other nodes reach this one",
                "node = '127.0.0.1' | must be the host and port",
                "tls_cert = 'a.pem' | go together",
                "address = 'example.org' | must be like wss://",
                "schema = 'a; DROP' | schema must be a name",
                "seeds = [] | seeds is not a setting"
            })
    void aBadSettingIsNamed(String line, String message) {
        assertThatThrownBy(() -> read(DATABASE + line)).hasMessageContainingAll("cluster.toml", message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'postgresql://terrace:hunter2@127.0.0.1/terrace'",
                "'postgresql://127.0.0.1/terrace?Password=hunter2'",
                "'postgresql://terrace:hunter2/@ /'",
                "'hunter2'"
            })
    void aPasswordInTheFileIsRefusedAndNotRepeated(String url) {
        assertThatThrownBy(() -> read("database = " + url))
                .hasMessageContaining("database must")
                .hasMessageNotContaining("hunter2");
    }
}
