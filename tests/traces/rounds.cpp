#include <iostream>
#include <vector>
using namespace std;

class Point { public: int x, y; };

long long factorial(int k) {
    if (k < 2) return 1;
    return k * factorial(k - 1);
}

int main() {
    ios::sync_with_stdio(false);
    int n, total = 0;
    cin >> n;
    vector<int> a(n);
    for (int &item : a) cin >> item;
    for (int i = 0; i < n; i++) total += a[i];
    Point p{1, 2};
    while (p.x < 3)
        p.x++;
    auto result = factorial(n);
    cout << total << " " << result << " " << p.x << "\n";
    int last = 12 / a.at(a[0] ? 0 : n); // crashes on a zero
    cout << last << "\n";
}
