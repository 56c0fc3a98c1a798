package markword.terminal;

/** Turns a line into the characters and colour codes that a terminal is sent. */
record Ink(boolean colour, Screen.Drawing drawing) {
    private static final String GLYPHS = "─│┌┐└┘┬┴├┤┼▶▲✓✗█░▒·≠▁▂▃▄▅▆▇▼◀━┃┏┓┗┛▐▌┄┆╭╮╰╯";
    private static final String STAND_INS = "-|+++++++++>^+x#.:.*_.-=+*%v<=H####[].:++++";

    /** With a margin of one column. */
    String row(Line line) {
        StringBuilder row = new StringBuilder(" ");
        for (Line.Span span : line.spans()) {
            row.append(colour ? span.style().paint(drawable(span.text())) : drawable(span.text()));
        }
        return row.toString().stripTrailing();
    }

    private String drawable(String text) {
        if (drawing == Screen.Drawing.BOXES) {
            return text;
        }
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int glyph = GLYPHS.indexOf(letters[i]);
            letters[i] = glyph < 0 ? letters[i] : STAND_INS.charAt(glyph);
        }
        return new String(letters);
    }
}
