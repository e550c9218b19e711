package banrye;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Calls a function in Java or Kotlin. `wire.rs` describes what is read. */
public final class Driver {
    private final InputStream input = System.in;
    private final byte[] chunk = new byte[4096];
    private final StringBuilder token = new StringBuilder();
    private final StringBuilder result = new StringBuilder();
    private final Map<Integer, Object> nodes = new HashMap<>();
    private final Map<String, Executable> found = new HashMap<>();
    private int taken;
    private int held;

    private Driver() {}

    /** A solution that closes its writer must leave the way open for the result. */
    private static final class Unclosable extends PrintStream {
        Unclosable(PrintStream stream) {
            super(stream, true);
        }

        @Override
        public void close() {
            flush();
        }
    }

    public static void main(String[] unused) throws Throwable {
        PrintStream output = System.out;
        System.setOut(new Unclosable(output));
        try {
            output.write(new Driver().call().getBytes(StandardCharsets.UTF_8));
            output.flush();
        } catch (InvocationTargetException wrapper) {
            throw withoutOurCalls(wrapper.getCause());
        } catch (ExceptionInInitializerError wrapper) {
            throw withoutOurCalls(wrapper.getCause());
        }
    }

    /** The solution's own calls are the innermost, up to the last of a class of its loader. */
    private static Throwable withoutOurCalls(Throwable thrown) {
        StackTraceElement[] calls = thrown.getStackTrace();
        int end = calls.length;
        while (end > 0 && !"app".equals(calls[end - 1].getClassLoaderName())) {
            end--;
        }
        thrown.setStackTrace(Arrays.copyOf(calls, end));
        return thrown;
    }

    private String call() throws IOException, ReflectiveOperationException {
        long began = System.nanoTime();
        Class<?> host = Class.forName(text(), false, Thread.currentThread().getContextClassLoader());
        boolean isSequence = integer() == 1;
        Executable[] callees = new Executable[(int) integer()];
        Object[][] arguments = new Object[callees.length][];
        for (int at = 0; at < callees.length; at++) {
            callees[at] = find(host, text(), (int) integer(), isSequence && at == 0);
            Type[] types = callees[at].getGenericParameterTypes();
            arguments[at] = new Object[types.length];
            for (int place = 0; place < types.length; place++) {
                arguments[at][place] = read(types[place]);
            }
        }
        long own = System.nanoTime() - began;

        Object object = null;
        if (isSequence) {
            object = ((Constructor<?>) callees[0]).newInstance(arguments[0]);
            result.append("[null");
            for (int at = 1; at < callees.length; at++) {
                // At once, as a later call may change what this one has returned.
                Object value = ((Method) callees[at]).invoke(object, arguments[at]);
                result.append(',');
                write(value);
            }
            result.append(']');
        } else {
            Method function = (Method) callees[0];
            if (!Modifier.isStatic(function.getModifiers())) {
                object = ((Constructor<?>) find(host, "", 0, true)).newInstance();
            }
            Object value = function.invoke(object, arguments[0]);
            began = System.nanoTime();
            boolean isInPlace =
                    function.getReturnType() == void.class && !function.getName().equals("solution");
            write(isInPlace ? arguments[0][0] : value);
            own += System.nanoTime() - began;
        }
        return result.insert(0, "\036banrye ".concat(Long.toString(own / 1000)).concat(" "))
                .append('\n')
                .toString();
    }

    /** Of overloads with as many parameters, the public one. */
    private Executable find(Class<?> host, String name, int count, boolean isConstructor) {
        String key = name.concat(Integer.toString(count));
        Executable best = found.get(key);
        if (best != null) {
            return best;
        }
        for (Executable it : isConstructor ? host.getDeclaredConstructors() : host.getDeclaredMethods()) {
            boolean fits = (isConstructor || it.getName().equals(name)) && it.getParameterCount() == count;
            if (fits && !it.isSynthetic() && (best == null || !Modifier.isPublic(best.getModifiers()))) {
                best = it;
            }
        }
        best.setAccessible(true);
        found.put(key, best);
        return best;
    }

    private StringBuilder token() throws IOException {
        token.setLength(0);
        while (true) {
            if (taken == held) {
                taken = 0;
                held = input.read(chunk);
            }
            if (held < 0 || chunk[taken++] == ' ') {
                return token;
            }
            token.append((char) chunk[taken - 1]);
        }
    }

    private long integer() throws IOException {
        return Long.parseLong(token(), 0, token.length(), 10);
    }

    private String text() throws IOException {
        byte[] bytes = new byte[(int) integer()];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) integer();
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(classOf(itemOf(type)), 0).getClass();
        }
        return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
    }

    /** Null unless it is an array or a list. */
    private static Type itemOf(Type type) {
        if (type instanceof ParameterizedType) {
            Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
            return item instanceof WildcardType ? ((WildcardType) item).getUpperBounds()[0] : item;
        }
        return type instanceof GenericArrayType
                ? ((GenericArrayType) type).getGenericComponentType()
                : ((Class<?>) type).getComponentType();
    }

    private Object read(Type type) throws IOException, ReflectiveOperationException {
        Class<?> kind = classOf(type);
        Type item = itemOf(type);
        if (kind == int[].class) {
            int[] numbers = new int[(int) integer()];
            for (int at = 0; at < numbers.length; at++) {
                numbers[at] = (int) integer();
            }
            return numbers;
        } else if (kind.isArray()) {
            Object array = Array.newInstance(kind.getComponentType(), (int) integer());
            for (int at = 0, length = Array.getLength(array); at < length; at++) {
                Array.set(array, at, read(item));
            }
            return array;
        } else if (item != null) {
            List<Object> list = kind == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
            for (long left = integer(); left > 0; left--) {
                list.add(read(item));
            }
            return list;
        }
        switch (kind.getName()) {
            case "java.lang.String": return text();
            case "boolean": case "java.lang.Boolean": return integer() == 1;
            case "char": case "java.lang.Character": return (char) integer();
            case "byte": case "java.lang.Byte": return (byte) integer();
            case "short": case "java.lang.Short": return (short) integer();
            case "int": case "java.lang.Integer": return (int) integer();
            case "long": case "java.lang.Long": return integer();
            case "float": case "java.lang.Float": return Float.valueOf(token().toString());
            case "double": case "java.lang.Double": return Double.valueOf(token().toString());
            default: return readNodes(kind);
        }
    }

    /** A node's value, and then its links. */
    private static Field[] fieldsOf(Class<?> kind) throws NoSuchFieldException {
        String names = kind.getName().endsWith("TreeNode") ? "val left right" : "val next";
        List<Field> fields = new ArrayList<>();
        for (String name : names.split(" ")) {
            fields.add(kind.getDeclaredField(name));
            fields.get(fields.size() - 1).setAccessible(true);
        }
        return fields.toArray(new Field[0]);
    }

    private Object readNodes(Class<?> kind) throws IOException, ReflectiveOperationException {
        long count = integer();
        Constructor<?> constructor = kind.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        if (count < 0) {
            int value = (int) integer();
            return nodes.getOrDefault(value, constructor.newInstance(value));
        }
        Field[] fields = fieldsOf(kind);
        List<Object> made = new ArrayList<>();
        for (int place = -1, links = fields.length - 1; place < count - 1; place++) {
            if (token().charAt(0) != 'n') {
                int value = Integer.parseInt(token, 0, token.length(), 10);
                Object node = constructor.newInstance(value);
                if (place >= 0) {
                    fields[1 + place % links].set(made.get(place / links), node);
                }
                made.add(node);
                nodes.putIfAbsent(value, node);
            }
        }
        return made.isEmpty() ? null : made.get(0);
    }

    private void write(Object value) throws ReflectiveOperationException {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            result.append(value);
        } else if (value instanceof Iterable) {
            result.append('[');
            for (Object item : (Iterable<?>) value) {
                separate();
                write(item);
            }
            result.append(']');
        } else if (value.getClass().isArray()) {
            result.append('[');
            for (int at = 0, length = Array.getLength(value); at < length; at++) {
                separate();
                write(Array.get(value, at));
            }
            result.append(']');
        } else if (value.getClass().getName().endsWith("Node")) {
            writeNodes(value);
        } else {
            writeText(value.toString());
        }
    }

    private StringBuilder separate() {
        return result.append(result.charAt(result.length() - 1) == '[' ? "" : ",");
    }

    private void writeText(String text) {
        result.append('"');
        for (char letter : text.toCharArray()) {
            if (letter < ' ') {
                result.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            } else {
                result.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        result.append('"');
    }

    /** A node that is met again is written as "cycle", and ends the list. */
    private void writeNodes(Object first) throws ReflectiveOperationException {
        Field[] fields = fieldsOf(first.getClass());
        List<Object> order = new ArrayList<>(List.of(first));
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        int end = result.append('[').length();
        for (int at = 0; at < order.size(); at++) {
            Object node = order.get(at);
            boolean isAgain = node != null && !seen.add(node);
            separate().append(isAgain ? "\"cycle\"" : node == null ? null : fields[0].get(node));
            end = node == null ? end : result.length();
            if (isAgain) {
                break;
            }
            for (int link = 1; node != null && link < fields.length; link++) {
                order.add(fields[link].get(node));
            }
        }
        result.setLength(end);
        result.append(']');
    }
}
