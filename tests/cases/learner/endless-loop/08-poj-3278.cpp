#include <cstdio>
int main() {
    volatile int at, cow;
    scanf("%d %d", &at, &cow);
    while (at != cow) {
    }  // the farmer never moves
    puts("0");
}
