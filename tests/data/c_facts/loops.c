/* Backtracking in globals, with calls from each kind of loop. */
#include <stdio.h>
int board[2][3], path[3], length;
const int limit = 2;
void place(int left)
{
    if (left == 0) {
        printf("%d %d\n", path[0], path[1]);
        return;
    }
    for (int row = 0; row < limit; row++) {
        int column = 0;
        while (column < 3) {
            if (!board[row][column]) {
                board[row][column] = left;
                path[length++] = row * 3 + column;
                place(left - 1);
                board[row][column] = 0;
                length--;
            }
            column += 2;
        }
    }
}
int main(void)
{
    int pieces = 1;
    do
        place(pieces);
    while (++pieces < 3);
}
