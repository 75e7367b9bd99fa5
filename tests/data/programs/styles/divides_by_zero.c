#include <stdio.h>
int share(int a, int b) { return a / b; }
int split(int n)
{
    printf("at %d\n", n);
    int part = share(6, n);
    return part + split(n - 1);
}
int main(void) { split(1); }
