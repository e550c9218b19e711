#include <bits/stdc++.h>
#define int long long
#define fastio ios::sync_with_stdio(0); cin.tie(0);
#define rep(i, n) for (int i = 0; i < n; i++)
using namespace std;

const int SIZE = 3;
vector<vector<int>> edges(SIZE);
int grid[1000][1000];

struct Sets {
    vector<int> parent{0, 0, 1};
    int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
    bool operator<(const Sets &) const { return false; }
};

pair<int, int> both(int x) { return {x, x + 1}; }

signed main() {
    fastio
    int steps = 0, length = 2;
    int varying[length][2];
    queue<pair<int, int>> line;
    priority_queue<int> heap;
    map<string, set<int>> names;
    auto visit = [&](auto self, int depth) -> void {
        if (++steps < 2) return self(self, depth + 1);
    };
    visit(visit, 0);
    rep(i, length) {
        auto [one, other] = both(i);
        edges[one].push_back(other);
        line.push({one, other});
        heap.push(other), names["a"].insert(one);
    }
    if (int at = 1; at < SIZE) grid[at][2] = varying[at][0] = -5;
    sort(edges.begin(), edges.end(), [](auto &one, auto &other) { return one < other; });
    Sets sets;
    int root = sets.find(2), *made = new int[length]();
    made[1] = 4;
    delete[] made;
    cout << steps + root << "\n";
}
