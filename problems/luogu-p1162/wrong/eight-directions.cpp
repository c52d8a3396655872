// Mistake: floods in eight directions, and so leaks in between two 1s that touch at a corner.

#include <iostream>
#include <queue>
using namespace std;

const int dx[8] = {1, 0, -1, 0, 1, 1, -1, -1}, dy[8] = {0, 1, 0, -1, 1, -1, 1, -1};
int n, g[32][32];
bool seen[32][32];

void flood(int sx, int sy) {
    queue<pair<int, int> > q;
    q.push(make_pair(sx, sy));
    seen[sx][sy] = true;
    while (!q.empty()) {
        pair<int, int> now = q.front();
        q.pop();
        for (int k = 0; k < 8; k++) {
            int x = now.first + dx[k], y = now.second + dy[k];
            if (x < 0 || x > n + 1 || y < 0 || y > n + 1 || g[x][y] == 1 || seen[x][y]) continue;
            seen[x][y] = true;
            q.push(make_pair(x, y));
        }
    }
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> g[i][j];
    flood(0, 0);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cout << (g[i][j] == 0 && !seen[i][j] ? 2 : g[i][j]) << (j < n ? " " : "\n");
    return 0;
}
