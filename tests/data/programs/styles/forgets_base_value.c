#include <stdio.h>
int last(int n)
{
    if (n > 0)
        return last(n - 1);
}
int main(void) { printf("%d\n", last(1)); }
