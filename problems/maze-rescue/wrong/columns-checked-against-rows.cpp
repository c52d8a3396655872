// Mistake: checks the column against the number of rows, as if the maze were square.

#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int x, y, steps;
};

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int wall[55][55];
bool seen[55][55];

int main() {
    int n, m, sx, sy, ex, ey;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> wall[i][j];
    cin >> sx >> sy >> ex >> ey;
    queue<Node> q;
    q.push({sx, sy, 0});
    seen[sx][sy] = true;
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (now.x == ex && now.y == ey) {
            cout << now.steps << endl;
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int x = now.x + dx[k], y = now.y + dy[k];
            if (x < 1 || x > n || y < 1 || y > n || wall[x][y] || seen[x][y]) continue;
            seen[x][y] = true;
            q.push({x, y, now.steps + 1});
        }
    }
    cout << -1 << endl;
}
