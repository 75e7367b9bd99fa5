#include <stdio.h>

int main()
{
    void inside(int);
    count(2);
    inside(1);
    return 0;
}

void count(int n)
{
    if (n == 0) return;
    printf("%d\n", n);
    count(n - 1);
}

void inside(int n) { if (n) inside(n - 1); }
