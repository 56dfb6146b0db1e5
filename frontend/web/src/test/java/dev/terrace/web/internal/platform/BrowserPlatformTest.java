package dev.terrace.web.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.internal.platform.Platform;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.DataFormatException;
import org.junit.jupiter.api.Test;

class BrowserPlatformTest {
    private final Platform browser = new BrowserPlatform();
    private final Random random = new Random(1);

    @Test
    void hashesAsTheJdkDoesAtEveryLengthOfTheLastBlock() {
        for (int length = 0; length < 200; length++) {
            byte[] content = randomBytes(length);
            byte[] key = randomBytes(1 + length / 2);

            assertThat(browser.sha256(content)).isEqualTo(Platform.CURRENT.sha256(content));
            assertThat(browser.hmacSha256(key, content)).isEqualTo(Platform.CURRENT.hmacSha256(key, content));
        }
    }

    @Test
    void onlyTheSameBytesAreEqual() {
        assertThat(browser.areEqual(new byte[] {1, 2}, new byte[] {1, 2})).isTrue();
        assertThat(browser.areEqual(new byte[] {1, 2}, new byte[] {1, 3})).isFalse();
        assertThat(browser.areEqual(new byte[] {1, 2}, new byte[] {1})).isFalse();
    }

    @Test
    void decompressesOnlyWhatIsWholeAndWithinTheLimit() throws DataFormatException {
        byte[] content = randomBytes(10_000);
        byte[] compressed = browser.compression().compress(content);

        assertThat(browser.compression().decompress(compressed, content.length)).isEqualTo(content);
        assertThatThrownBy(() -> browser.compression().decompress(compressed, content.length - 1))
                .isInstanceOf(DataFormatException.class);
        assertThatThrownBy(() -> browser.compression().decompress(Arrays.copyOf(compressed, 5000), content.length))
                .isInstanceOf(DataFormatException.class);
    }

    private byte[] randomBytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }
}
