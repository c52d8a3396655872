// Mistake: prints nothing when the goal cannot be reached.

#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int x, y, steps;
};

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int wall[105][105];
bool seen[105][105];

int main() {
    int n, sx, sy, ex, ey;
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> wall[i][j];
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
}
