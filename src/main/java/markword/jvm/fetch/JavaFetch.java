package markword.jvm.fetch;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.jvm.InstallCommand;
import markword.jvm.Jdk;
import markword.text.Scratch;
import markword.text.Spelling;
import markword.text.UserError;
import org.apache.commons.io.FileUtils;

/**
 * One download of Temurin 17. All of the work is done in a temporary folder, which one rename makes the game's Java 17.
 *
 * @param data the game's own folder
 */
public record JavaFetch(Path data, Map<String, String> environment, Listener listener) {
    private static final String ADOPTIUM = "https://api.adoptium.net";
    private static final Duration TO_ANSWER = Duration.ofSeconds(12);
    private static final long MOST_BYTES = 500L << 20;
    private static final Pattern SHA_256 = Pattern.compile("\\p{XDigit}{64}");

    /** It is called on another thread, while the one that asked waits. */
    public interface Listener {
        /** @param bytes negative if the server does not say */
        void found(String file, String host, long bytes);

        void received(long bytes, long of);
    }

    /** Where it is, or will be. */
    public static Path folder(Path data) {
        return data.resolve("java-17");
    }

    /** The address that redirects to the archive for this system. */
    public URI address() {
        String api = environment.getOrDefault("MARKWORD_JDK_API", "").strip();
        String base = (api.isEmpty() ? ADOPTIUM : api).replaceFirst("(/v3)?/*$", "");
        if (!base.matches("https?://[^\\s/]\\S*")) {
            throw new UserError("fetch.bad-address", Spelling.brief(api));
        }
        return URI.create(base + "/v3/binary/latest/17/ga/" + Platform.here() + "/jre/hotspot/normal/eclipse");
    }

    /** An interrupt stops it. Whatever goes wrong, nothing is left behind. */
    public Jdk run() {
        URI address = address();
        try (Scratch scratch = Scratch.folderIn(Files.createDirectories(data))) {
            CompletableFuture<Void> answered = new CompletableFuture<>();
            FutureTask<Path> work = new FutureTask<>(() -> {
                try {
                    return unpacked(download(address, scratch.path(), answered));
                } finally {
                    answered.complete(null);
                }
            });
            // A socket does not heed an interrupt, so the work has a thread that can be left to time out.
            Thread worker = new Thread(work, "fetch");
            worker.setDaemon(true);
            worker.start();
            try {
                answered.get(TO_ANSWER.toSeconds(), TimeUnit.SECONDS);
                Path home = work.get();
                FileUtils.deleteDirectory(folder(data).toFile());
                return Jdk.at(Files.move(home, folder(data))).orElseThrow();
            } finally {
                work.cancel(true);
            }
        } catch (InterruptedException ctrlC) {
            throw new UserError("fetch.stopped");
        } catch (ExecutionException failed) {
            throw explain(requireNonNull(failed.getCause()), address);
        } catch (IOException | TimeoutException failed) {
            throw explain(failed, address);
        }
    }

    private Path download(URI address, Path folder, CompletableFuture<Void> answered)
            throws IOException, NoSuchAlgorithmException {
        Web web = new Web(environment);
        URI archive = web.firstRedirect(address);
        answered.complete(null);
        String wanted = checksum(web, URI.create(archive.toString().replaceFirst("(\\?|$)", ".sha256.txt$1")));
        HttpURLConnection answer = web.open(archive);
        long size = answer.getContentLengthLong();
        listener.found(archive.getPath().replaceFirst(".*/", ""), archive.getHost(), size);
        MessageDigest sum = MessageDigest.getInstance("SHA-256");
        Path file = folder.resolve("archive");
        long received = 0;
        try (InputStream in = answer.getInputStream();
                OutputStream out = Files.newOutputStream(file)) {
            byte[] buffer = new byte[1 << 16];
            for (int length = in.read(buffer);
                    length >= 0 && !Thread.currentThread().isInterrupted();
                    length = in.read(buffer)) {
                out.write(buffer, 0, length);
                sum.update(buffer, 0, length);
                received += length;
                if (Math.max(received, size) > MOST_BYTES) {
                    throw new UserError("fetch.too-large");
                }
                listener.received(received, size);
            }
        }
        if (received < size) {
            throw new SocketException("it was cut after " + received + " of " + size + " bytes");
        }
        if (!HexFormat.of().formatHex(sum.digest()).equalsIgnoreCase(wanted)) {
            throw new UserError("fetch.bad-sum");
        }
        return file;
    }

    private static String checksum(Web web, URI address) throws IOException {
        try (InputStream in = web.open(address).getInputStream()) {
            Matcher sum = SHA_256.matcher(new String(in.readNBytes(1_000), US_ASCII));
            if (sum.lookingAt()) {
                return sum.group();
            }
        } catch (Web.Refused refused) {
            throw new UserError("fetch.no-sum", String.valueOf(refused.getMessage()));
        }
        throw new UserError("fetch.no-sum", address.getHost());
    }

    /** The folder that has the runtime in it, once that has shown a biased lock. */
    private static Path unpacked(Path archive) throws IOException {
        Path folder = archive.resolveSibling("unpacked");
        Unpacker.unpack(archive, folder);
        try (Stream<Path> tops = Files.list(folder)) {
            return Stream.concat(
                            Stream.of(folder), tops.filter(top -> Files.isDirectory(top, LinkOption.NOFOLLOW_LINKS)))
                    .filter(top -> Jdk.at(top).filter(Jdk::showsBias).isPresent())
                    .findFirst()
                    .orElseThrow(() -> new UserError("fetch.not-biased"));
        }
    }

    private UserError explain(Throwable failure, URI address) {
        if (failure instanceof UserError error) {
            return error;
        }
        String byHand = InstallCommand.command(17);
        String detail =
                requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
        if (failure instanceof Web.Refused refused && refused.status == HttpURLConnection.HTTP_NOT_FOUND) {
            return new UserError("fetch.not-built", address.getHost(), Platform.here(), byHand);
        }
        if (failure instanceof UnknownHostException
                || failure instanceof ConnectException
                || failure instanceof NoRouteToHostException
                || failure instanceof TimeoutException) {
            return new UserError("fetch.offline", address.getHost(), byHand);
        }
        return new UserError("fetch.failed", detail, byHand);
    }
}
