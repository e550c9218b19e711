// Only the first rate is worked out in floating point.
#include <cstdio>

int main() {
    long long x, y;
    std::scanf("%lld %lld", &x, &y);
    long long z = static_cast<double>(y) / x * 100;
    std::printf("%lld\n", z >= 99 ? -1 : ((z + 1) * x - 100 * y + 98 - z) / (99 - z));
}
