/* Enough of Turbo C's <conio.h> for the programs that textbooks still print. */
#ifndef RECTREE_CONIO_H
#define RECTREE_CONIO_H

#include <stdio.h>

#define getch() rectree_key()
#define getche() rectree_key()
#define _getch() rectree_key()
#define putch(c) putchar(c)
#define cprintf printf
#define kbhit() 1

/* There is no screen to arrange. */
#define clrscr() ((void)0)
#define gotoxy(x, y) ((void)0)
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)

/* The rewriter drops a call whose key is not used: it was there to keep a window open. */
static __inline__ int rectree_key(void)
{
    return getchar();
}

#endif
