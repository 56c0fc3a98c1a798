package markword.probe.supplied;

public final class LoggerFactory {
    private LoggerFactory() {}

    public static Logger getLogger(Object name) {
        return Logger.log;
    }
}
