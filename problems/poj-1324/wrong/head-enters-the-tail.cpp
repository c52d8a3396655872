// Mistake: lets the head enter the cell that the tail is on now.

#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Snake {
    char x[8], y[8];
    int moves;
};

const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
int n, m, len;
bool stone[21][21], seen[21][21][1 << 14];

// Two bits for the direction from each segment to the next.
int shape(const Snake& s) {
    int code = 0;
    for (int i = 1; i < len; i++)
        for (int k = 0; k < 4; k++)
            if (s.x[i] == s.x[i - 1] + dx[k] && s.y[i] == s.y[i - 1] + dy[k]) code = 4 * code + k;
    return code;
}

int bfs(Snake start) {
    memset(seen, 0, sizeof seen);
    queue<Snake> q;
    q.push(start);
    while (!q.empty()) {
        Snake now = q.front();
        q.pop();
        if (now.x[0] == 1 && now.y[0] == 1) return now.moves;
        for (int k = 0; k < 4; k++) {
            int x = now.x[0] + dx[k], y = now.y[0] + dy[k];
            bool blocked = x < 1 || x > n || y < 1 || y > m || stone[x][y];
            for (int i = 1; i < len - 1; i++) blocked |= now.x[i] == x && now.y[i] == y;
            if (blocked) continue;
            Snake to = now;
            for (int i = 1; i < len; i++) to.x[i] = now.x[i - 1], to.y[i] = now.y[i - 1];
            to.x[0] = x, to.y[0] = y, to.moves++;
            bool& mark = seen[x][y][shape(to)];
            if (!mark) q.push(to);
            mark = true;
        }
    }
    return -1;
}

int main() {
    for (int number = 1; cin >> n >> m >> len && n; number++) {
        Snake start = Snake();
        int x, y, stones;
        for (int i = 0; i < len; i++) {
            cin >> x >> y;
            start.x[i] = x, start.y[i] = y;
        }
        memset(stone, 0, sizeof stone);
        for (cin >> stones; stones > 0; stones--) {
            cin >> x >> y;
            stone[x][y] = true;
        }
        cout << "Case " << number << ": " << bfs(start) << endl;
    }
    return 0;
}
