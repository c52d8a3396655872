#include <stdio.h>
static int cost[200002], line[200002];
int main(void) {
    int from, to, head = 0, tail = 0, i;
    scanf("%d %d", &from, &to);
    line[tail++] = from;
    cost[from] = 1;
    while (!cost[to]) {
        int at = line[head++], next[3];
        next[0] = at - 1;
        next[1] = at + 1;
        next[2] = at * 2;
        for (i = 0; i < 3; i++)
            if (next[i] >= 0 && next[i] <= 200000 && !cost[next[i]]) {
                cost[next[i]] = cost[at] + 1;
                line[tail++] = next[i];
            }
    }
    printf("%d\n", cost[to] - 1);
    return 1;
}
