#include <cstdio>
#include <queue>
#include <vector>
using Pair = std::pair<long long, int>;
int main() {
    int n, m, start;
    std::scanf("%d %d %d", &n, &m, &start);
    std::vector<std::vector<Pair>> edges(n + 1);
    for (int u, v, w; m--; edges[u].push_back({w, v})) std::scanf("%d %d %d", &u, &v, &w);
    std::vector<long long> best(n + 1, 1e12);
    std::priority_queue<Pair, std::vector<Pair>, std::greater<Pair>> queue;
    for (queue.push({best[start] = 0, start}); !queue.empty();) {
        auto [distance, u] = queue.top();
        queue.pop();
        if (distance > best[u]) continue;
        for (auto [w, v] : edges[u])
            if (distance + w < best[v]) queue.push({best[v] = distance + w, v});
    }
    long long total = 0;
    for (long long distance : best) total += distance;
    std::printf("%lld\n", total);
}
