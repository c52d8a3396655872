// Mistake: the exit test compares the column with R-1.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <deque>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;
char g[1005][1005];
int f[1005][1005], d[1005][1005], R, C;
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &R, &C);
        queue<pair<int, int> > q;
        int sx = 0, sy = 0;
        for (int i = 0; i < R; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < C; j++) {
                f[i][j] = 1e9;
                d[i][j] = -1;
                if (g[i][j] == 'F') {
                    f[i][j] = 0;
                    q.push({i, j});
                }
                if (g[i][j] == 'J') sx = i, sy = j;
            }
        }
        while (!q.empty()) {
            auto p = q.front();
            q.pop();
            for (int i = 0; i < 4; i++) {
                int x = p.first + dx[i], y = p.second + dy[i];
                if (x < 0 || y < 0 || x >= R || y >= C || g[x][y] == '#' || f[x][y] < 1e9) continue;
                f[x][y] = f[p.first][p.second] + 1;
                q.push({x, y});
            }
        }
        int ans = -1;
        q.push({sx, sy});
        d[sx][sy] = 0;
        while (!q.empty() && ans < 0) {
            auto p = q.front();
            q.pop();
            int t = d[p.first][p.second] + 1;
            if (p.first == 0 || p.second == 0 || p.first == R - 1 || p.second == R - 1) {
                ans = t;
                break;
            }
            for (int i = 0; i < 4; i++) {
                int x = p.first + dx[i], y = p.second + dy[i];
                if (x < 0 || y < 0 || x >= R || y >= C) continue;
                if (g[x][y] == '#' || d[x][y] >= 0 || f[x][y] <= t) continue;
                d[x][y] = t;
                q.push({x, y});
            }
        }
        if (ans < 0)
            puts("IMPOSSIBLE");
        else
            printf("%d\n", ans);
    }
}
