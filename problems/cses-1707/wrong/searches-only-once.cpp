// Mistake: searches only from vertex 1, which need not be on the shortest cycle.

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int INF = 1000000000;
int n, m, best = INF;
vector<int> adj[2501];

void bfs(int start) {
    vector<int> dist(n + 1, -1), parent(n + 1, 0);
    queue<int> q;
    q.push(start);
    dist[start] = 0;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        for (int to : adj[at]) {
            if (dist[to] < 0) {
                dist[to] = dist[at] + 1;
                parent[to] = at;
                q.push(to);
            } else if (to != parent[at]) {
                best = min(best, dist[at] + dist[to] + 1);
            }
        }
    }
}

int main() {
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    bfs(1);
    cout << (best == INF ? -1 : best) << "\n";
}
