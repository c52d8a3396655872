// Mistake: the arrays hold 10,000 computers, and there may be 100,000.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> links[10001];
int parent[10001];
bool seen[10001];

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        links[a].push_back(b);
        links[b].push_back(a);
    }
    queue<int> q;
    q.push(1);
    seen[1] = true;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        for (int to : links[at]) {
            if (seen[to]) continue;
            seen[to] = true;
            parent[to] = at;
            q.push(to);
        }
    }
    if (!seen[n]) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    vector<int> route;
    for (int at = n; at != 0; at = parent[at]) route.push_back(at);
    cout << route.size() << "\n";
    for (int i = route.size() - 1; i >= 0; i--) cout << route[i] << (i ? " " : "\n");
}
