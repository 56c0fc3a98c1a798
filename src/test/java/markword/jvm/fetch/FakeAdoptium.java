package markword.jvm.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;

/** A server on this machine that redirects as Adoptium does: from its API to a release, and from there to a file store. */
final class FakeAdoptium implements AutoCloseable {
    final List<String> requests = new CopyOnWriteArrayList<>();
    final CountDownLatch halfSent = new CountDownLatch(1);
    String name = "jre.tar.gz";
    byte[] archive = {};

    /** Null for the right one. */
    String sum;

    boolean notBuilt;
    boolean cuts;
    boolean stalls;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    FakeAdoptium() throws IOException {
        server.createContext("/", exchange -> {
            try (exchange) {
                answer(exchange);
            } catch (InterruptedException | NoSuchAlgorithmException e) {
                throw new IOException(e);
            }
        });
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException, InterruptedException, NoSuchAlgorithmException {
        String path = exchange.getRequestURI().getPath();
        requests.add(exchange.getRequestURI().toString());
        if (path.matches("/v3/binary/latest/17/ga/[\\w-]+/\\w+/jre/hotspot/normal/eclipse") && !notBuilt) {
            redirect(exchange, 307, "/releases/" + name);
        } else if (path.startsWith("/releases/")) {
            redirect(exchange, 302, "/store/" + (path.endsWith(".sha256.txt") ? "sum" : "archive") + "?signed=1");
        } else if (path.equals("/store/sum")) {
            String right = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(archive));
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(((sum == null ? right : sum) + "  " + name + "\n").getBytes(UTF_8));
        } else if (path.equals("/store/archive")) {
            exchange.sendResponseHeaders(200, archive.length);
            exchange.getResponseBody().write(archive, 0, cuts || stalls ? archive.length / 2 : archive.length);
            exchange.getResponseBody().flush();
            halfSent.countDown();
            if (stalls) {
                closed.await();
            }
        } else {
            exchange.sendResponseHeaders(404, -1);
        }
    }

    private static void redirect(HttpExchange exchange, int status, String to) throws IOException {
        exchange.getResponseHeaders().add("Location", to);
        exchange.sendResponseHeaders(status, -1);
    }

    @Override
    public void close() {
        closed.countDown();
        server.stop(0);
    }
}
