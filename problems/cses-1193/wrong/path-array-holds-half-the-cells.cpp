// Mistake: the array for the path assumes that it takes at most half of the cells.

#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
char g[1005][1005], how[1005][1005];

int main() {
    int n, m, sx = 0, sy = 0, ex = 0, ey = 0;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", g[i]);
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'A') sx = i, sy = j;
            if (g[i][j] == 'B') ex = i, ey = j;
        }
    }
    queue<int> q;
    q.push(sx * 1000 + sy);
    how[sx][sy] = 9;
    while (!q.empty()) {
        int a = q.front() / 1000, b = q.front() % 1000;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = a + dx[k], y = b + dy[k];
            if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == '#' || how[x][y]) continue;
            how[x][y] = k + 1;
            q.push(x * 1000 + y);
        }
    }
    if (!how[ex][ey]) {
        puts("NO");
        return 0;
    }
    static char s[500505];
    int len = 0;
    while (ex != sx || ey != sy) {
        int k = how[ex][ey] - 1;
        s[len++] = "RLDU"[k];
        ex -= dx[k];
        ey -= dy[k];
    }
    reverse(s, s + len);
    printf("YES\n%d\n%s\n", len, s);
}
