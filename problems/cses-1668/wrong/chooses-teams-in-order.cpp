// Mistake: gives the teams in the order of the pupils' numbers, but an early choice may not suit a later one.

#include <iostream>
#include <vector>
using namespace std;

vector<int> friends[100001];
int team[100001];

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        friends[a].push_back(b);
        friends[b].push_back(a);
    }
    bool possible = true;
    for (int i = 1; i <= n; i++) {
        bool taken[3] = {};
        for (int other : friends[i]) taken[team[other]] = true;
        if (taken[1] && taken[2]) possible = false;
        team[i] = taken[1] ? 2 : 1;
    }
    if (!possible) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = 1; i <= n; i++) cout << team[i] << (i < n ? " " : "\n");
}
