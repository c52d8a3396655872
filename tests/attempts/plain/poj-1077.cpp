// Eight: BFS over boards, each stored as a nine-digit number with 9 for the gap.
#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

struct Info {
    int parent, steps;
    char letter;
};

const int GOAL = 123456789;
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
char letters[5] = "udlr";
map<int, Info> seen;

int main() {
    int start = 0;
    for (int i = 0; i < 9; i++) {
        char c;
        cin >> c;
        start = start * 10 + (c == 'x' ? 9 : c - '0');
    }
    Info info;
    info.parent = 0;
    info.steps = 0;
    info.letter = ' ';
    seen[start] = info;
    queue<int> q;
    q.push(start);
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        if (cur == GOAL) break;
        int steps = seen[cur].steps + 1;
        int tile[9], gap = 0, rest = cur;
        for (int i = 8; i >= 0; i--) {
            tile[i] = rest % 10;
            rest /= 10;
            if (tile[i] == 9) gap = i;
        }
        for (int d = 0; d < 4; d++) {
            int nx = gap / 3 + dx[d], ny = gap % 3 + dy[d];
            if (nx < 0 || nx > 2 || ny < 0 || ny > 2) continue;
            swap(tile[gap], tile[nx * 3 + ny]);
            int code = 0;
            for (int i = 0; i < 9; i++) code = code * 10 + tile[i];
            swap(tile[gap], tile[nx * 3 + ny]);
            if (seen.count(code)) continue;
            info.parent = cur;
            info.steps = steps;
            info.letter = letters[d];
            seen[code] = info;
            q.push(code);
        }
    }
    string path;
    if (seen.count(GOAL)) {
        for (int b = GOAL; b != start; b = seen[b].parent) path += seen[b].letter;
        reverse(path.begin(), path.end());
    }
    if (!seen.count(GOAL)) {
        cout << "unsolvable" << endl;
    } else {
        cout << path << endl;
    }
    return 0;
}
