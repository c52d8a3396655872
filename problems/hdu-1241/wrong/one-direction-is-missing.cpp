// Mistake: the table of directions has "up" twice and lacks "up and left".

#include <iostream>
#include <queue>
using namespace std;

const int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int dy[8] = {0, 0, 1, -1, 1, -1, 0, 1};
int n, m;
char g[105][105];
bool seen[105][105];

void flood(int sx, int sy) {
    queue<pair<int, int> > q;
    q.push(make_pair(sx, sy));
    seen[sx][sy] = true;
    while (!q.empty()) {
        int row = q.front().first, col = q.front().second;
        q.pop();
        for (int k = 0; k < 8; k++) {
            int x = row + dx[k], y = col + dy[k];
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] != '@' || seen[x][y]) continue;
            seen[x][y] = true;
            q.push(make_pair(x, y));
        }
    }
}

int main() {
    while (cin >> n >> m && n) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> g[i][j];
                seen[i][j] = false;
            }
        int deposits = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (g[i][j] == '@' && !seen[i][j]) {
                    flood(i, j);
                    deposits++;
                }
        cout << deposits << endl;
    }
    return 0;
}
