#include <iostream>
using namespace std;
int main() {
    int n, x;
    cin >> n;
    while (cin >> x) cout << 9 - x << endl; // hot
}
