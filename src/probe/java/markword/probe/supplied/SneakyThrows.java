package markword.probe.supplied;

public final class SneakyThrows {
    private SneakyThrows() {}

    /** Only javac checks exceptions, and it takes {@code T} for an unchecked one. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
