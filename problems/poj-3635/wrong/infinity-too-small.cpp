// Mistake: takes 1,000,000 for "not reached", but a trip can cost nearly ten times that.

#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct State {
    int city, fuel, cost;
    bool operator<(const State& other) const { return cost > other.cost; }
};

int price[1000], best[1000][101];
vector<pair<int, int> > roads[1000];

void relax(priority_queue<State>& q, int city, int fuel, int cost) {
    if (cost >= best[city][fuel]) return;
    best[city][fuel] = cost;
    State next = {city, fuel, cost};
    q.push(next);
}

int search(int tank, int from, int to) {
    for (int i = 0; i < 1000; i++)
        for (int j = 0; j <= tank; j++) best[i][j] = 1000000;
    priority_queue<State> q;
    relax(q, from, 0, 0);
    while (!q.empty()) {
        State at = q.top();
        q.pop();
        if (at.cost > best[at.city][at.fuel]) continue;
        if (at.city == to) return at.cost;
        if (at.fuel < tank) relax(q, at.city, at.fuel + 1, at.cost + price[at.city]);
        for (size_t i = 0; i < roads[at.city].size(); i++) {
            int next = roads[at.city][i].first, length = roads[at.city][i].second;
            if (length <= at.fuel) relax(q, next, at.fuel - length, at.cost);
        }
    }
    return -1;
}

int main() {
    int n, m, queries;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> price[i];
    while (m--) {
        int u, v, d;
        cin >> u >> v >> d;
        roads[u].push_back(make_pair(v, d));
        roads[v].push_back(make_pair(u, d));
    }
    cin >> queries;
    while (queries--) {
        int tank, from, to;
        cin >> tank >> from >> to;
        int answer = search(tank, from, to);
        if (answer < 0) cout << "impossible" << endl;
        else cout << answer << endl;
    }
    return 0;
}
