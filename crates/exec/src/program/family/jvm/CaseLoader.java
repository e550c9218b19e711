package banrye;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Loads a program's classes for one case, so that its static state starts afresh. */
final class CaseLoader extends ClassLoader {
    private static final String[] SHARED = {"java.", "javax.", "jdk.", "sun.", "kotlin.", "banrye."};
    private static final String[] OF_THREADS = {"java/lang/Thread", "/concurrent/", "ServiceLoader"};
    private static final Map<String, byte[]> PATCHED = new HashMap<>();

    // The constant pool's tags, from chapter 4.4 of the JVM specification.
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int[] BYTES_AFTER_TAG = {
        0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2,
    };
    private static final int POOL_COUNT_OFFSET = 8;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
        for (String prefix : SHARED) {
            if (name.startsWith(prefix)) {
                return getParent().loadClass(name);
            }
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = bytesOf(name);
        return bytes == null ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
    }

    private static synchronized byte[] bytesOf(String name) throws ClassNotFoundException {
        if (!PATCHED.containsKey(name)) {
            try (InputStream file = getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
                PATCHED.put(name, file == null ? null : patch(file.readAllBytes()));
            } catch (IOException unreadable) {
                throw new ClassNotFoundException(name, unreadable);
            }
        }
        return PATCHED.get(name);
    }

    /**
     * Points a class's uses of what {@link Hooks} stands in for at that class. Only the constant
     * pool changes: two entries are added at its end, so no index and no instruction moves.
     */
    private static byte[] patch(byte[] original) throws IOException {
        String text = new String(original, StandardCharsets.ISO_8859_1);
        for (String name : OF_THREADS) {
            if (text.contains(name)) {
                Server.noteThreads();
            }
        }
        ByteBuffer file = ByteBuffer.wrap(original);
        int count = file.getChar(POOL_COUNT_OFFSET);
        int[] offsets = new int[count];
        int end = POOL_COUNT_OFFSET + 2;
        for (int index = 1; index < count; index++) {
            int tag = file.get(end);
            offsets[index] = end + 1;
            end += 1 + BYTES_AFTER_TAG[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            if (tag == LONG || tag == DOUBLE) {
                index++;
            }
        }
        for (int offset : offsets) {
            int tag = offset == 0 ? 0 : file.get(offset - 1);
            if (tag != FIELD && tag != METHOD) {
                continue;
            }
            switch (nameAt(file, offsets, offset) + "." + nameAt(file, offsets, offset + 2)) {
                case "java/lang/System.exit":
                case "java/io/FileDescriptor.in":
                case "java/io/FileDescriptor.out":
                case "java/io/FileDescriptor.err":
                    file.putChar(offset, (char) (count + 1));
                    break;
                case "java/lang/Runtime.addShutdownHook":
                case "java/lang/Runtime.exec":
                case "java/lang/ProcessBuilder.start":
                    Server.giveUp();
                    break;
                default:
                    break;
            }
        }
        file.putChar(POOL_COUNT_OFFSET, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(patched);
        writer.write(original, 0, end);
        writer.writeByte(UTF8);
        writer.writeUTF("banrye/Hooks");
        writer.writeByte(CLASS);
        writer.writeChar(count);
        writer.write(original, end, original.length - end);
        return patched.toByteArray();
    }

    /** The name of the class or member whose index stands at {@code offset}. */
    private static String nameAt(ByteBuffer file, int[] offsets, int offset) {
        int text = offsets[file.getChar(offsets[file.getChar(offset)])];
        return new String(file.array(), text + 2, file.getChar(text), StandardCharsets.UTF_8);
    }
}
