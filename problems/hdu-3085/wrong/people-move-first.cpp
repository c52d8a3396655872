// Mistake: lets M and G move before the ghosts spread.

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

typedef pair<int, int> Cell;
const int dx[4] = {-1, 0, 0, 1}, dy[4] = {0, -1, 1, 0};
int n, m;
string maze[800];
vector<Cell> ghosts;
bool seen[2][800][800];

bool safe(int x, int y, int t) {
    for (Cell z : ghosts)
        if (abs(x - z.first) + abs(y - z.second) <= 2 * (t - 1)) return false;
    return true;
}

bool step(queue<Cell>& q, int who, int t) {
    for (int left = q.size(); left > 0; left--) {
        Cell at = q.front();
        q.pop();
        if (!safe(at.first, at.second, t)) continue;
        for (int i = 0; i < 4; i++) {
            int x = at.first + dx[i], y = at.second + dy[i];
            if (x < 0 || x >= n || y < 0 || y >= m || maze[x][y] == 'X') continue;
            if (seen[who][x][y] || !safe(x, y, t)) continue;
            if (seen[1 - who][x][y]) return true;
            seen[who][x][y] = true;
            q.push({x, y});
        }
    }
    return false;
}

int solve() {
    memset(seen, 0, sizeof seen);
    ghosts.clear();
    queue<Cell> q[2];
    for (int x = 0; x < n; x++)
        for (int y = 0; y < m; y++) {
            if (maze[x][y] == 'Z') ghosts.push_back({x, y});
            if (maze[x][y] != 'M' && maze[x][y] != 'G') continue;
            int who = maze[x][y] == 'G';
            seen[who][x][y] = true;
            q[who].push({x, y});
        }
    for (int t = 1; !q[0].empty() || !q[1].empty(); t++) {
        for (int i = 0; i < 3; i++)
            if (step(q[0], 0, t)) return t;
        if (step(q[1], 1, t)) return t;
    }
    return -1;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n >> m;
        for (int x = 0; x < n; x++) cin >> maze[x];
        cout << solve() << "\n";
    }
}
