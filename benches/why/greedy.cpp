#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, room;
    cin >> n >> room;
    vector<int> weight(n), value(n);
    vector<bool> taken(n);
    for (int i = 0; i < n; i++) cin >> weight[i] >> value[i];
    int total = 0;
    for (int round = 0; round < n; round++) {
        int best = -1;
        for (int i = 0; i < n; i++) {
            if (taken[i] || weight[i] > room) continue;
            if (best < 0 || value[i] * weight[best] > value[best] * weight[i]) best = i;
        }
        if (best < 0) break;
        taken[best] = true;
        room -= weight[best];
        total += value[best];
    }
    cout << total << "\n";
}
