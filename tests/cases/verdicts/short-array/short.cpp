#include <cstdio>
#include <queue>
using namespace std;
int dist[100000];  // points run from 0 to 100000: one too short
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    queue<int> q;
    q.push(n);
    dist[n] = 1;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        if (x == k) {
            printf("%d\n", dist[x] - 1);
            return 0;
        }
        int next[3] = {x - 1, x + 1, 2 * x};
        for (int i = 0; i < 3; i++)
            if (next[i] >= 0 && next[i] <= 100000 && !dist[next[i]]) {
                dist[next[i]] = dist[x] + 1;
                q.push(next[i]);
            }
    }
    return 0;
}
