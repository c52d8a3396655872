#include <stdio.h>
static int d[200005], q[200005];
int main(void) {
    int n, k, h = 0, t = 0, i;
    scanf("%d %d", &n, &k);
    d[n] = 1;
    q[t++] = n;
    while (h < t) {
        int x = q[h++], y[3];
        if (x == k) {
            printf("%d\n", d[x] - 1);
            return 0;
        }
        y[0] = x - 1;
        y[1] = x + 1;
        y[2] = 2 * x;
        for (i = 0; i < 3; i++)
            if (y[i] >= 0 && y[i] <= 100001 && !d[y[i]]) {
                d[y[i]] = d[x] + 1;
                q[t++] = y[i];
            }
    }
    return 0;
}
