// Keeps the stations still ahead, and swaps them for a shortcut's on landing.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <string>

int main() {
    const std::map<int, std::deque<int>> shortcuts = {
        {5, {21, 22, 23, 24, 25, 15, 16, 17, 18, 19, 20}},
        {10, {26, 27, 23, 28, 29, 20}},
        {23, {28, 29, 20}},
    };
    std::deque<int> ahead;
    for (int station = 1; station <= 20; station++) ahead.push_back(station);
    for (std::string sticks; std::cin >> sticks;) {
        std::size_t steps = std::count(sticks.begin(), sticks.end(), '0');
        if (steps == 0) steps = 5;
        if (steps > ahead.size()) {
            std::cout << "WIN\n";
            return 0;
        }
        auto shortcut = shortcuts.find(ahead[steps - 1]);
        if (shortcut != shortcuts.end()) ahead = shortcut->second;
        else ahead.erase(ahead.begin(), ahead.begin() + steps);
    }
    std::cout << "LOSE\n";
}
