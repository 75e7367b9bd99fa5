#include <stdio.h>
int square(int x) { return x * x; }
int main(void)
{
    for (int i = 1; i <= 2; i++)
        printf("%d\n", square(i));
}
