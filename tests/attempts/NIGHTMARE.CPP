// hdu-1072, under a name in capitals.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
int g[8][8], best[8][8], dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
struct S {
    int r, c, t, d;
};
int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n, m, ans = -1;
        scanf("%d %d", &n, &m);
        queue<S> q;
        memset(best, 0, sizeof best);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                scanf("%d", &g[i][j]);
                S s = {i, j, 6, 0};
                if (g[i][j] == 2) q.push(s);
            }
        for (; !q.empty() && ans < 0; q.pop())
            for (int k = 0; k < 4; k++) {
                S s = q.front(), x = {s.r + dr[k], s.c + dc[k], s.t - 1, s.d + 1};
                if (x.r < 0 || x.c < 0 || x.r >= n || x.c >= m || !g[x.r][x.c] || !x.t) continue;
                if (g[x.r][x.c] == 3) ans = x.d;
                if (g[x.r][x.c] == 4) x.t = 6;
                if (x.t > best[x.r][x.c]) best[x.r][x.c] = x.t, q.push(x);
            }
        printf("%d\n", ans);
    }
    return 0;
}
