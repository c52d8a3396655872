// atcoder-abc176-d, with the header that AtCoder has.
#include <atcoder/all>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int main() {
    int h, w, a, b, c, e;
    cin >> h >> w >> a >> b >> c >> e;
    vector<string> s(h);
    for (auto& r : s) cin >> r;
    vector<int> d(h * w, 1e9);
    deque<int> q{(a - 1) * w + b - 1};
    d[q[0]] = 0;
    while (q.size()) {
        int p = q[0];
        q.pop_front();
        for (int i = -2; i < 3; i++)
            for (int j = -2; j < 3; j++) {
                int y = p / w + i, x = p % w + j, k = abs(i) + abs(j) > 1;
                if (y < 0 || x < 0 || y >= h || x >= w || s[y][x] == '#') continue;
                if (d[y * w + x] <= d[p] + k) continue;
                d[y * w + x] = d[p] + k;
                k ? q.push_back(y * w + x) : q.push_front(y * w + x);
            }
    }
    int r = d[(c - 1) * w + e - 1];
    cout << (r == 1e9 ? -1 : r) << endl;
}
