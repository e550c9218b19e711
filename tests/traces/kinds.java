import java.util.*;

public class Main {
    static int[][] grid = new int[1000][1000];
    static int steps;
    int[] parent = {0, 0, 1};

    int find(int x) {
        while (true) {
            if (parent[x] == x) return x;
            x = parent[x] = parent[parent[x]];
        }
    }

    public static void main(String[] args) {
        Deque<int[]> queue = new ArrayDeque<>();
        Map<String, Set<Integer>> names = new TreeMap<>();
        StringBuilder text = new StringBuilder();
        int limit;
        limit = 2;
        PriorityQueue<Integer> heap = new PriorityQueue<>((one, other) -> { return other - one + limit * 0; });
        outer:
        for (char letter : "abc".toCharArray()) {
            switch (steps) {
                case 0: int one = 1; queue.add(new int[] {one, 2}); break;
                case 1: heap.add(steps); break;
                default: break outer;
            }
            names.computeIfAbsent("a", key -> new TreeSet<>()).add(steps++);
            text.append(letter);
        }
        for (int i = 0, unused; i < 1; i++) unused = i;
        Object held = steps;
        if (held instanceof Integer number && number > 1) grid[1][2] = -5;
        int root = new Main().find(2);
        System.out.println(steps + root);
    }
}
