#include <stdlib.h>

void add(const int *p, int n, long *sum)
{
    if (n == 0) return;
    *sum += *p;
    add(p + 1, n - 1, sum);
}

int main(void)
{
    int *heap = (int *)malloc(2 * sizeof(int));
    int fixed[] = {7, 8}, *alias = fixed;
    long sum = 0;
    heap[0] = 4, heap[1] = -5;
    add(heap, 2, &sum);
    free(heap);
    add(&fixed[1], 1, &sum);
    add(alias, 0, NULL);
}
