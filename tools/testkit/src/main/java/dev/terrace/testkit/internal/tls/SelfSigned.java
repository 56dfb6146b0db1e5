package dev.terrace.testkit.internal.tls;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Makes a certificate for 127.0.0.1 with the JDK's keytool. Its PEM files have Windows' line ends, which must do too. */
public final class SelfSigned {
    private static final String PASSWORD = "secret";

    private SelfSigned() {}

    /** {@code options} are further arguments for keytool, such as other dates or names. */
    public static void write(Path certificate, Path key, String... options)
            throws IOException, InterruptedException, GeneralSecurityException {
        Path store = Path.of(key + ".p12");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                store.toString(),
                "-storepass",
                PASSWORD));
        command.addAll(List.of("-genkeypair -keyalg EC -alias own -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
        command.addAll(List.of(options));
        if (new ProcessBuilder(command).start().waitFor() != 0) {
            throw new IOException("keytool failed");
        }
        KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
        writePem(certificate, "CERTIFICATE", keys.getCertificate("own").getEncoded());
        writePem(key, "PRIVATE KEY", keys.getKey("own", PASSWORD.toCharArray()).getEncoded());
    }

    private static void writePem(Path file, String kind, byte[] content) throws IOException {
        Files.writeString(
                file,
                "-----BEGIN " + kind + "-----\r\n" + Base64.getMimeEncoder().encodeToString(content) + "\r\n-----END "
                        + kind + "-----\r\n");
    }
}
