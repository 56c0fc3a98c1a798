package markword.jvm.fetch;

import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * GET requests, through the proxy that the environment names. They go by {@link HttpURLConnection}, since it can time out
 * in the middle of a body and is in every runtime.
 */
record Web(Map<String, String> environment) {
    private static final int CONNECT_MILLIS = 5_000;
    private static final int READ_MILLIS = 15_000;
    private static final int MOST_REDIRECTS = 10;

    /** An answer that is neither the file nor a redirect. */
    static final class Refused extends IOException {
        private static final long serialVersionUID = 1;

        final int status;

        Refused(int status, URI address) {
            super("HTTP " + status + ", " + address.getHost());
            this.status = status;
        }
    }

    /** Where an address redirects to, or the address itself if it does not. */
    URI firstRedirect(URI address) throws IOException {
        HttpURLConnection answer = request(address);
        try {
            return redirect(address, answer).orElse(address);
        } finally {
            answer.disconnect();
        }
    }

    /** Follows the redirects, up to the answer that has the file. */
    HttpURLConnection open(URI address) throws IOException {
        URI at = address;
        for (int hops = 0; hops < MOST_REDIRECTS; hops++) {
            HttpURLConnection answer = request(at);
            Optional<URI> next = redirect(at, answer);
            if (next.isEmpty()) {
                return answer;
            }
            answer.disconnect();
            at = next.get();
        }
        throw new ProtocolException("too many redirects");
    }

    private static Optional<URI> redirect(URI from, HttpURLConnection answer) throws IOException {
        int status = answer.getResponseCode();
        String location = answer.getHeaderField("Location");
        if (status == HttpURLConnection.HTTP_OK) {
            return Optional.empty();
        }
        if (status / 100 != 3 || location == null) {
            throw new Refused(status, from);
        }
        URI to = from.resolve(location);
        if (!"https".equals(to.getScheme()) && !from.getScheme().equals(to.getScheme())) {
            throw new ProtocolException("a redirect from " + from.getScheme() + " to " + to.getScheme());
        }
        return Optional.of(to);
    }

    private HttpURLConnection request(URI address) throws IOException {
        Optional<URI> proxy = proxyFor(address);
        HttpURLConnection connection = (HttpURLConnection)
                (proxy.isEmpty()
                        ? address.toURL().openConnection()
                        : address.toURL()
                                .openConnection(new Proxy(
                                        Proxy.Type.HTTP,
                                        new InetSocketAddress(
                                                proxy.get().getHost(),
                                                proxy.get().getPort() < 0
                                                        ? 80
                                                        : proxy.get().getPort()))));
        proxy.map(URI::getUserInfo).ifPresent(user -> logIn(connection, user.split(":", 2)));
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout(READ_MILLIS);
        connection.setRequestProperty("Accept", "*/*");
        return connection;
    }

    private static void logIn(HttpURLConnection connection, String[] nameAndPassword) {
        // By default Java gives no password to a proxy that is to tunnel HTTPS.
        System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
        connection.setAuthenticator(new Authenticator() {
            @Override
            protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                return getRequestorType() == RequestorType.PROXY
                        ? new PasswordAuthentication(
                                nameAndPassword[0],
                                (nameAndPassword.length > 1 ? nameAndPassword[1] : "").toCharArray())
                        : null;
            }
        });
    }

    /** As curl reads them. With none, Java's own properties and the system's settings apply. */
    Optional<URI> proxyFor(URI address) {
        String host = "." + address.getHost().toLowerCase(Locale.ROOT);
        boolean exempt = variable("no_proxy").stream()
                .flatMap(list -> Stream.of(list.toLowerCase(Locale.ROOT).split("[, ]+")))
                .anyMatch(entry -> entry.equals("*")
                        || host.endsWith(
                                "." + entry.replaceFirst("^\\*?\\.", "").replaceFirst(":\\d+$", "")));
        return variable(address.getScheme() + "_proxy")
                .or(() -> variable("all_proxy"))
                .filter(unused -> !exempt)
                .map(proxy -> URI.create(proxy.contains("://") ? proxy : "http://" + proxy));
    }

    private Optional<String> variable(String name) {
        return Stream.of(name, name.toUpperCase(Locale.ROOT))
                .flatMap(spelt -> Stream.ofNullable(environment.get(spelt)))
                .filter(value -> !value.isBlank())
                .findFirst();
    }
}
