#define N 2
int paths(int maze[N][N], int r, int c)
{
    if (r == N || c == N || maze[r][c]) return 0;
    if (r == N - 1 && c == N - 1) return 1;
    int down = paths(maze, r + 1, c);
    return down + paths(maze, r, c + 1);
}
int rows(int n, char g[n][n]) { return n < 2 ? 0 : rows(1, g); }
int main(void)
{
    int maze[N][N] = {{0, 0}, {1, 0}};
    char g[2][2] = {"ab", "cd"};
    paths(maze, 0, 0);
    return rows(2, g);
}
