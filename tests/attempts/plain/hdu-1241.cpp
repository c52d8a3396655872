// Oil Deposits: flood fill each deposit in eight directions.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;

int m, n;
string g[105];
int dx[8] = {-1, 1, 0, 0, 1, 1, -1, -1};
int dy[8] = {0, 0, -1, 1, 1, -1, 1, -1};

void bfs(int sx, int sy) {
    queue<pair<int, int> > q;
    g[sx][sy] = '*';
    q.push(make_pair(sx, sy));
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 8; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= m || ny < 0 || ny >= n) continue;
            if (g[nx][ny] != '@') continue;
            g[nx][ny] = '*';
            q.push(make_pair(nx, ny));
        }
    }
}

int main() {
    while (cin >> m >> n) {
        if (m == 0) break;
        for (int i = 0; i < m; i++) cin >> g[i];
        int deposits = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (g[i][j] == '@') {
                    deposits++;
                    bfs(i, j);
                }
            }
        }
        cout << deposits << endl;
    }
    return 0;
}
