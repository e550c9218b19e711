/** What LeetCode offers in place of JavaFX's. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    Pair(K key, V value) {
        super(key, value);
    }

    @Override
    public int hashCode() {
        return 31 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair && super.equals(other);
    }
}
