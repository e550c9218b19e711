#include <cstdio>
#include <queue>
char grid[302][303];
bool seen[302][302];
int main() {
    int n, m, reached = 0;
    std::scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) std::scanf("%s", grid[i] + 1);
    std::queue<std::pair<int, int>> queue;
    for (queue.push({1, 1}); !queue.empty(); queue.pop()) {
        auto [i, j] = queue.front();
        if (grid[i][j] != '.') continue;
        reached += !seen[i][j];
        seen[i][j] = true;
        if (!seen[i + 1][j]) queue.push({i + 1, j});
        if (!seen[i][j + 1]) queue.push({i, j + 1});
    }
    std::printf("%d\n", reached);
}
