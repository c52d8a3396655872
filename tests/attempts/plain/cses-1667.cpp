// Message Route: BFS from computer 1 to computer n.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> adj[100005];
bool vis[100005];
int parent[100005];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    vector<int> route;
    queue<int> q;
    vis[1] = true;
    q.push(1);
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        for (int v : adj[u]) {
            if (vis[v]) continue;
            vis[v] = true;
            parent[v] = u;
            q.push(v);
        }
    }
    if (!vis[n]) {
        cout << "IMPOSSIBLE" << endl;
        return 0;
    }
    for (int v = n; v != 0; v = parent[v]) route.push_back(v);
    reverse(route.begin(), route.end());
    cout << route.size() << endl;
    for (size_t i = 0; i < route.size(); i++) {
        if (i > 0) cout << " ";
        cout << route[i];
    }
    cout << endl;
    return 0;
}
