// poj-3278. Right, but POJ has no such header.
#include <bits/stdc++.h>
int minutes[200001], queue[200001];
int main() {
    int n, k, tail = 0;
    std::cin >> n >> k;
    minutes[queue[tail++] = n] = 1;
    for (int head = 0; head < tail; head++) {
        int at = queue[head], to[3] = {at - 1, at + 1, at * 2};
        for (int i = 0; i < 3; i++)
            if (to[i] >= 0 && to[i] <= 200000 && !minutes[to[i]])
                minutes[queue[tail++] = to[i]] = minutes[at] + 1;
    }
    std::cout << minutes[k] - 1 << std::endl;
}
