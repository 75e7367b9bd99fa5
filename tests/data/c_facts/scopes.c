/* Locals that hide others, are never set, or are left by a jump. */
#include <stdio.h>
int total = 1;
int tangle(int n)
{
    static int calls = 100;
    int never, sometimes, x = n * 2;
    calls++;
    if (n == 0) {
        int x = 77;
        return x;
    }
    if (n % 2)
        sometimes = n;
    {
        int x = -1;
        total += x;
    }
    for (int i = 0; i < 9; i++) {
        int square = i * i;
        if (i == 0)
            continue;
        if (square > n)
            break;
        for (int j = 0; j < 2; j++)
            total += j;
    }
    while (total < 50) {
        long far = total * 1000000000L;
        if (n == 2)
            goto done;
        total += 20;
    }
done:
    n--;
    return x + tangle(n);
}
int main(void)
{
    printf("%d\n", tangle(2));
    total = 0;
    printf("%d\n", tangle(5));
}
