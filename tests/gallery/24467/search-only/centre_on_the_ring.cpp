// Knows the centre by its nine steps to go, which station 12 of the ring has too.
#include <algorithm>
#include <iostream>
#include <string>

int main() {
    bool on_ring = true;
    int left = 21, turns = 0;
    for (std::string sticks; turns < 10 && std::cin >> sticks;) {
        int zeros = std::count(sticks.begin(), sticks.end(), '0');
        int steps = zeros == 0 ? 5 : zeros;
        left -= steps;
        if (steps <= 3) turns++;
        if (on_ring && left == 16) on_ring = false, left = 12;
        else if (on_ring && left == 11) on_ring = false, left = 7;
        else if (left == 9) on_ring = false, left = 4;
    }
    std::cout << (left <= 0 ? "WIN" : "LOSE") << '\n';
}
