// Tries the second pot first, so it often prints another shortest answer than the expected one.
#include <cstdio>
#include <queue>
#include <string>
using namespace std;
struct S { int a, b; string ops; };
const char *name[] = {"POUR(2,1)", "POUR(1,2)", "DROP(2)", "DROP(1)", "FILL(2)", "FILL(1)"};
bool vis[101][101];
int main() {
    int A, B, C;
    scanf("%d%d%d", &A, &B, &C);
    queue<S> q;
    S first = {0, 0, ""};
    for (q.push(first); !q.empty(); q.pop()) {
        S s = q.front();
        if (s.a == C || s.b == C) {
            printf("%d\n", (int)s.ops.size());
            for (int i = 0; i < (int)s.ops.size(); i++) puts(name[(int)s.ops[i]]);
            return 0;
        }
        int x = min(s.b, A - s.a), y = min(s.a, B - s.b);
        int a[] = {s.a + x, s.a - y, s.a, 0, s.a, A}, b[] = {s.b - x, s.b + y, 0, s.b, B, s.b};
        for (int i = 0; i < 6; i++) {
            S t = {a[i], b[i], s.ops + (char)i};
            if (!vis[t.a][t.b]) vis[t.a][t.b] = true, q.push(t);
        }
    }
    puts("impossible");
}
