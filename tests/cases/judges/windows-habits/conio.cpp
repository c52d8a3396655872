#include <conio.h>

#include <iostream>
int best(int n, int k) {
    if (k <= n) return n - k;
    if (k == 1) return 1;
    if (k % 2) return 1 + std::min(best(n, k - 1), best(n, k + 1));
    return std::min(k - n, 1 + best(n, k / 2));
}
int main() {
    int n, k;
    std::cin >> n >> k;
    std::cout << best(n, k) << std::endl;
}
