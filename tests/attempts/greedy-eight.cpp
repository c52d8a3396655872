// Always goes on from the board that looks nearest to the goal, so its answers are not the shortest.
#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <string>
using namespace std;
string solve(string s) {
    int inversions = 0;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < i; j++) inversions += s[j] != 'x' && s[j] > s[i];
    if (inversions % 2) return "unsolvable";
    map<string, string> way;
    set<pair<int, string> > open;
    way[s] = "";
    while (s != "12345678x") {
        int x = s.find('x'), to[] = {x - 3, x + 3, x % 3 ? x - 1 : -1, x % 3 < 2 ? x + 1 : -1};
        for (int k = 0; k < 4; k++) {
            if (to[k] < 0 || to[k] > 8) continue;
            string t = s;
            swap(t[x], t[to[k]]);
            if (way.count(t)) continue;
            way[t] = way[s] + "udlr"[k];
            int h = 0;
            for (int i = 0; i < 9; i++)
                if (t[i] != 'x') h += abs(i / 3 - (t[i] - '1') / 3) + abs(i % 3 - (t[i] - '1') % 3);
            open.insert(make_pair(h, t));
        }
        s = open.begin()->second;
        open.erase(open.begin());
    }
    return way[s];
}
int main() {
    string s;
    for (char c; cin >> c;)
        if ((s += c).size() == 9) cout << solve(s) << endl, s = "";
}
