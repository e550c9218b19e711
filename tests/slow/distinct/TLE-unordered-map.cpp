#include <cstdio>
#include <map>
#include <unordered_map>
int main() {
    int n, x;
    std::scanf("%d", &n);
    std::unordered_map<int, int> seen;
    while (n--) {
        std::scanf("%d", &x);
        seen[x]++; // hot
    }
    std::printf("%zu\n", seen.size());
}
