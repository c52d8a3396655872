// Mistake: searches the city once for each restaurant, and there may be thousands.

#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int n, m, dist[200][200];
bool seen[200][200];
string g[200];

void bfs(int sx, int sy) {
    memset(seen, 0, sizeof seen);
    queue<pair<int, int> > q;
    q.push(make_pair(sx, sy));
    seen[sx][sy] = true;
    dist[sx][sy] = 0;
    while (!q.empty()) {
        pair<int, int> now = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = now.first + dx[k], y = now.second + dy[k];
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] == '#' || seen[x][y]) continue;
            seen[x][y] = true;
            dist[x][y] = dist[now.first][now.second] + 1;
            q.push(make_pair(x, y));
        }
    }
}

int main() {
    while (cin >> n >> m) {
        for (int i = 0; i < n; i++) cin >> g[i];
        int yx = 0, yy = 0, mx = 0, my = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'Y') yx = i, yy = j;
                if (g[i][j] == 'M') mx = i, my = j;
            }
        int best = 1000000;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (g[i][j] != '@') continue;
                bfs(i, j);
                if (seen[yx][yy] && seen[mx][my]) best = min(best, dist[yx][yy] + dist[mx][my]);
            }
        cout << best * 11 << endl;
    }
    return 0;
}
