#include <stdlib.h>
typedef struct { int x, y; } point;
int sum(const point *p, int n) { return n ? p->x + sum(p + 1, n - 1) : 0; }
void pick(int chosen[], int k) { if (k < 2) { chosen[1 - k] = k; pick(chosen, k + 1); } }
void rows(int **m, int n) { if (n > 1) rows(m + 1, n - 1); }
int main(void)
{
    point points[2] = {{1, 2}, {3, 4}};
    int n = 2, chosen[n], **m = malloc(n * sizeof *m);
    sum(points, n);
    pick(chosen, 0);
    m[0] = calloc(1, sizeof **m);
    m[1] = NULL;
    rows(m, n);
}
