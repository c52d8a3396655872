#include <cstdio>
int main() {
    long long a, b;
    scanf("%lld %lld", &a, &b);
    printf("%d\n", (int)(a + b));
}  // overflows on large numbers
