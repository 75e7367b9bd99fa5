/* Numbers of each size, bit-fields, and arrays whose sizes are known only in the run. */
#include <stdbool.h>
#include <stdio.h>
struct cell {
    unsigned flag : 1;
    int small : 5;
    short pair[2];
    struct {
        unsigned char byte;
        double real;
    } inner;
    bool seen;
};
long long fill(int n, int grid[][n], int row, struct cell *c)
{
    if (row == n)
        return -5000000000;
    unsigned big = 4000000000U + row;
    for (int k = 0; k < n; k++)
        grid[row][k] = row - k;
    c->flag = !c->flag;
    c->small -= 3;
    c->pair[row % 2]--;
    c->inner.real /= 2;
    return big + fill(n, grid, row + 1, c);
}
int main(void)
{
    int grid[3][3] = {{0}};
    struct cell c = {1, 2, {3, -4}, {200, 0.5}, true};
    printf("%lld\n", fill(3, grid, 0, &c));
}
