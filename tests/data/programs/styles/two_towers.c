#include <stdio.h>
void hanoi(int n, char a, char c, char b)
{
    if (n > 1) hanoi(n - 1, a, b, c);
    printf("Move disk %d from %c to %c\n", n, a, c);
    if (n > 1) hanoi(n - 1, b, c, a);
}
int main(void) { hanoi(1, 'A', 'C', 'B'); hanoi(2, 'A', 'C', 'B'); }
