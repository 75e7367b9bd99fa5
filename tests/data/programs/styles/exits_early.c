#include <stdio.h>
#include <stdlib.h>
void find(int n)
{
    if (n == 2) { printf("found"); exit(0); }
    find(n + 1);
}
int main(void) { find(0); }
