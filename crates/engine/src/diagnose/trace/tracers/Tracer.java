/**
 * Put after an instrumented copy: what its probes call. `log.rs` describes what it writes. Names
 * are spelled in full, since a solution may have a `Map` or a `Set` of its own.
 */
final class BanryeTracer {
    private static final int ROOM = 400;
    private static final int MOST_DEPTH = 6;
    private static final int MOST_TOKENS = 1500;
    private static final int LONGEST_TEXT = 200;
    private static final int MARK_EVERY = 256;
    private static final int MOST_ROUTINE = 300;

    private static final long FIRST;
    private static final long LAST;
    private static final boolean STOPS;
    private static final java.io.OutputStream LOG;
    private static final java.nio.channels.FileChannel STDOUT =
            new java.io.FileOutputStream(java.io.FileDescriptor.out).getChannel();
    private static final java.util.Map<Integer, String> SHOWN = new java.util.HashMap<>();
    private static final java.util.List<String> TOKENS = new java.util.ArrayList<>();
    private static long count;
    private static long routine;
    private static boolean truth;

    static {
        try (java.io.InputStream file = new java.io.FileInputStream("banrye-window")) {
            String[] window = new String(file.readAllBytes()).split(" ");
            FIRST = Long.parseLong(window[0]);
            LAST = Long.parseLong(window[1]);
            STOPS = window[2].equals("1");
            LOG = new java.io.FileOutputStream("banrye-trace");
        } catch (java.io.IOException unreadable) {
            throw new Error(unreadable);
        }
    }

    private BanryeTracer() {}

    static boolean begin(int site) {
        boolean isSkipped = site % 2 == 1 && routine >= MOST_ROUTINE;
        return count < FIRST || count >= LAST || isSkipped || record("b\t" + site);
    }

    static boolean step(int site) {
        long skipped = routine > MOST_ROUTINE ? routine - MOST_ROUTINE : 0;
        routine = site % 2 == 1 ? routine + 1 : 0;
        if (routine > MOST_ROUTINE) {
            return false;
        }
        long number = count++;
        if (number < LAST) {
            return number >= FIRST
                    && record("s\t" + site + "\t" + (truth ? 1 : 0) + "\t" + skipped);
        }
        if (STOPS) {
            Runtime.getRuntime().halt(0);
        }
        if (number % MARK_EVERY == 0) {
            record("n\t" + number + "\t" + printed());
        }
        return false;
    }

    static boolean test(int site, boolean condition) {
        truth = condition;
        return step(site);
    }

    static boolean show(int variable, Object value) {
        String text = textOf(value);
        return text.equals(SHOWN.put(variable, text)) || record("v\t" + variable + "\t" + text);
    }

    static boolean result(Object value) {
        return record("r\t" + textOf(value));
    }

    static boolean done(boolean isRecorded) {
        if (isRecorded) {
            record("e\t" + printed());
        }
        return truth;
    }

    private static boolean record(String line) {
        try {
            LOG.write((line + "\n").getBytes("UTF-8"));
            return true;
        } catch (java.io.IOException unwritable) {
            throw new Error(unwritable);
        }
    }

    private static long printed() {
        try {
            System.out.flush();
            return STDOUT.size();
        } catch (java.io.IOException closed) {
            return 0;
        }
    }

    private static String textOf(Object value) {
        TOKENS.clear();
        write(value, ROOM, 0);
        return String.join("\t", TOKENS);
    }

    private static void write(Object value, int room, int depth) {
        if (value instanceof Character) {
            TOKENS.add("'" + (int) (Character) value);
        } else if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            int end = Math.min(text.length(), LONGEST_TEXT + 1);
            String start = text.subSequence(0, end).toString();
            TOKENS.add("\"" + start.replace("\t", "\\t").replace("\n", "\\n"));
        } else if (value instanceof java.math.BigInteger
                && ((java.math.BigInteger) value).bitLength() > 3 * LONGEST_TEXT) {
            TOKENS.add("=<" + ((java.math.BigInteger) value).bitLength() + " bits>");
        } else if (value instanceof Enum) {
            TOKENS.add("=" + ((Enum<?>) value).name());
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            TOKENS.add("=" + value);
        } else if (value instanceof java.io.Flushable) {
            flush((java.io.Flushable) value);
        } else if (depth >= MOST_DEPTH || TOKENS.size() > MOST_TOKENS) {
            TOKENS.add("~");
        } else if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            java.util.List<Object> items = new java.util.ArrayList<>();
            for (int index = 0; index < Math.min(length, room); index++) {
                items.add(java.lang.reflect.Array.get(value, index));
            }
            writeItems("[", items, length, room, depth);
        } else if (isOwn(value.getClass())) {
            writeFields(value, room, depth);
        } else if (value instanceof java.util.Collection) {
            java.util.Collection<?> items = (java.util.Collection<?>) value;
            String opener = value instanceof java.util.Set ? "{" : "[";
            writeItems(opener, items, items.size(), room, depth);
        } else if (value instanceof java.util.Map) {
            java.util.Map<?, ?> map = (java.util.Map<?, ?>) value;
            writeItems(":", map.entrySet(), map.size(), room, depth);
        } else if (value.getClass().getName().equals("java.awt.Point")) {
            writeFields(value, room, depth);
        } else {
            TOKENS.add("~");
        }
    }

    /** So that its output counts for the step that wrote it. */
    private static void flush(java.io.Flushable writer) {
        TOKENS.add("~");
        try {
            writer.flush();
        } catch (java.io.IOException closed) {
            // It has nothing left to print.
        }
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == BanryeTracer.class.getClassLoader() && !type.isSynthetic();
    }

    private static void writeItems(
            String opener, java.util.Collection<?> items, int length, int room, int depth) {
        Object head = items.isEmpty() ? null : items.iterator().next();
        boolean isNested =
                head instanceof java.util.Collection || head != null && head.getClass().isArray();
        int shown = Math.min(length, isNested ? (int) Math.sqrt(room) : room);
        int share = Math.max(room / Math.max(shown, 1), 4);
        TOKENS.add(opener + length);
        for (java.util.Iterator<?> rest = items.iterator(); shown-- > 0 && rest.hasNext(); ) {
            Object item = rest.next();
            if (opener.equals(":")) {
                write(((java.util.Map.Entry<?, ?>) item).getKey(), share, depth + 1);
                item = ((java.util.Map.Entry<?, ?>) item).getValue();
            }
            write(item, share, depth + 1);
        }
        TOKENS.add("]");
    }

    private static void writeFields(Object value, int room, int depth) {
        java.lang.reflect.Field[] fields = value.getClass().getDeclaredFields();
        TOKENS.add(".");
        for (java.lang.reflect.Field field : fields) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers())
                    || field.isSynthetic()
                    || !field.trySetAccessible()) {
                continue;
            }
            TOKENS.add("=" + field.getName());
            try {
                int share = depth == 0 ? room : Math.max(room / fields.length, 4);
                write(field.get(value), share, depth + 1);
            } catch (IllegalAccessException refused) {
                TOKENS.add("~");
            }
        }
        TOKENS.add("]");
    }
}
