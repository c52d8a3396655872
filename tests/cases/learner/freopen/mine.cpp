#include <cstdio>
#include <cstdlib>
#include <queue>
int d[200005];
int main() {
    freopen("cow.in", "r", stdin);
    freopen("cow.out", "w", stdout);
    int n, k;
    scanf("%d %d", &n, &k);
    std::queue<int> q;
    q.push(n);
    d[n] = 1;
    while (!d[k]) {
        int x = q.front();
        q.pop();
        int to[3] = {x - 1, x + 1, x + x};
        for (int i = 0; i < 3; i++)
            if (to[i] >= 0 && to[i] <= 200000 && !d[to[i]]) {
                d[to[i]] = d[x] + 1;
                q.push(to[i]);
            }
    }
    printf("%d\n", d[k] - 1);
    return 0;
}
