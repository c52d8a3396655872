// Fire!: one BFS for the fire, then one for Joe.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;

int r, c;
string g[1005];
int fire[1005][1005], joe[1005][1005];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

void spread() {
    queue<pair<int, int> > q;
    for (int i = 0; i < r; i++) {
        for (int j = 0; j < c; j++) {
            if (g[i][j] == 'F') {
                fire[i][j] = 0;
                q.push(make_pair(i, j));
            }
        }
    }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= r || ny < 0 || ny >= c) continue;
            if (g[nx][ny] == '#' || fire[nx][ny] != -1) continue;
            fire[nx][ny] = fire[x][y] + 1;
            q.push(make_pair(nx, ny));
        }
    }
}

int escape(int sx, int sy) {
    queue<pair<int, int> > q;
    joe[sx][sy] = 0;
    q.push(make_pair(sx, sy));
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        int minute = joe[x][y] + 1;
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= r || ny < 0 || ny >= c) return minute;
            if (g[nx][ny] != '.' || joe[nx][ny] != -1) continue;
            if (fire[nx][ny] != -1 && fire[nx][ny] <= minute) continue;
            joe[nx][ny] = minute;
            q.push(make_pair(nx, ny));
        }
    }
    return -1;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> r >> c;
        int sx = 0, sy = 0;
        for (int i = 0; i < r; i++) {
            cin >> g[i];
            for (int j = 0; j < c; j++) {
                fire[i][j] = joe[i][j] = -1;
                if (g[i][j] == 'J') {
                    sx = i;
                    sy = j;
                }
            }
        }
        spread();
        int answer = escape(sx, sy);
        if (answer == -1) {
            cout << "IMPOSSIBLE" << endl;
        } else {
            cout << answer << endl;
        }
    }
    return 0;
}
