// Mistake: looks through all the courses for each next one, which is too slow without a queue.

#include <iostream>
#include <vector>
using namespace std;

vector<int> later[100001];
int degree[100001];

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        later[a].push_back(b);
        degree[b]++;
    }
    vector<int> order;
    while (true) {
        int at = 1;
        while (at <= n && degree[at] != 0) at++;
        if (at > n) break;
        degree[at] = -1;
        order.push_back(at);
        for (int to : later[at]) degree[to]--;
    }
    if ((int)order.size() < n) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int course : order) cout << course << " ";
    cout << "\n";
}
