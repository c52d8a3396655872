// Mistake: prints "Impossible", but the word is in lower case.

#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

struct State {
    int a, b;
};

const char* NAMES[6] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
bool seen[101][101];
int operation[101][101];
State parent[101][101];

void print(State s, int count) {
    if (s.a == 0 && s.b == 0) {
        cout << count << endl;
        return;
    }
    print(parent[s.a][s.b], count + 1);
    cout << NAMES[operation[s.a][s.b]] << endl;
}

int main() {
    int A, B, C;
    cin >> A >> B >> C;
    queue<State> q;
    q.push(State());
    seen[0][0] = true;
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (s.a == C || s.b == C) {
            print(s, 0);
            return 0;
        }
        int out = min(s.a, B - s.b), back = min(s.b, A - s.a);
        State after[6] = {{A, s.b},
                          {s.a, B},
                          {0, s.b},
                          {s.a, 0},
                          {s.a - out, s.b + out},
                          {s.a + back, s.b - back}};
        for (int k = 0; k < 6; k++) {
            State t = after[k];
            if (seen[t.a][t.b]) continue;
            seen[t.a][t.b] = true;
            parent[t.a][t.b] = s;
            operation[t.a][t.b] = k;
            q.push(t);
        }
    }
    cout << "Impossible" << endl;
    return 0;
}
