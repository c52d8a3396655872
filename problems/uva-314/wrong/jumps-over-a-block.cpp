// Mistake: tests only the crossing where a move ends, and not those that it passes.

#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int x, y, h, t;
};
const int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};
int n, m, a[52][52];
bool seen[52][52][4];

// The squares are stored from 1.
bool fits(int x, int y) {
    if (x < 1 || x >= n || y < 1 || y >= m) return false;
    return !a[x][y] && !a[x + 1][y] && !a[x][y + 1] && !a[x + 1][y + 1];
}

void add(queue<State>& q, State s) {
    if (seen[s.x][s.y][s.h]) return;
    seen[s.x][s.y][s.h] = true;
    q.push(s);
}

int bfs(State start, int gx, int gy) {
    memset(seen, 0, sizeof seen);
    queue<State> q;
    add(q, start);
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.x == gx && s.y == gy) return s.t;
        add(q, {s.x, s.y, (s.h + 1) % 4, s.t + 1});
        add(q, {s.x, s.y, (s.h + 3) % 4, s.t + 1});
        for (int k = 1; k <= 3; k++) {
            int x = s.x + k * dx[s.h], y = s.y + k * dy[s.h];
            if (!fits(x, y)) continue;
            add(q, {x, y, s.h, s.t + 1});
        }
    }
    return -1;
}

int main() {
    while (cin >> n >> m && n) {
        memset(a, 0, sizeof a);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) cin >> a[i][j];
        int x, y, gx, gy;
        string word;
        cin >> x >> y >> gx >> gy >> word;
        int h = string("nesw").find(word[0]);
        cout << bfs({x, y, h, 0}, gx, gy) << "\n";
    }
}
