// poj-3278. Unix has a function named `index`, and Windows does not.
#include <iostream>
int index[200001], q[200001];
int main() {
    int n, k, t = 0;
    std::cin >> n >> k;
    index[q[t++] = n] = 1;
    for (int h = 0; h < t; h++) {
        int to[3] = {q[h] - 1, q[h] + 1, q[h] * 2};
        for (int i = 0; i < 3; i++)
            if (to[i] >= 0 && to[i] <= 200000 && !index[to[i]])
                index[q[t++] = to[i]] = index[q[h]] + 1;
    }
    std::cout << index[k] - 1 << std::endl;
}
