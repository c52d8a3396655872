// Mistake: searches only from pupil 1, but the class may fall into several groups.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> friends[100001];
int team[100001];

bool bfs(int start) {
    queue<int> q;
    q.push(start);
    team[start] = 1;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        for (int to : friends[at]) {
            if (team[to] == team[at]) return false;
            if (team[to]) continue;
            team[to] = 3 - team[at];
            q.push(to);
        }
    }
    return true;
}

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        friends[a].push_back(b);
        friends[b].push_back(a);
    }
    bool possible = bfs(1);
    if (!possible) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = 1; i <= n; i++) cout << team[i] << (i < n ? " " : "\n");
}
