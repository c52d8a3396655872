// Mistake: the table of jumps has (-2, 1) twice and lacks (-2, -1).

#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

const int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
const int dy[8] = {2, -2, 2, -2, 1, -1, 1, 1};
int dist[405][405];

int main() {
    int n, m, sx, sy;
    cin >> n >> m >> sx >> sy;
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.push({sx, sy});
    dist[sx][sy] = 0;
    while (!q.empty()) {
        int row = q.front().first, col = q.front().second;
        q.pop();
        for (int k = 0; k < 8; k++) {
            int x = row + dx[k], y = col + dy[k];
            if (x < 1 || x > n || y < 1 || y > m || dist[x][y] != -1) continue;
            dist[x][y] = dist[row][col] + 1;
            q.push({x, y});
        }
    }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cout << dist[i][j] << (j < m ? " " : "\n");
}
