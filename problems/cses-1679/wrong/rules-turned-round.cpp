// Mistake: reads `a b` as "a needs b", so the order comes out backwards.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> later[100001];
int degree[100001];

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> b >> a;
        later[a].push_back(b);
        degree[b]++;
    }
    queue<int> q;
    for (int i = 1; i <= n; i++)
        if (degree[i] == 0) q.push(i);
    vector<int> order;
    while (!q.empty()) {
        int at = q.front();
        q.pop();
        order.push_back(at);
        for (int to : later[at])
            if (--degree[to] == 0) q.push(to);
    }
    if ((int)order.size() < n) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int course : order) cout << course << " ";
    cout << "\n";
}
