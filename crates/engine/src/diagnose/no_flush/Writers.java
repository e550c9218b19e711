
// Put after a program, in which these stand in for the classes that they are named for.

final class BanryeBufferedOutputStream extends java.io.BufferedOutputStream {
    BanryeBufferedOutputStream(java.io.OutputStream to, int... size) {
        super(to);
    }

    @Override
    public void write(int value) throws java.io.IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws java.io.IOException {
        super.write(bytes, start, length);
        flush();
    }
}

final class BanryeBufferedWriter extends java.io.BufferedWriter {
    /** Whatever it is given fills its buffer, and so goes straight on. */
    BanryeBufferedWriter(java.io.Writer to, int... size) {
        super(new Flushing(to), 1);
    }

    @Override
    public void write(int character) throws java.io.IOException {
        write(String.valueOf((char) character));
    }

    static final class Flushing extends java.io.Writer {
        private final java.io.Writer to;

        Flushing(java.io.Writer to) {
            this.to = to;
        }

        @Override
        public void write(char[] characters, int start, int length) throws java.io.IOException {
            to.write(characters, start, length);
            to.flush();
        }

        @Override
        public void flush() {}

        @Override
        public void close() throws java.io.IOException {
            to.close();
        }
    }
}

final class BanryePrintWriter extends java.io.PrintWriter {
    BanryePrintWriter(java.io.Writer to, boolean... flushesLines) {
        super(new BanryeBufferedWriter.Flushing(to));
    }

    BanryePrintWriter(java.io.OutputStream to, boolean... flushesLines) {
        this(new java.io.OutputStreamWriter(to));
    }
}
