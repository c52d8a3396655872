// Mistake: takes the longer of the two walks, and not their sum.

#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int n, m, dist[2][200][200];
bool seen[200][200];
string g[200];

void bfs(int who, int sx, int sy) {
    memset(seen, 0, sizeof seen);
    queue<pair<int, int> > q;
    q.push(make_pair(sx, sy));
    seen[sx][sy] = true;
    dist[who][sx][sy] = 0;
    while (!q.empty()) {
        pair<int, int> now = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = now.first + dx[k], y = now.second + dy[k];
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] == '#' || seen[x][y]) continue;
            seen[x][y] = true;
            dist[who][x][y] = dist[who][now.first][now.second] + 1;
            q.push(make_pair(x, y));
        }
    }
}

int main() {
    while (cin >> n >> m) {
        for (int i = 0; i < n; i++) cin >> g[i];
        memset(dist, 0, sizeof dist);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'Y') bfs(0, i, j);
                if (g[i][j] == 'M') bfs(1, i, j);
            }
        int best = 1000000;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (g[i][j] != '@' || dist[0][i][j] == 0) continue;
                best = min(best, max(dist[0][i][j], dist[1][i][j]));
            }
        cout << best * 11 << endl;
    }
    return 0;
}
